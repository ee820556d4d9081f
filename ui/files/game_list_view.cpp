#include "ui/files/game_list_view.hpp"

#include "app/model/phrases.hpp"
#include "ui/widgets/theme.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace inarow {
namespace {

constexpr int cardPadding = 7;

class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(const GameList& list, QObject* parent)
        : QStyledItemDelegate(parent), list_(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ThemeColours& colours = themeColours();
        painter->save();
        painter->fillRect(option.rect, colours.panel); // Over the style's own square selection.
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            const bool focused = option.state.testFlag(QStyle::State_HasFocus);
            painter->setPen(focused ? colours.accent : colours.tint);
            painter->setBrush(colours.tint);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 7, 7);
        }
        constexpr int side = GameList::thumbnailSide;
        const QRect box = option.rect.adjusted(cardPadding, 0, -2 * cardPadding, 0);
        painter->drawPixmap(box.left(), box.center().y() - side / 2 + 1,
                            index.data(Qt::DecorationRole).value<QPixmap>());

        const GameCard card = list_.card(index.row());
        const int height = option.fontMetrics.height() + 2;
        QRect line(box.left() + side + 12, box.center().y() - 3 * height / 2 + 1,
                   box.width() - side - 12, height);
        const auto write = [painter](const QRect& rect, const QString& text, const QColor& ink,
                                     Qt::Alignment alignment = Qt::AlignLeft) {
            painter->setPen(ink);
            painter->drawText(
                rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                painter->fontMetrics().elidedText(text, Qt::ElideRight, rect.width()));
        };
        painter->setFont(option.font);
        const QString date = Phrases::date(card.date);
        const int dateWidth =
            std::min(line.width() / 3, option.fontMetrics.horizontalAdvance(date) + 12);
        write(line.adjusted(line.width() - dateWidth, 0, 0, 0), date, colours.quiet,
              Qt::AlignRight);
        QStringList facts{card.title, card.players, card.event, card.rules};
        facts.removeAll(QString());
        const QString name = card.title.isEmpty() ? card.players : card.title;
        facts.removeOne(name);
        write(line.translated(0, height), facts.join(" · "), colours.quiet);
        const int timeWidth = option.fontMetrics.horizontalAdvance(card.changed) + 12;
        const QRect foot = line.translated(0, 2 * height);
        write(foot, card.changed, colours.quiet, Qt::AlignRight);
        write(foot.adjusted(0, 0, -timeWidth, 0), card.result, colours.text);
        QFont bold = option.font;
        bold.setWeight(QFont::DemiBold);
        painter->setFont(bold);
        write(line.adjusted(0, 0, -dateWidth, 0), name, colours.text);
        painter->restore();
    }

private:
    const GameList& list_;
};

} // namespace

GameListView::GameListView(GameList& list) {
    setAccessibleName(tr("Games"));
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(
        std::max(GameList::thumbnailSide, 3 * (fontMetrics().height() + 2)) + 2 * cardPadding);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new CardDelegate(list, this));
    setModel(&list);
    connect(this, &QTableView::doubleClicked, this, &GameListView::chosen);
}

void GameListView::selectNear(int row) {
    const int nearest = std::max(0, std::min(row, model()->rowCount() - 1));
    selectionModel()->setCurrentIndex(model()->index(nearest, 0),
                                      QItemSelectionModel::ClearAndSelect);
}

void GameListView::setPlaceholder(const QString& text) {
    placeholder_ = text;
    setAccessibleDescription(model()->rowCount() == 0 ? text : QString());
    viewport()->update();
}

QWidget* GameListView::framed() {
    auto* const frame = new QFrame;
    frame->setProperty("card", true);
    auto* const layout = new QVBoxLayout(frame);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(this);
    return frame;
}

void GameListView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (model()->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(themeColours().quiet);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
}

// Left alone, typing would search every row, and so ask for every game.
void GameListView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit chosen();
    else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        selectRow(event->key() == Qt::Key_Home ? 0 : model()->rowCount() - 1);
    else if (event->text().isEmpty() || !event->text().front().isPrint())
        QTableView::keyPressEvent(event);
    else
        emit typed(event->text());
}

} // namespace inarow
