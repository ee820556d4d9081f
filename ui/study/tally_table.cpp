#include "ui/study/tally_table.hpp"

#include "app/analysis/analysis_text.hpp"
#include "app/model/phrases.hpp"
#include "ui/board/stone_art.hpp"
#include "ui/study/grade_sign.hpp"
#include "ui/widgets/theme.hpp"

namespace inarow {
namespace {

constexpr int signRoom = 18;

} // namespace

TallyTable::TallyTable(const Settings& settings, QWidget* parent)
    : QWidget(parent), settings_(settings) {
    setAccessibleName(tr("Summary"));
    connect(&settings, &Settings::changed, this, qOverload<>(&QWidget::update));
}

QStringList TallyTable::headings() {
    QStringList names{tr("Accuracy")};
    std::ranges::transform(review::grades, std::back_inserter(names), AnalysisText::grade);
    return names;
}

void TallyTable::display(const review::Summary& summary, const Record& record,
                         const Position& end) {
    spec_ = record.spec;
    columns_.clear();
    QStringList spoken;
    for (int seat = 0; seat < spec_.players; ++seat) {
        const review::Tally& tally = summary.seats.at(seat);
        QStringList figures{tally.accuracy ? AnalysisText::chance(*tally.accuracy) : tr("–")};
        for (const int count : tally.counts)
            figures.append(QString::number(count));
        columns_.push_back({end.colourOf(seatAt(seat)), figures});

        QStringList named = headings();
        for (qsizetype row = 0; row < named.size(); ++row)
            named[row] += u' ' + figures[row];
        spoken.append(tr("%1: %2.").arg(Phrases::name(record, seatAt(seat)), named.join(", ")));
    }
    setAccessibleDescription(spoken.join(u' '));
    updateGeometry();
    update();
}

int TallyTable::rowHeight() const {
    return fontMetrics().height() + 5;
}

int TallyTable::columnWidth() const {
    return fontMetrics().horizontalAdvance(AnalysisText::chance(1)) + 2;
}

QSize TallyTable::sizeHint() const {
    const QStringList names = headings();
    const QFontMetrics metrics = fontMetrics();
    int widest = 0;
    for (qsizetype row = 0; row < names.size() && !columns_.empty(); ++row) {
        // A heading may reach into the blank beside a short figure.
        const int blank =
            (columnWidth() - metrics.horizontalAdvance(columns_.front().figures[row])) / 2;
        widest = std::max(widest, metrics.horizontalAdvance(names[row]) + 4 - blank);
    }
    return {signRoom + widest + static_cast<int>(columns_.size()) * columnWidth(),
            static_cast<int>(review::grades.size() + 2) * rowHeight()};
}

QSize TallyTable::minimumSizeHint() const {
    return {signRoom + static_cast<int>(columns_.size()) * columnWidth(), sizeHint().height()};
}

int TallyTable::heightForWidth(int width) const {
    const auto rows = static_cast<int>(review::grades.size() + 1);
    return sizeHint().height() + (stacked(width) ? rows * fontMetrics().height() : 0);
}

void TallyTable::paintEvent(QPaintEvent* /*event*/) {
    const ThemeColours& colours = themeColours();
    const auto count = static_cast<int>(columns_.size());
    const int pitch =
        stacked(width())
            ? width() / std::max(count, 1)
            : columnWidth() + std::min((width() - sizeHint().width()) / std::max(count, 1), 16);
    const int above = stacked(width()) ? fontMetrics().height() : 0;
    const auto box = [&](int row, int column) {
        return QRect(width() - (count - column) * pitch, (row + 1) * (rowHeight() + above), pitch,
                     rowHeight());
    };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int column = 0; column < count; ++column)
        paintStoneBadge(painter,
                        QRectF(QRectF(box(-1, column)).center() - QPointF(8, 8), QSizeF(16, 16)),
                        columns_[column].colour, BoardLook::of(spec_, *settings_));

    const QStringList names = headings();
    for (int row = 0; row < names.size(); ++row) {
        const QRect line(signRoom, box(row, 0).top() - above, width() - signRoom, rowHeight());
        if (row > 0)
            paintGradeSign(painter, {7, QRectF(line).center().y()}, review::grades.at(row - 1),
                           colours.text);
        painter.setPen(colours.text);
        painter.drawText(line, Qt::AlignVCenter,
                         fontMetrics().elidedText(names[row], Qt::ElideRight, line.width()));
        for (int column = 0; column < count; ++column) {
            const QString& figure = columns_[column].figures[row];
            painter.setPen(figure == u'0' ? colours.quiet : colours.text);
            painter.drawText(box(row, column), Qt::AlignCenter, figure);
        }
    }
}

} // namespace inarow
