#pragma once

#include "app/model/settings.hpp"
#include "engine/review/summary.hpp"

#include <QWidget>

namespace inarow {

/// Each player's accuracy and count of every grade, in a column under their stone.
class TallyTable : public QWidget {
    Q_OBJECT

public:
    explicit TallyTable(const Settings& settings, QWidget* parent = nullptr);

    void display(const review::Summary& summary, const Record& record, const Position& end);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Column {
        Colour colour;
        /// The accuracy, then the counts.
        QStringList figures;
    };

    static QStringList headings();
    /// Whether each heading needs a line to itself.
    bool stacked(int width) const { return width < sizeHint().width(); }
    int rowHeight() const;
    int columnWidth() const;

    const Settings& settings_;
    GameSpec spec_;
    std::vector<Column> columns_;
};

} // namespace inarow
