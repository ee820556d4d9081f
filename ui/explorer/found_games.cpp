#include "ui/explorer/found_games.hpp"

#include "app/model/phrases.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/theme.hpp"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace inarow {
namespace {

/// Draws the second of two lines more quietly, and shortens each to fit.
class TwoLineDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option,
                   const QModelIndex& /*index*/) const override {
        return {1, 2 * (option.fontMetrics.height() + margin)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        painter->save();
        QRect line = option.rect.adjusted(margin, margin, -margin, 0);
        painter->setPen(themeColours().text);
        for (const QString& text : index.data().toString().split(u'\n')) {
            painter->drawText(line, Qt::AlignTop | Qt::AlignLeft,
                              option.fontMetrics.elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, option.fontMetrics.height());
            painter->setPen(themeColours().quiet);
        }
        painter->restore();
    }

    QString displayText(const QVariant& /*value*/, const QLocale& /*locale*/) const override {
        return {};
    }

private:
    static constexpr int margin = 3;
};

} // namespace

FoundGames::FoundGames(QWidget* parent) : QListWidget(parent) {
    setObjectName("foundGames");
    setAccessibleName(tr("Games that reached this position"));
    setItemDelegate(new TwoLineDelegate(this));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setSelectionMode(QAbstractItemView::NoSelection);
    setFocusPolicy(Qt::TabFocus);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this](int value) {
        if (value > 0 && value == verticalScrollBar()->maximum())
            emit endReached();
    });
}

QString FoundGames::resultText(const database::Heading& heading, BoardStyle style) {
    const Colour winner = heading.result.winner;
    if (!heading.result.over)
        return tr("No result");
    if (heading.players.size() > 2)
        //: %1 is a colour, such as "X".
        return winner == Colour::None ? tr("Drawn")
                                      : tr("%1 won").arg(Phrases::colour(winner, style));
    return std::array{"½–½", "1–0", "0–1"}.at(static_cast<std::size_t>(winner));
}

void FoundGames::display(const std::vector<database::FoundGame>& games, BoardStyle style) {
    while (count() > std::ssize(games))
        delete takeItem(count() - 1);
    for (int row = 0; row < std::ssize(games); ++row) {
        const database::Heading& heading = games[row].heading;
        QStringList players = heading.players;
        for (int index = 0; index < players.size(); ++index) {
            if (players[index].isEmpty())
                players[index] = Phrases::colour(colourAt(index), style);
        }
        QStringList details{resultText(heading, style), database::dayName(heading.day).left(4),
                            heading.event,
                            games[row].path.isEmpty() ? QString() : tr("My library")};
        details.removeAll(QString());
        const QString text = players.join(" – ") + u'\n' + details.join(" · ");
        auto* const entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setText(text);
        entry->setToolTip(plainToolTip(text));
    }
}

} // namespace inarow
