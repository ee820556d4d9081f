#include "ui/widgets/player_cards.hpp"

#include "app/model/phrases.hpp"
#include "app/model/series.hpp"
#include "ui/widgets/face.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/stone_badge.hpp"
#include "ui/widgets/theme.hpp"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QToolButton>

namespace inarow {

class PlayerCard : public QWidget {
public:
    PlayerCard(GameController& controller, Seat seat) : controller_(controller), seat_(seat) {
        const QString number = QString::number(indexOf(seat) + 1);
        name_->setObjectName("name" + number);
        state_->setObjectName("state" + number);
        clock_->setObjectName("clock" + number);
        score_->setObjectName("score" + number);
        name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        state_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        state_->setEmphasis(0.88, QFont::Normal);
        score_->setEmphasis(1.15, QFont::DemiBold);
        score_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        score_->setMinimumWidth(score_->fontMetrics().horizontalAdvance('0') + 6);
        score_->setToolTip(PlayerCards::tr("Games won in this series"));
        moveNow_->setObjectName("moveNow");
        moveNow_->setProperty("outlined", true);
        moveNow_->setText(PlayerCards::tr("Move now"));
        moveNow_->setToolTip(moveNow_->text());
        moveNow_->setIcon(icon("last"));
        moveNow_->setFocusPolicy(Qt::TabFocus);
        connect(moveNow_, &QToolButton::clicked, &controller, &GameController::hurry);

        words_->setSpacing(0);
        words_->addWidget(name_);
        words_->addWidget(state_);
        auto* const layout = new QHBoxLayout(this);
        layout->setContentsMargins(8, 2, 10, 2);
        layout->setSpacing(8);
        layout->addWidget(badge_);
        layout->addWidget(face_);
        layout->addLayout(words_, 1);
        layout->addWidget(moveNow_);
        layout->addWidget(clock_);
        layout->addWidget(score_);
    }

    void refresh(const BoardLook& look, bool roomy) {
        const Game& game = controller_.model().game();
        const Position& live = game.position();
        const bool playing = live.isPlaying(live.colourOf(seat_));
        const bool thinking = controller_.thinkingSeat() == seat_;
        const bool absent = controller_.presence(seat_) >= Presence::Away;
        // A steady height, whether or not the second line shows.
        setFixedHeight(fontMetrics().height() + (roomy ? state_->fontMetrics().height() + 6 : 10));

        const Position& viewed = controller_.model().viewed();
        const bool settled =
            viewed.openingStep().coloursSettled || viewed.phase() == Phase::Tournament;
        badge_->setStone(settled ? viewed.colourOf(seat_) : Colour::None, look);
        const int level = game.record().participants.at(indexOf(seat_)).level;
        face_->setLevel(level);
        face_->setFixedSize(QSize(1, 1) * (maximumHeight() - 4));
        face_->setVisible(level > 0);
        name_->setText(Phrases::name(game.record(), seat_));
        name_->setInk(playing && !absent ? LineLabel::Ink::Normal : LineLabel::Ink::Quiet);
        state_->setText(state());
        state_->setVisible(roomy && !state_->text().isEmpty());
        if (absent && !roomy)
            name_->setText(PlayerCards::tr("%1 · %2").arg(state_->text(), name_->text()));
        // Where the words would crowd out the name, an icon stands in for them.
        const bool wide = parentWidget()->width() > (controller_.clock().enabled() ? 44 : 36) *
                                                        fontMetrics().averageCharWidth();
        placeClock(roomy && !wide && !absent && controller_.clock().enabled());
        moveNow_->setToolButtonStyle(wide ? Qt::ToolButtonTextOnly : Qt::ToolButtonIconOnly);
        moveNow_->setVisible(thinking && controller_.canHurry());
        score_->setText(QString::number(winsOf(game, seat_)));
        score_->setVisible(moveNow_->isHidden());
        if (const bool onMove = !viewed.outcome().over() && viewed.seatToMove() == seat_;
            std::exchange(onMove_, onMove) != onMove)
            update();
    }

