#pragma once

#include "ui/board/board_look.hpp"

#include <QWidget>

#include <array>

class QLabel;
class QPushButton;

namespace inarow {

class LineLabel;
class StoneBadge;

/// The strip above the board: a headline, a line of detail, and buttons for what to do next.
/// Whatever it says it keeps its height, so that the board does not move under the pointer. A
/// narrow one has a second line for the detail.
class Banner : public QWidget {
    Q_OBJECT

public:
    struct Content {
        Colour stone = Colour::None;
        QString headline{};
        QString detail{};
        bool warning = false;
        /// The first is the one most likely wanted.
        QList<QAction*> actions{};
        /// False where the board is the thing to use, and no button should draw the eye.
        bool leading = true;
        /// The detail answers what the person just did, so like a warning it may displace the
        /// headline.
        bool remark = false;
        /// A word on a tag before the headline, for a board that is not in play.
        QString state{};
    };

    explicit Banner(QWidget* parent = nullptr);

    void display(const Content& content, const BoardLook& look);
    const Content& content() const { return content_; }
    /// Has a screen reader say this, followed by whatever is new in the banner.
    void tell(const QString& news);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// A button was pressed. It may be about to go, so the focus needs a new home.
    void acted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Button {
        QPushButton* widget;
        /// What it takes when there is room.
        QSize size;
    };

    /// Which of the lines the buttons take their room from.
    enum class Buttons { BesideAll, OnFirstLine, OnLastLine };
    struct Arrangement {
        Buttons buttons = Buttons::BesideAll;
        bool headline = true;
        int headlineWidth = 0;
        /// The lines of the detail, each with the width that it may take.
        std::vector<std::pair<QString, int>> detail{};
        bool fits = false;
    };

    void makeButtons();
    int textLeft() const;
    int tagWidth() const;
    Arrangement tryArrangement(Buttons buttons, bool headline) const;
    Arrangement bestArrangement() const;
    void arrange();
    void placeButtons(Buttons place);
    void announceNews();

    Content content_;
    QStringList news_;
    QString toldState_;
    QString toldHeadline_;
    QString toldDetail_;
    StoneBadge* badge_;
    QLabel* state_;
    LineLabel* headline_;
    /// One more than detailLines_ at most, for a detail that displaces the headline.
    std::array<LineLabel*, 3> detail_{};
    int detailLines_ = 1;
    std::vector<Button> buttons_;
};

} // namespace inarow
