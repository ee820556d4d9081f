#include "ui/learn/card_page.hpp"

#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/line_label.hpp"

#include <QBoxLayout>
#include <QGridLayout>

#include <algorithm>
#include <utility>

namespace inarow {
namespace {

constexpr int cardGap = 8;

} // namespace

CardPage::CardPage() : column_(new QVBoxLayout(new QWidget)) {
    column_->setContentsMargins(0, 4, 0, 12);
    column_->setSpacing(8);
    setWidget(column_->parentWidget());
    setWidgetResizable(true);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

void CardPage::addHeading(const QString& text) {
    auto* const heading = new LineLabel;
    heading->setEmphasis(1.2, QFont::DemiBold);
    heading->setText(text);
    heading->setIndent(2);
    heading->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    column_->addSpacing(4);
    column_->addWidget(heading);
}

void CardPage::addGrid(const QWidgetList& cards, int leastWidth, std::vector<int> columnCounts,
                       int stretch) {
    auto* const layout = new QGridLayout;
    layout->setSpacing(cardGap);
    column_->addLayout(layout, stretch);
    reflow(grids_.emplace_back(Grid{layout, cards, leastWidth, std::move(columnCounts)}));
}

int CardPage::widthInColumns(int columns) const {
    return (widget()->width() + cardGap) / columns - cardGap;
}

int CardPage::cardWidth() const {
    return widthInColumns(grids_.back().columns);
}

void CardPage::reflow(Grid& grid) const {
    const auto fitting = std::ranges::find_if(
        grid.columnCounts, [&](int count) { return widthInColumns(count) >= grid.leastWidth; });
    const int columns = fitting == grid.columnCounts.end() ? 1 : *fitting;
    if (std::exchange(grid.columns, columns) == columns)
        return;
    for (QWidget* const card : std::as_const(grid.cards))
        grid.layout->removeWidget(card);
    for (int index = 0; index < grid.cards.size(); ++index)
        grid.layout->addWidget(grid.cards[index], index / columns, index % columns);
    for (int index = 0; index < std::max(columns, grid.layout->columnCount()); ++index)
        grid.layout->setColumnStretch(index, int{index < columns});
}

// The scroll bar's room is always set aside, so that showing it cannot change the columns.
void CardPage::resizeEvent(QResizeEvent* event) {
    widget()->setFixedWidth(std::clamp(width() - 28, 1, withFont(1600)));
    setViewportMargins((width() - widget()->width()) / 2, 0, 0, 0);
    for (Grid& grid : grids_)
        reflow(grid);
    QScrollArea::resizeEvent(event);
}

} // namespace inarow
