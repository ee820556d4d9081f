#include "match.hpp"

#include "phrases.hpp"
#include "series.hpp"

#include <QDate>
#include <QScopedValueRollback>

namespace inarow {

Match::Match(GameModel& model, PlayerFactory makePlayer, TimeSource now, QObject* parent)
    : QObject(parent), model_(model), makePlayer_(std::move(makePlayer)), clock_(std::move(now)) {
    connect(&model, &GameModel::positionChanged, this, [this] {
        if (changing_)
            return;
        if (refereed())
            emit changed();
        else
            prompt();
    });
    connect(&clock_, &GameClock::flagFell, this, [this](Seat seat) {
        if (!refereed())
            commit(Move::timeout(seat));
    });
    seatPlayers();
    prompt();
}

Match::~Match() {
    withdraw();
}

void Match::start(Record record) {
    record.date = QDate::currentDate().toString(Qt::ISODate).toStdString();
    dismissReferee();
    load(Game(std::move(record)), false);
}

void Match::open(Game game) {
    dismissReferee();
    load(std::move(game), true);
}

bool Match::canRematch() const {
    return !refereed() ||
           (standing_.open && !offer() && anyHuman() && model_.live().outcome().over());
}

void Match::rematch() {
    if (!refereed())
        start(rematchOf(model_.game()));
    else if (canRematch())
        referee_->offer(*firstHuman(), Offer::Kind::Rematch);
}

void Match::load(Game game, bool mayPause) {
    withdraw();
    emit aboutToLeaveGame();
    drawOffer_.reset();
    adviceAllowed_ = adviceAllowed_ || !refereed();
    clock_.reset(game);
    dead_ = !game.position().outcome().over() && !prospects_.anyoneCanMakeARow(game.position());
    {
        const QScopedValueRollback guard(changing_, true);
        model_.load(std::move(game));
    }
    seatPlayers();
    paused_ = mayPause && needsPause();
    prompt();
}

bool Match::needsPause() const {
    const bool clockWouldRun = clock_.enabled() && model_.game().head() != NodeId::Root;
    return !model_.live().outcome().over() &&
           (clockWouldRun || !isHuman(model_.live().seatToMove()));
}

void Match::setReferee(Referee* referee, const Standing& standing) {
    withdraw();
    dismissReferee();
    referee_ = referee;
    standing_ = standing;
    drawOffer_.reset();
    adviceAllowed_ = !refereed();
    seatPlayers();
    paused_ = !refereed() && needsPause();
    prompt();
}

void Match::dismissReferee() {
    standing_ = {};
    if (std::exchange(referee_, nullptr) != nullptr)
        emit refereeDismissed();
}

// Someone coming or going must not make the computer start its thinking again.
void Match::follow(const Standing& standing) {
    const Standing before = std::exchange(standing_, standing);
    const auto here = [](Presence presence) { return presence == Presence::Here; };
    const bool sameSeats = std::ranges::equal(before.seats, standing.seats, {}, here, here);
    if (!sameSeats) {
        withdraw();
        seatPlayers();
    }
    if (!sameSeats || before.open != standing.open || before.offer != standing.offer)
        prompt();
    else if (before != standing)
        emit changed();
}

void Match::follow(Game game) {
    standing_.offer.reset();
    load(std::move(game), false);
}

void Match::follow(Move move) {
    standing_.offer.reset();
    commit(move);
}

void Match::follow(NodeId head) {
    standing_.offer.reset();
    moveHead(head, false);
}

Record Match::snapshot() const {
    Record record = model_.record();
    record.thinking = clock_.enabled() ? clock_.thinking() : Milliseconds{};
    return record;
}

void Match::setParticipant(Seat seat, const Participant& participant) {
    withdraw();
    drawOffer_.reset();
    model_.setParticipant(seat, participant);
    seatPlayer(seat);
    prompt();
}

void Match::seatPlayer(Seat seat) {
    std::unique_ptr<Player> made;
    if (presence(seat) != Presence::Here)
        made = referee_->remotePlayer();
    else if (makePlayer_ && indexOf(seat) < model_.record().spec.players)
        made = makePlayer_(model_.record().participants.at(indexOf(seat)));
    if (!made)
        made = std::make_unique<HumanPlayer>();
    connect(made.get(), &Player::moved, this, &Match::onMoved);
    connect(made.get(), &Player::answeredDraw, this, &Match::onAnsweredDraw);
    connect(made.get(), &Player::failed, this, &Match::onFailed);
    players_.at(indexOf(seat)) = std::move(made);
}

void Match::seatPlayers() {
    for (int index = 0; index < maxPlayers; ++index)
        seatPlayer(seatAt(index));
}

HumanPlayer* Match::human(Seat seat) const {
    return qobject_cast<HumanPlayer*>(&player(seat));
}

bool Match::isHuman(Seat seat) const {
    return human(seat) != nullptr;
}

std::optional<Seat> Match::firstHuman() const {
    for (int index = 0; index < model_.record().spec.players; ++index) {
        if (isHuman(seatAt(index)))
            return seatAt(index);
    }
    return std::nullopt;
}

bool Match::takesInput() const {
    if (refereed() && !(standing_.open && model_.viewingHead()))
        return false;
    return !model_.viewed().outcome().over() && isHuman(model_.viewed().seatToMove());
}

void Match::submit(Move move) {
    const NodeId aimedAt = model_.game().head();
    clock_.poll();
    if (model_.game().head() != aimedAt) // The flag has fallen, and the turn is someone else's.
        return;
    const Position& position = model_.viewed();
    if (!position.outcome().over() && !takesInput())
        return;
    if (const Refusal refusal = position.check(move); refusal != Refusal::None) {
        emit refused(move, refusal);
        return;
    }
    if (!model_.viewingHead())
        playFromView();
    if (paused_ || drawOffer_) { // Playing on declines an offer.
        drawOffer_.reset();
        setPaused(false);
    }
    human(model_.live().seatToMove())->play(move);
}

bool Match::canUndo() const {
    return model_.game().head() != NodeId::Root && (!refereed() || (canAct() && !offer()));
}

bool Match::canRedo() const {
    return !refereed() && model_.tree().firstChild(model_.game().head()) != NodeId::None;
}

void Match::undo() {
    if (!canUndo())
        return;
    if (refereed()) {
        referee_->offer(*actingSeat(), Offer::Kind::Takeback);
        return;
    }
    const GameTree& tree = model_.tree();
    NodeId last = model_.game().head();
    while (anyHuman() && !isHuman(tree.ply(last).seat) &&
           tree.ply(last).move != Move::agreeDraw() && tree.parent(last) != NodeId::Root)
        last = tree.parent(last);
    moveHead(tree.parent(last), true);
}

void Match::redo() {
    if (!canRedo())
        return;
    const GameTree& tree = model_.tree();
    NodeId last = tree.firstChild(model_.game().head());
    while (anyHuman() && tree.firstChild(last) != NodeId::None &&
           !isHuman(tree.ply(tree.firstChild(last)).seat))
        last = tree.firstChild(last);
    moveHead(last, !anyHuman());
}

void Match::continueFrom(NodeId node) {
    if (!refereed())
        moveHead(node, true);
}

void Match::playFromView() {
    if (!refereed())
        moveHead(model_.viewedNode(), false);
}

void Match::moveHead(NodeId node, bool pauseForComputer) {
    withdraw();
    drawOffer_.reset();
    {
        const QScopedValueRollback guard(changing_, true);
        model_.continueFrom(node);
    }
    const Position& live = model_.live();
    clock_.reset(model_.game());
    dead_ = !live.outcome().over() && !prospects_.anyoneCanMakeARow(live);
    paused_ = pauseForComputer && !live.outcome().over() && !isHuman(live.seatToMove());
    prompt();
}

void Match::setAdviceAllowed(bool allowed) {
    if (std::exchange(adviceAllowed_, allowed) != allowed)
        emit changed();
}

void Match::setPaused(bool paused) {
    paused_ = paused && !refereed() && !model_.live().outcome().over();
    prompt();
}

void Match::setHeld(const QObject* holder, bool held) {
    if (held == holders_.contains(holder))
        return;
    if (held)
        holders_.insert(holder);
    else
        holders_.remove(holder);
    if (!refereed() && !changing_)
        prompt();
}

std::optional<Seat> Match::thinker() const {
    const bool computer = asked_ && !isHuman(*asked_) && presence(*asked_) == Presence::Here;
    return computer && !drawOffer_ ? asked_ : std::nullopt;
}

bool Match::canHurry() const {
    return thinker() && player(*thinker()).canHurry();
}

void Match::hurry() {
    if (const std::optional<Seat> seat = thinker())
        player(*seat).hurry();
}

std::optional<Seat> Match::actingSeat() const {
    const Position& live = model_.live();
    for (int i = 0; i < live.spec().players && !live.outcome().over(); ++i) {
        const Seat seat = seatAt((indexOf(live.seatToMove()) + i) % live.spec().players);
        if (isHuman(seat) && live.isPlaying(live.colourOf(seat)))
            return seat;
    }
    return std::nullopt;
}

void Match::resign() {
    if (!canAct())
        return;
    const Seat seat = *actingSeat();
    model_.view(model_.game().head());
    if (refereed())
        referee_->propose(seat, Move::resign(seat));
    else
        commit(Move::resign(seat));
}

void Match::offerDraw() {
    if (!canAct() || offer())
        return;
    const Seat seat = *actingSeat();
    model_.view(model_.game().head());
    if (refereed())
        referee_->offer(seat, Offer::Kind::Draw);
    else
        passDrawOffer(seat, seat);
}

// The offer goes round the table, and stands when it is back where it began.
void Match::passDrawOffer(Seat from, Seat after) {
    const Position& live = model_.live();
    Seat next = after;
    do {
        next = seatAt((indexOf(next) + 1) % live.spec().players);
    } while (!live.isPlaying(live.colourOf(next)));
    if (next == from) {
        commit(Move::agreeDraw());
    } else {
        drawOffer_ = {from, next};
        prompt();
    }
}

void Match::answerDraw(bool accepted) {
    if (drawOffer_ && isHuman(drawOffer_->to))
        human(drawOffer_->to)->answerDraw(accepted);
}

void Match::answerOffer(bool accepted) {
    if (!refereed())
        answerDraw(accepted);
    else if (standing_.open && offer() && isHuman(offer()->to))
        referee_->answer(offer()->to, accepted);
}

void Match::claimDraw() {
    if (dead_ && refereed())
        offerDraw();
    else if (dead_)
        commit(Move::agreeDraw());
}

void Match::withdraw() {
    ticket_ = Ticket{static_cast<quint64>(ticket_) + 1};
    if (const std::optional<Seat> seat = std::exchange(asked_, {}))
        player(*seat).cancel();
}

Request Match::request(Seat seat) {
    asked_ = seat;
    return {ticket_, model_.live(), seat, model_.record().clock, clock_.remaining(seat)};
}

void Match::prompt() {
    withdraw();
    if (refereed()) {
        promptUnderReferee();
        return;
    }
    const bool inPlay = model_.viewingHead() && !model_.live().outcome().over();
    const bool held = !holders_.isEmpty();
    // The first move is free, so that nobody loses time while the players sit down.
    clock_.setRunning(inPlay && !paused_ && !held && !drawOffer_ && canUndo());
    const Seat onMove = model_.live().seatToMove();
    if (inPlay && drawOffer_)
        player(drawOffer_->to).askForDraw(request(drawOffer_->to));
    else if (inPlay && !paused_ && (!held || isHuman(onMove)))
        player(onMove).askForMove(request(onMove));
    emit changed();
}

// Play goes on during an offer, so only a computer is taken from its move to answer one.
void Match::promptUnderReferee() {
    const bool inPlay = !model_.live().outcome().over();
    clock_.setRunning(inPlay && model_.game().head() != NodeId::Root);
    const Seat onMove = model_.live().seatToMove();
    const bool drawForComputer = offer() && offer()->kind == Offer::Kind::Draw &&
                                 presence(offer()->to) == Presence::Here && !isHuman(offer()->to);
    if (inPlay && standing_.open) {
        if (drawForComputer)
            player(offer()->to).askForDraw(request(offer()->to));
        else
            player(onMove).askForMove(request(onMove));
    }
    emit changed();
}

void Match::commit(Move move) {
    withdraw();
    drawOffer_.reset();
    const bool outOfTurn = move.isDeparture() && move.seat() != model_.live().seatToMove();
    {
        const QScopedValueRollback guard(changing_, true);
        model_.play(move, outOfTurn ? Milliseconds{} : clock_.thinking());
    }
    const Position& live = model_.live();
    clock_.advance(model_.tree().ply(model_.game().head()), live.seatToMove());
    // More stones never revive a dead game, so the whole board is read only once.
    const bool stillDead = dead_ && move.isStone();
    dead_ = !live.outcome().over() && (stillDead || !prospects_.anyoneCanMakeARow(live));
    paused_ = paused_ && !live.outcome().over();
    prompt();
}

void Match::onMoved(Ticket ticket, Move move) {
    clock_.poll(); // The flag may have fallen since the timer last looked.
    if (ticket != ticket_)
        return;
    // Ending the game for others, or by an agreement not made, is not the player's to decide.
    const bool own = move.isDeparture() ? move.seat() == asked_ : move != Move::agreeDraw();
    const Refusal refusal = own ? model_.live().check(move) : Refusal::NoSuchChoice;
    if (refusal != Refusal::None)
        onFailed(ticket, Phrases::sentence(describe(refusal, move)));
    else if (!refereed())
        commit(move);
    else if (presence(*asked_) == Presence::Here)
        referee_->propose(*asked_, move);
    else
        follow(move);
}

void Match::onAnsweredDraw(Ticket ticket, bool accepted) {
    if (ticket != ticket_ || !offer())
        return;
    if (refereed()) {
        referee_->answer(offer()->to, accepted);
        return;
    }
    const Offer offer = *std::exchange(drawOffer_, {});
    if (accepted) {
        passDrawOffer(offer.from, offer.to);
    } else {
        prompt();
        emit drawDeclined(offer.to);
    }
}

void Match::onFailed(Ticket ticket, const QString& reason) {
    if (ticket != ticket_ || !asked_)
        return;
    const Seat seat = *asked_;
    drawOffer_.reset();
    if (refereed()) // Nobody else can take over the seat, and the others cannot be kept waiting.
        referee_->propose(seat, Move::resign(seat));
    else
        setPaused(true);
    emit playerFailed(seat, reason);
}

} // namespace inarow
