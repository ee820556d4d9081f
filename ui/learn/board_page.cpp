#include "ui/learn/board_page.hpp"

#include "ui/widgets/font_scale.hpp"

#include <QBoxLayout>
#include <QScrollArea>

#include <algorithm>

namespace inarow {

BoardPage::BoardPage()
    : columns_(new QHBoxLayout(this)), panels_(new QVBoxLayout(new QWidget)),
      side_(new QScrollArea) {
    panels_->setContentsMargins({});
    panels_->setSpacing(10);
    panels_->addStretch(1);
    side_->setWidget(panels_->parentWidget());
    side_->setWidgetResizable(true);
    side_->setFrameShape(QFrame::NoFrame);
    side_->setFocusPolicy(Qt::NoFocus);
    columns_->setSpacing(12);
    columns_->setSizeConstraint(QLayout::SetNoConstraint);
    columns_->addWidget(side_);
}

void BoardPage::showPuzzle(Puzzle* puzzle, const PuzzleArea::Practice& practice,
                           const Settings& settings) {
    auto* const area = new PuzzleArea(puzzle, practice, settings);
    connect(area, &PuzzleArea::soundWanted, this, &BoardPage::soundWanted);
    showArea(area);
}

void BoardPage::showArea(QWidget* area) {
    columns_->insertWidget(0, area, 1);
    area->show();
    setFocusProxy(area);
    if (QWidget* const old = area_) {
        if (old->isAncestorOf(focusWidget()))
            area->setFocus();
        columns_->removeWidget(old);
        old->hide();
        old->deleteLater(); // A button of its own may have led here.
    }
    area_ = area;
}

QBoxLayout& BoardPage::addPanel() {
    auto* const panel = new QFrame;
    panel->setProperty("card", true);
    panels_->insertWidget(panels_->count() - 1, panel);
    auto* const layout = new QVBoxLayout(panel);
    layout->setContentsMargins(12, 10, 12, 12);
    layout->setSpacing(6);
    return *layout;
}

// On a wide screen the panels stay beside the board, which can be no wider than it is tall.
void BoardPage::resizeEvent(QResizeEvent* /*event*/) {
    const int side = std::max(std::clamp(width() * 29 / 100, withFont(210), withFont(340)),
                              side_->widget()->minimumSizeHint().width() + 14);
    side_->setFixedWidth(side);
    const int margin = std::max(14, (width() - side - std::max(height() + 40, withFont(640))) / 2);
    columns_->setContentsMargins(margin, 4, margin, 10);
}

} // namespace inarow
