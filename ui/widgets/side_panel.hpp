#pragma once

#include "app/model/game_controller.hpp"
#include "app/model/settings.hpp"

#include <QWidget>

class QBoxLayout;
class QTabWidget;

namespace inarow {

class MoveList;
class PlayerCards;

/// The column beside the board: the players, then the moves and any other pages.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(GameController& controller, const Settings& settings, QWidget* parent = nullptr);

    PlayerCards& cards() const { return *cards_; }
    MoveList& moves() const { return *moves_; }
    /// The tabs show only while there is more than one page.
    QTabWidget& pages() const { return *pages_; }
    /// Gives the page a tab, or takes its tab away. The panel owns the page either way.
    void offerPage(QWidget* page, const QString& title, bool offered);
    /// It is in view with every page, above the others that are or else below them.
    void addBelowPages(QWidget* widget, bool first);
    /// The least width. It is more if the tabs need it.
    void setUsualWidth(int width);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitTabs();

    PlayerCards* cards_;
    MoveList* moves_;
    QTabWidget* pages_;
    /// A page that loses its tab gets it back in the same place.
    QWidgetList order_;
    QBoxLayout* card_ = nullptr;
    int usualWidth_ = 0;
};

} // namespace inarow
