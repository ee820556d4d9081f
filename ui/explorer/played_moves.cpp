#include "ui/explorer/played_moves.hpp"

#include "app/model/phrases.hpp"

#include <QHeaderView>
#include <QMouseEvent>

namespace inarow {

PlayedMoves::PlayedMoves(QWidget* parent) : QTreeWidget(parent) {
    setObjectName("playedMoves");
    setAccessibleName(tr("Moves played here"));
    setHeaderLabels({tr("Move"), tr("Games"), tr("Score")});
    for (const int column : {1, 2})
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setStretchLastSection(false); // It would keep a width that overflows.
    header()->setSectionsMovable(false);
    header()->setMinimumSectionSize(1);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(QAbstractItemView::NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    connect(this, &QTreeWidget::currentItemChanged, this, &PlayedMoves::pointedChanged);
    connect(this, &QTreeWidget::activated, this, [this](const QModelIndex& index) {
        if (index.isValid() && index.row() < std::ssize(moves_))
            emit chosen(moves_[index.row()].moves);
    });
}

QString PlayedMoves::scoreText(const database::Tally& tally) {
    return tally.score() ? tr("%1%").arg(qRound(100 * *tally.score())) : QStringLiteral("–");
}

QString PlayedMoves::shortCount(int games) {
    if (games < 10'000)
        return QString::number(games);
    //: Thousands and millions of games, in at most four characters on a point of the board.
    return games < 1'000'000 ? tr("%1k").arg(games / 1000) : tr("%1M").arg(games / 1'000'000);
}

void PlayedMoves::display(const std::vector<database::PlayedMove>& moves) {
    moves_ = moves;
    // Rows are kept, so that the keyboard's place in the list is.
    while (topLevelItemCount() > std::ssize(moves))
        delete takeTopLevelItem(topLevelItemCount() - 1);
    for (int row = 0; row < std::ssize(moves); ++row) {
        auto* const item =
            row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        const database::Tally& tally = moves[row].tally;
        QStringList names;
        for (const Move move : moves[row].moves)
            names.append(move.isStone() ? Phrases::cell(move.cell()) : tr("pass"));
        QStringList details{tr("Won: %L1. Drawn: %L2. Lost: %L3.")
                                .arg(tally.wins)
                                .arg(tally.draws)
                                .arg(tally.losses)};
        if (names.size() > 1)
            details.append(tr("By symmetry it also counts %1.").arg(names.mid(1).join(", ")));
        const std::array texts{names.first(), QLocale().toString(tally.games), scoreText(tally)};
        for (int column = 0; column < std::ssize(texts); ++column) {
            item->setText(column, texts.at(column));
            item->setToolTip(column, Phrases::paragraph(details));
            item->setTextAlignment(column, (column == 0 ? Qt::AlignLeft : Qt::AlignRight) |
                                               Qt::AlignVCenter);
        }
        item->setSizeHint(0, {0, fontMetrics().height() + 6});
        item->setData(0, Qt::AccessibleDescriptionRole,
                      tr("Games: %1. Score: %2.").arg(texts[1], texts[2]));
    }
}

Overlay PlayedMoves::overlay() const {
    const int pointed = hoveredRow_ < 0 && hasFocus() ? currentIndex().row() : hoveredRow_;
    Overlay overlay;
    for (int row = 0; row < std::ssize(moves_); ++row) {
        const auto& [moves, tally] = moves_[row];
        if (!moves.front().isStone())
            continue;
        const QString label = shortCount(tally.games) + u'\n' + scoreText(tally);
        if (row == pointed)
            overlay.area = areaOf(moves.front().cell());
        for (const Move twin : std::span(moves).first(row == pointed ? moves.size() : 1))
            overlay.marks.push_back({twin.cell(), Mark::Shape::Label, label.toStdString()});
    }
    return overlay;
}

bool PlayedMoves::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        const int row = event->type() == QEvent::Leave
                            ? -1
                            : indexAt(static_cast<QMouseEvent*>(event)->pos()).row();
        if (std::exchange(hoveredRow_, row) != row)
            emit pointedChanged();
    }
    return QTreeWidget::viewportEvent(event);
}

bool PlayedMoves::event(QEvent* event) {
    const bool handled = QTreeWidget::event(event);
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        emit pointedChanged();
    return handled;
}

} // namespace inarow
