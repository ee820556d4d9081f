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
    MovePainter(const GameModel& game, const Settings& settings, const MoveList::Grades& grades,
                QObject* parent)
        : QStyledItemDelegate(parent), game_(game), settings_(settings), grades_(grades) {}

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
        if (const QString grade = index.data(HistoryModel::GradeRole).toString();
            !grade.isEmpty()) {
            // The grades stand in a column, unless a move's name is too long for that.
            const int column =
                rest.left() + option.fontMetrics.horizontalAdvance(QStringLiteral("m00"));
            rest.setLeft(std::max(column, used.right()) + 4);
            used = paintGrade(*painter, rest, grade, index);
        }
        if (const int others = index.data(HistoryModel::AlternativesRole).toInt(); others > 0) {
            rest.setLeft(used.right() + 8);
            const QString full = others == 1 ? MoveList::tr("1 variation")
                                             : MoveList::tr("%n variations", nullptr, others);
            const bool fits = option.fontMetrics.horizontalAdvance(full) <= rest.width();
            painter->setPen(colours.accent);
            painter->drawText(rest, Qt::AlignRight | Qt::AlignVCenter,
                              fits ? full : MoveList::tr("+%1").arg(others));
        } else if (number == 3) {
            rest.setLeft(used.right() + 8);
            paintOpeningName(*painter, rest);
        }
        painter->restore();
    }

private:
    /// Where room is short, its code stands alone.
    void paintOpeningName(QPainter& painter, const QRect& room) const {
        const QString name = Phrases::namedOpening(game_.record(), game_.viewed());
        const bool fits = painter.fontMetrics().horizontalAdvance(name) <= room.width();
        painter.setPen(themeColours().quiet);
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter,
                         fits ? name : name.section(u' ', 0, 0));
    }

    /// Returns the room that it took. Where that is short, the sign stands alone.
    QRect paintGrade(QPainter& painter, QRect room, const QString& name,
                     const QModelIndex& index) const {
        QRect used(room.topLeft(), QSize(badgeSide_, room.height()));
        painter.setRenderHint(QPainter::Antialiasing);
        grades_.paintSign(painter, QRectF(used).center(), index.row());
        room.setLeft(used.right() + 4);
        if (index.data(HistoryModel::AlternativesRole).toInt() > 0)
            room.setRight(room.right() - 2 * badgeSide_);
        painter.setPen(themeColours().quiet);
        if (painter.fontMetrics().horizontalAdvance(name) <= room.width())
            painter.drawText(room, Qt::AlignVCenter, name, &used);
        return used;
    }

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
    const MoveList::Grades& grades_;
    int badgeSide_ = withFont(16);
    mutable BoardLook look_;
    mutable std::array<QIcon, maxPlayers> badges_;
};

} // namespace

MoveList::MoveList(GameModel& game, const Settings& settings, QWidget* parent)
    : FocusAwareView(parent), game_(game), history_(game) {
    setAccessibleName(tr("Moves"));
    setModel(&history_);
    setItemDelegate(new MovePainter(game, settings, grades_, this));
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

void MoveList::setGrades(Grades grades) {
    grades_ = std::move(grades);
    history_.setGrades(grades_.name);
    viewport()->update();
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
