#include "ui/learn/game_tile.hpp"

#include "ui/learn/parts.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/line_label.hpp"

#include <QBoxLayout>
#include <QPainter>

#include <algorithm>

namespace inarow {
namespace {

constexpr int tilePadding = 6;
constexpr int smallestPicture = 46;

class TilePicture : public QWidget {
public:
    explicit TilePicture(Card::Picture picture) : picture_(std::move(picture)) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        picture_(painter, rect());
    }

private:
    Card::Picture picture_;
};

} // namespace

GameTile::GameTile(Card::Picture picture, const QString& title, const QString& rule)
    : picture_(new TilePicture(std::move(picture))), title_(makeParagraph(title)),
      rule_(makeQuietText(rule)), buttons_(new QHBoxLayout) {
    setProperty("card", true);
    setAccessibleName(title);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    title_->setFont(scaledFont(1));
    buttons_->setSpacing(4);

    auto* const words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    words->addWidget(title_);
    words->addWidget(rule_);
    words->addStretch();
    auto* const top = new QHBoxLayout;
    top->setSpacing(tilePadding);
    top->addWidget(picture_);
    top->addLayout(words, 1);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(tilePadding, tilePadding, tilePadding, tilePadding);
    layout->setSpacing(tilePadding);
    layout->addLayout(top, 1);
    layout->addLayout(buttons_);
}

QPushButton* GameTile::addButton(const char* name, const QString& text, const QString& spoken) {
    QPushButton* const button = makeSoftButton(name, text);
    button->setProperty("narrow", true);
    button->setAccessibleName(spoken);
    button->setAccessibleDescription(rule_->text());
    buttons_->addWidget(button);
    return button;
}

int GameTile::leastWidth() const {
    ensurePolished();
    const int beside = smallestPicture + tilePadding + title_->minimumSizeHint().width();
    return std::max(beside, buttons_->sizeHint().width()) + 2 * (tilePadding + frameWidth());
}

void GameTile::suit(int width) {
    const bool roomy = width >= withFont(200);
    const int side = roomy ? width / 3 - 4 : smallestPicture;
    picture_->setFixedSize(side, side);
    rule_->setVisible(roomy);
    setToolTip(roomy ? QString() : rule_->text());
}

} // namespace inarow
