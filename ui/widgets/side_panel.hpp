#pragma once

#include "match.hpp"
#include "settings.hpp"

#include <QWidget>

class QTabWidget;

namespace inarow {

/// The column beside the board: the players, then the moves and any other pages.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    SidePanel(Match& match, const Settings& settings, QWidget* parent = nullptr);

    /// The tabs show only while there is more than one page.
    QTabWidget& pages() const { return *pages_; }

private:
    QTabWidget* pages_;
};

} // namespace inarow
