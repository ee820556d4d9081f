#include "ui/widgets/move_list.hpp"

#include "app/model/phrases.hpp"
#include "ui/board/stone_art.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/theme.hpp"

#include <QHeaderView>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace inarow {
namespace {

class MovePainter : public QStyledItemDelegate {
public:
    MovePainter(const GameModel& game, const Settings& settings, QObject* parent)
        : QStyledItemDelegate(parent), game_(game), settings_(settings) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ThemeColours& colours = themeColours();
        painter->save();
        if (index.row() == game_.viewedIndex()) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(option.state & QStyle::State_HasFocus ? QPen(colours.accent, 2)
                                                                  : QPen(Qt::NoPen));
            painter->setBrush(colours.tint);
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 6, 6);
        }
        const bool undone = index.data(HistoryModel::UndoneRole).toBool();
        QFont font = option.font;
        font.setItalic(undone);
        painter->setFont(font);

        QRect rest = option.rect.adjusted(10, 0, -8, 0);
        const int number = index.data(HistoryModel::NumberRole).toInt();
        painter->setPen(colours.quiet);
        if (number > 0) {
            const int last = std::max(99, game_.tree().moveNumber(game_.line().back()));
            const int width = option.fontMetrics.horizontalAdvance(QString::number(last));
            painter->drawText(QRect(rest.topLeft(), QSize(width, rest.height())),
                              Qt::AlignRight | Qt::AlignVCenter, QString::number(number));
            rest.setLeft(rest.left() + width + 10);
            painter->setOpacity(undone ? 0.5 : 1);
            painter->drawPixmap(rest.left(), rest.center().y() - badgeSide_ / 2 + 1,
                                badge(index, painter->device()->devicePixelRatio()));
            rest.setLeft(rest.left() + badgeSide_ + 8);
            painter->setOpacity(1);
            painter->setPen(undone ? colours.quiet : colours.text);
        }
        QRect used;
        const QString text =
            index.data().toString() +
            (index.data(HistoryModel::CommentedRole).toBool() ? QStringLiteral(" ¶") : QString());
        painter->drawText(rest, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(text, Qt::ElideRight, rest.width()), &used);
        if (const int others = index.data(HistoryModel::AlternativesRole).toInt(); others > 0) {
            rest.setLeft(used.right() + 8);
            const QString full = others == 1 ? MoveList::tr("1 variation")
                                             : MoveList::tr("%n variations", nullptr, others);
            const bool fits = option.fontMetrics.horizontalAdvance(full) <= rest.width();
            painter->setPen(colours.accent);
            painter->drawText(rest, Qt::AlignRight | Qt::AlignVCenter,
                              fits ? full : MoveList::tr("+%1").arg(others));
        }
        painter->restore();
    }

private:
    QPixmap badge(const QModelIndex& index, qreal ratio) const {
        const auto colour = static_cast<Colour>(index.data(HistoryModel::ColourRole).toInt());
        const BoardLook look = BoardLook::of(game_.record().spec, *settings_);
        if (std::exchange(look_, look) != look)
            badges_ = {};
        QIcon& icon = badges_.at(indexOf(colour));
        if (icon.isNull())
            icon = stoneIcon(colour, look);
        return icon.pixmap({badgeSide_, badgeSide_}, ratio);
    }

    const GameModel& game_;
    const Settings& settings_;
    int badgeSide_ = withFont(16);
    mutable BoardLook look_;
    mutable std::array<QIcon, maxPlayers> badges_;
};

} // namespace

MoveList::MoveList(GameModel& game, const Settings& settings, QWidget* parent)
    : FocusAwareView(parent), game_(game), history_(game) {
    setAccessibleName(tr("Moves"));
    setModel(&history_);
    setItemDelegate(new MovePainter(game, settings, this));
    setShowGrid(false);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);

    connect(&game, &GameModel::positionChanged, this, &MoveList::followView);
    connect(&game, &GameModel::recordChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&settings, &Settings::changed, viewport(), qOverload<>(&QWidget::update));
    followView();
}

void MoveList::followView() {
    setCurrentIndex(history_.index(game_.viewedIndex()));
    scrollTo(currentIndex());
    viewport()->update();
}

void MoveList::keyPressEvent(QKeyEvent* event) {
    QTableView::keyPressEvent(event);
    game_.viewIndex(currentIndex().row());
}

void MoveList::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (event->size().height() != event->oldSize().height())
        scrollTo(currentIndex());
}

void MoveList::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid())
        return;
    const bool onVariations = index.data(HistoryModel::AlternativesRole).toInt() > 0 &&
                              event->pos().x() > viewport()->width() / 2;
    if (onVariations)
        offerVariations(game_.line()[index.row()], event->globalPosition().toPoint());
    else
        game_.viewIndex(index.row());
}

void MoveList::offerVariations(NodeId node, QPoint where) {
    auto* const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&game_, &GameModel::gameLoaded, menu, &QMenu::close);
    const GameTree& tree = game_.tree();
    for (const NodeId each : tree.children(tree.parent(node))) {
        const QString name = Phrases::ply(game_.record(), tree.ply(each)).replace('&', "&&");
        QAction* const action = menu->addAction(name, this, [this, each] { game_.view(each); });
        action->setCheckable(true);
        action->setChecked(each == node);
    }
    menu->popup(where);
}

} // namespace inarow
