#include "ui/widgets/opponent_card.hpp"

#include "app/model/characters.hpp"
#include "app/model/phrases.hpp"
#include "ui/widgets/face.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QGridLayout>

namespace inarow {

OpponentCard::OpponentCard(QWidget* parent)
    : QWidget(parent), face_(new Face(52)), name_(new LineLabel),
      level_(new LineLabel(LineLabel::Ink::Quiet)), line_(makeParagraph()) {
    name_->setEmphasis(1.2, QFont::DemiBold);
    name_->setAlignment(Qt::AlignBottom | Qt::AlignLeft);
    level_->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    line_->setObjectName("opponentLine");
    line_->setProperty("quiet", true);
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(2);
    grid->addWidget(face_, 0, 0, 2, 1);
    grid->addWidget(name_, 0, 1);
    grid->addWidget(level_, 1, 1);
    grid->addWidget(line_, 2, 0, 1, 2);
}

void OpponentCard::introduce(int level, int evenLevel) {
    const Character character = Character::at(level);
    face_->setLevel(level);
    name_->setText(character.name);
    level_->setText(Phrases::level(level));
    QStringList sentences{character.line};
    if (evenLevel == level)
        sentences << tr("An even game for you.");
    else if (evenLevel > 0)
        sentences << tr("For an even game, try %1.").arg(Character::at(evenLevel).name);
    setAndAnnounce(*line_, Phrases::paragraph(sentences));
}

} // namespace inarow
