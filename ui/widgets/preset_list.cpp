#include "ui/widgets/preset_list.hpp"

#include "ui/board/board_picture.hpp"
#include "ui/widgets/theme.hpp"

#include <QPainter>
#include <QStyledItemDelegate>

namespace inarow {
namespace {

constexpr int largestPicture = 68;
/// What a card's width has besides its picture and its words.
constexpr int aroundCard = 26;

QFont titleFont(QFont font) {
    font.setWeight(QFont::DemiBold);
    return font;
}

class PresetPainter : public QStyledItemDelegate {
public:
    PresetPainter(const QList<Preset>& presets, const Settings& settings, PresetList* list)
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

        const qreal side = std::min(card.height() - 12, qreal{largestPicture});
        const QRectF picture(card.left() + 6, card.center().y() - side / 2, side, side);
        paintBoardPicture(*painter, picture, preset.picture(),
                          BoardLook::of(preset.spec, *settings_), {.vectors = true});

        const QString rule = list_.showsRules() ? preset.rule : QString();
        QRectF words = card.adjusted(side + 13, 2, -3, -2);
        const qreal ruleHeight =
            rule.isEmpty() ? 0 : painter->boundingRect(words, Qt::TextWordWrap, rule).height();
        painter->setFont(titleFont(option.font));
        const qreal titleHeight =
            painter->boundingRect(words, Qt::TextWordWrap, preset.title).height();
        words.setTop(std::max(words.top(), words.center().y() - (titleHeight + ruleHeight) / 2));
        painter->setPen(colours.text);
        painter->drawText(words, Qt::TextWordWrap, preset.title);
        painter->setFont(option.font);
        painter->setPen(colours.quiet);
        painter->drawText(words.adjusted(0, titleHeight, 0, 0), Qt::TextWordWrap, rule);
        painter->restore();
    }

private:
    const QList<Preset>& presets_;
    const Settings& settings_;
    const PresetList& list_;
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
        item(count() - 1)->setToolTip(preset.rule);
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
    int word = 4 * titles.height(); // Chinese may break anywhere, so its longest word is no guide.
    for (const Preset& preset : std::as_const(presets_))
        word = std::max(word,
                        titles.boundingRect({0, 0, 1, 1}, Qt::TextWordWrap, preset.title).width());

    // Rules give way before the cards would make one long column, with most of them out of sight.
    const int withRule =
        largestPicture + aroundCard + std::max(word, 21 * titles.averageCharWidth());
    showsRules_ = room >= 3 * withRule;
    const int line = fontMetrics().height();
    const int height = showsRules_ ? std::max(96, 5 * line + 14) : std::max(66, 2 * line + 20);
    const int least =
        showsRules_ ? withRule : std::min(height - 21, largestPicture) + aroundCard + word;
    setGridSize({room / std::max(1, room / least), height});
    QListWidget::resizeEvent(event);
}

} // namespace inarow