    void refreshClock() {
        const GameClock& clock = controller_.clock();
        clock_->setVisible(clock.enabled());
        if (!clock.enabled())
            return;
        const bool low = clock.isLow(seat_);
        clock_->setText(Phrases::time(clock.remaining(seat_)));
        clock_->setEmphasis(1.1, low ? QFont::Bold : QFont::Normal);
        clock_->setInk(low ? LineLabel::Ink::Danger : LineLabel::Ink::Normal);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (!onMove_)
            return;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(themeColours().tint);
        painter.drawRoundedRect(rect(), 7, 7);
    }

private:
    /// On a narrow card the clock takes the second line, and leaves the first to the name.
    void placeClock(bool underName) {
        if (underName)
            state_->hide();
        if (underName == (words_->indexOf(clock_) >= 0))
            return;
        auto* const row = static_cast<QBoxLayout*>(layout());
        (underName ? row : words_)->removeWidget(clock_);
        if (underName)
            words_->addWidget(clock_);
        else
            row->insertWidget(row->indexOf(score_), clock_);
    }

    QString state() const {
        const Position& live = controller_.model().live();
        if (controller_.presence(seat_) == Presence::Empty)
            return PlayerCards::tr("Free seat");
        if (controller_.presence(seat_) == Presence::Away)
            return PlayerCards::tr("Away");
        if (controller_.thinkingSeat() == seat_)
            return PlayerCards::tr("Thinking…");
        const bool out = !live.isPlaying(live.colourOf(seat_)) && live.spec().players > 2;
        if (out)
            return PlayerCards::tr("Out");
        const int level = controller_.model().record().participants.at(indexOf(seat_)).level;
        return level > 0 && level <= topLevel ? Phrases::level(level) : QString();
    }

    GameController& controller_;
    Seat seat_;
    bool onMove_ = false;
    StoneBadge* badge_ = new StoneBadge(22);
    Face* face_ = new Face(22);
    LineLabel* name_ = new LineLabel;
    LineLabel* state_ = new LineLabel(LineLabel::Ink::Quiet);
    QToolButton* moveNow_ = new QToolButton;
    LineLabel* clock_ = new LineLabel;
    LineLabel* score_ = new LineLabel;
    QBoxLayout* words_ = new QVBoxLayout;
};

PlayerCards::PlayerCards(GameController& controller, const Settings& settings, QWidget* parent)
    : QFrame(parent), controller_(controller), settings_(settings),
      draws_(new LineLabel(LineLabel::Ink::Quiet)) {
    setProperty("card", true);
    draws_->setObjectName("draws");
    draws_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    draws_->setContentsMargins(0, 0, 10, 2);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(0);
    layout->addWidget(draws_);

    connect(&controller, &GameController::changed, this, &PlayerCards::refresh);
    connect(&controller.clock(), &GameClock::ticked, this, &PlayerCards::refreshClocks);
    connect(&settings, &Settings::changed, this, &PlayerCards::refresh);
    refresh();
}

void PlayerCards::setRoom(int height) {
    if (std::exchange(room_, height) != height)
        refresh();
}

void PlayerCards::setRemark(const QString& text) {
    if (remark_ == nullptr) {
        remark_ = makeParagraph();
        remark_->setObjectName("ratingRemark");
        remark_->setProperty("quiet", true);
        remark_->setContentsMargins(8, 4, 8, 4);
        layout()->addWidget(remark_);
    }
    remark_->setText(text);
    remark_->setVisible(!text.isEmpty());
}

void PlayerCards::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && rect().contains(event->position().toPoint()))
        emit clicked();
}

void PlayerCards::refresh() {
    const Game& game = controller_.model().game();
    const GameSpec& spec = game.record().spec;
    while (cards_.size() > spec.players)
        delete cards_.takeLast();
    while (cards_.size() < spec.players) {
        const auto index = static_cast<int>(cards_.size());
        cards_.append(new PlayerCard(controller_, seatAt(index)));
        static_cast<QBoxLayout*>(layout())->insertWidget(index, cards_.last());
    }
    const bool roomy = spec.players <= 4 && spec.players * 5 * fontMetrics().height() / 2 <= room_;
    for (PlayerCard* const card : std::as_const(cards_))
        card->refresh(BoardLook::of(spec, *settings_), roomy);
    const bool changeable = controller_.permissions().changeSeats;
    setCursor(changeable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setToolTip(changeable ? tr("Click to change names or the computer's level") : QString());
    refreshClocks();
    draws_->setText(tr("Draws: %1").arg(drawsOf(game)));
    draws_->setVisible(drawsOf(game) > 0);
}

void PlayerCards::refreshClocks() {
    for (PlayerCard* const card : std::as_const(cards_))
        card->refreshClock();
}

} // namespace inarow
