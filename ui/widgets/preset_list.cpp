#include "ui/widgets/preset_list.hpp"

#include "ui/board/board_picture.hpp"
#include "ui/widgets/theme.hpp"

#include <QPainter>
#include <QStyledItemDelegate>

namespace inarow {
namespace {

QFont titleFont(QFont font) {
    font.setWeight(QFont::DemiBold);
    return font;
}

class PresetPainter : public QStyledItemDelegate {
public:
    PresetPainter(const QList<Preset>& presets, const Settings& settings, QListWidget* list)
        : QStyledItemDelegate(list), presets_(presets), settings_(settings), list_(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override {
        return list_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const ThemeColours& colours = themeColours();
        const Preset& preset = presets_[index.row()];
        const bool selected = option.state & QStyle::State_Selected;
        const bool lit = option.state & (QStyle::State_MouseOver | QStyle::State_HasFocus);
        const QRectF card = QRectF(option.rect).adjusted(1.5, 1.5, -7.5, -7.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(selected || lit ? colours.accent : colours.line, selected ? 2 : 1));
        painter->setBrush(selected ? colours.tint : colours.panel);
        painter->drawRoundedRect(card, 10, 10);

        const qreal side = std::min(card.height() - 16, 72.0);
        const QRectF picture(card.left() + 9, card.center().y() - side / 2, side, side);
        paintBoardPicture(*painter, picture, preset.picture(),
                          BoardLook::of(preset.spec, *settings_), {.vectors = true});

        QRectF words = card.adjusted(side + 18, 4, -6, -4);
        const QRectF rule = painter->boundingRect(words, Qt::TextWordWrap, preset.rule);
        words.setTop(std::max(words.top(), words.center().y() -
                                               (rule.height() + option.fontMetrics.height()) / 2));
        painter->setPen(colours.quiet);
        painter->drawText(words.adjusted(0, option.fontMetrics.height(), 0, 0), Qt::TextWordWrap,
                          preset.rule);
        painter->setFont(titleFont(option.font));
        painter->setPen(colours.text);
        painter->drawText(words, Qt::TextSingleLine, preset.title);
        painter->restore();
    }

private:
    const QList<Preset>& presets_;
    const Settings& settings_;
    const QListWidget& list_;
};

} // namespace

PresetList::PresetList(const Settings& settings, QWidget* parent) : FocusAwareView(parent) {
    setAccessibleName(tr("Games"));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    setItemDelegate(new PresetPainter(presets_, settings, this));
    for (const Preset& preset : std::as_const(presets_)) {
        addItem(preset.title);
        item(count() - 1)->setData(Qt::AccessibleDescriptionRole, preset.rule);
    }
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (!selectedItems().isEmpty())
            emit chosen(presets_[row(selectedItems().first())].spec);
    });
}

void PresetList::highlight(const GameSpec& spec) {
    const QSignalBlocker quiet(this);
    const auto found = std::ranges::find(std::as_const(presets_), spec, &Preset::spec);
    if (found == presets_.cend())
        clearSelection();
    else
        setCurrentRow(static_cast<int>(found - presets_.cbegin()),
                      QItemSelectionModel::ClearAndSelect);
}

void PresetList::resizeEvent(QResizeEvent* event) {
    // The scroll bar's room is always set aside, so that showing it cannot change the columns.
    const int room = width() - 14;
    const QFontMetrics titles(titleFont(font()));
    int words = 19 * fontMetrics().averageCharWidth();
    for (const Preset& preset : std::as_const(presets_))
        words = std::max(words, titles.horizontalAdvance(preset.title) + 6);
    const int columns = std::max(1, room / (100 + words));
    setGridSize({room / columns, std::max(98, 4 * fontMetrics().height() + 22)});
    QListWidget::resizeEvent(event);
}

} // namespace inarow
