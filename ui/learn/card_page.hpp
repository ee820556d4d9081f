#pragma once

#include <QScrollArea>

#include <vector>

class QBoxLayout;
class QGridLayout;

namespace inarow {

/// A page of headings and grids of cards, which have as many columns as there is room for.
class CardPage : public QScrollArea {
public:
    CardPage();

protected:
    QBoxLayout& column() const { return *column_; }
    void addHeading(const QString& text);
    /// It takes the first of the column counts that leaves each card so wide.
    void addGrid(const QWidgetList& cards, int leastWidth, std::vector<int> columnCounts,
                 int stretch = 0);
    /// The width of a card of the last grid.
    int cardWidth() const;

    void resizeEvent(QResizeEvent* event) override;

private:
    struct Grid {
        QGridLayout* layout;
        QWidgetList cards;
        int leastWidth;
        std::vector<int> columnCounts;
        int columns = 0;
    };

    int widthInColumns(int columns) const;
    void reflow(Grid& grid) const;

    QBoxLayout* column_;
    std::vector<Grid> grids_;
};

} // namespace inarow
