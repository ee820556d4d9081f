#include "ui/widgets/setup_bar.hpp"

#include "app/model/phrases.hpp"
#include "ui/board/stone_art.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace inarow {

SetupBar::SetupBar(SetupEditor& editor, const BoardLook& look, QWidget* parent) : QWidget(parent) {
    auto* const layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(new QLabel(tr("Place")));

    auto* const toMove = new QComboBox;
    toMove->setObjectName("toMove");
    nameChoice(*toMove, tr("Who moves first"));
    for (int index = 0; index < editor.position().spec().players; ++index) {
        const Colour colour = colourAt(index);
        const QString name = Phrases::colour(colour, look.style);
        toMove->addItem(stoneIcon(colour, look), tr("%1 to move").arg(name));

        auto* const swatch = new QToolButton;
        swatch->setObjectName(QStringLiteral("brush%1").arg(index + 1));
        swatch->setProperty("swatch", true);
        swatch->setIcon(stoneIcon(colour, look));
        swatch->setIconSize(withFont({20, 20}));
        swatch->setText(Phrases::capitalised(name));
        swatch->setToolTip(swatch->text());
        swatch->setCheckable(true);
        swatch->setAutoExclusive(true);
        swatch->setChecked(colour == editor.brush());
        connect(swatch, &QToolButton::clicked, &editor,
                [&editor, colour] { editor.setBrush(colour); });
        layout->addWidget(swatch);
    }
    toMove->setCurrentIndex(indexOf(editor.setup().toMove));
    connect(toMove, &QComboBox::currentIndexChanged, &editor,
            [&editor](int index) { editor.setToMove(colourAt(index)); });

    auto* const clear = new QPushButton(tr("Clear"));
    clear->setObjectName("clear");
    connect(clear, &QPushButton::clicked, &editor, &SetupEditor::clear);

    layout->addStretch();
    layout->addWidget(toMove);
    layout->addWidget(clear);
}

} // namespace inarow
