#include "ui/learn/game_tile.hpp"

#include "ui/board/board_picture.hpp"
#include "ui/learn/parts.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/line_label.hpp"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

#include <algorithm>

namespace inarow {
namespace {

constexpr int tilePadding = 8;
constexpr int smallestPicture = 48;

class PresetPicture : public QWidget {
public:
    PresetPicture(const Preset& preset, const Settings& settings)
        : spec_(preset.spec), sketch_(preset.picture()), settings_(settings) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintBoardPicture(painter, rect(), sketch_, BoardLook::of(spec_, *settings_),
                          {.vectors = true});
    }

private:
    GameSpec spec_;
    Position sketch_;
    const Settings& settings_;
};

} // namespace

GameTile::GameTile(const Preset& preset, const Settings& settings)
    : picture_(new PresetPicture(preset, settings)), title_(makeParagraph(preset.title)),
      rule_(makeQuietText(preset.rule)), buttons_(new QHBoxLayout) {
    setProperty("card", true);
    setAccessibleName(preset.title);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    title_->setFont(scaledFont(1));

    const auto addButton = [&](const char* name, const QString& text, const QString& spoken,
                               void (GameTile::*wanted)()) {
        QPushButton* const button = makeSoftButton(name, text);
        button->setAccessibleName(spoken.arg(preset.title));
        button->setAccessibleDescription(preset.rule);
        connect(button, &QPushButton::clicked, this, wanted);
        buttons_->addWidget(button);
    };
    //: A button that starts a game against people at this screen. Keep it short.
    addButton("withFriend", preset.spec.players == 2 ? tr("Friend") : tr("Friends"),
              //: %1 is the name of a game.
              tr("%1, against a friend"), &GameTile::friendWanted);
    //: A button that starts a game against the computer. Keep it short.
    addButton("withComputer", tr("Computer"),
              //: %1 is the name of a game.
              tr("%1, against the computer"), &GameTile::computerWanted);
    buttons_->setSpacing(6);

    auto* const words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    words->addWidget(title_);
    words->addWidget(rule_);
    words->addStretch();
    auto* const top = new QHBoxLayout;
    top->setSpacing(10);
    top->addWidget(picture_);
    top->addLayout(words, 1);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(tilePadding, tilePadding, tilePadding, tilePadding);
    layout->setSpacing(tilePadding);
    layout->addLayout(top, 1);
    layout->addLayout(buttons_);
}

int GameTile::leastWidth() const {
    ensurePolished();
    const int beside = smallestPicture + 10 + title_->minimumSizeHint().width();
    return std::max(beside, buttons_->sizeHint().width()) + 2 * (tilePadding + frameWidth());
}

void GameTile::suit(int width) {
    const bool roomy = width >= withFont(240);
    const int side = roomy ? std::min(width * 3 / 10, 120) : smallestPicture;
    picture_->setFixedSize(side, side);
    rule_->setVisible(roomy);
    setToolTip(roomy ? QString() : rule_->text());
}

} // namespace inarow
