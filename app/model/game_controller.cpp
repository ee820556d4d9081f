#include "app/model/game_controller.hpp"

#include "app/model/phrases.hpp"
#include "engine/rules/first_move.hpp"

#include <QDate>
#include <QScopedValueRollback>
#include <QUuid>

namespace inarow {

GameController::GameController(GameModel& model, PlayerFactory makePlayer, TimeSource now,
                               QObject* parent)
    : QObject(parent), model_(model), makePlayer_(std::move(makePlayer)), clock_(std::move(now)) {
    connect(&model, &GameModel::positionChanged, this, &GameController::onPositionChanged);
    connect(&model, &GameModel::recordChanged, this, [this] {
        if (!changing_)
            forgetChanges();
    });
    connect(&clock_, &GameClock::flagFell, this, [this](Seat seat) {
        if (permissions().callFlag)
            follow(Move::timeout(seat));
    });
    connect(&seating_, &Seating::moved, this, &GameController::onMoved);
    connect(&seating_, &Seating::answeredDraw, this, [this](Seat seat, bool accepted) {
        if (offer())
            referee_->answer(seat, accepted);
    });
    connect(&seating_, &Seating::failed, this, &GameController::onFailed);
    connect(&local_, &LocalReferee::declined, this, &GameController::drawDeclined);
    seatPlayers();
    prompt();
}

void GameController::start(Record record) {
    record.date = QDate::currentDate().toString(Qt::ISODate).toStdString();
    if (isUsualStart(record.spec, record.setup) && record.tree.size() == 1)
        record.id = QUuid::createUuid().toByteArray(QUuid::Id128).right(16).toStdString();
    replaceGame(Game(std::move(record)), false);
}

void GameController::open(Game game) {
    replaceGame(std::move(game), true);
}

void GameController::load(Game game, int number, bool mayPause) {
    seating_.withdraw();
    emit aboutToLeaveGame();
    gameNumber_ = number;
    inStudyLine_ = justEnded_ = false;
    hintsAllowed_ = hintsAllowed_ || permissions().hints;
    clock_.reset(game);
    dead_ = nobodyCanWin(game.position());
    {
        const QScopedValueRollback guard(changing_, true);
        model_.load(std::move(game));
    }
    seatPlayers();
    paused_ = mayPause && needsPause();
    prompt();
}

bool GameController::needsPause() const {
    const bool clockWouldRun = clock_.enabled() && hasBegun();
    return canPause() && (clockWouldRun || !isHuman(model_.live().seatToMove()));
}

bool GameController::nobodyCanWin(const Position& position) {
    return !position.outcome().over() && !prospects_.anyoneCanMakeARow(position);
}

Record GameController::snapshot() const {
    Record record = model_.record();
    record.thinking = clock_.enabled() ? clock_.thinking() : Milliseconds{};
    return record;
}

void GameController::setParticipant(Seat seat, const Participant& participant) {
    seating_.withdraw();
    if (awaitingAnswer()) // It was made to whoever sat there before.
        state_.offer.reset();
    model_.setParticipant(seat, participant);
    seatPlayer(seat);
    prompt();
}

void GameController::seatPlayer(Seat seat) {
    std::unique_ptr<Player> player;
    if (presence(seat) != Presence::Here)
        player = referee_->remotePlayer();
    else if (makePlayer_ && indexOf(seat) < model_.record().spec.players)
        player = makePlayer_(model_.record().participants.at(indexOf(seat)));
    seating_.seat(seat, std::move(player));
}

void GameController::seatPlayers() {
    seating_.withdraw();
    for (int index = 0; index < maxPlayers; ++index)
        seatPlayer(seatAt(index));
}

std::optional<Seat> GameController::firstHuman() const {
    for (int index = 0; index < model_.record().spec.players; ++index) {
        if (isHuman(seatAt(index)))
            return seatAt(index);
    }
    return std::nullopt;
}

std::optional<Seat> GameController::actingSeat() const {
    const Position& live = model_.live();
    for (int i = 0; i < live.spec().players && !isOver(); ++i) {
        const Seat seat = seatAt((indexOf(live.seatToMove()) + i) % live.spec().players);
        if (isHuman(seat) && live.isPlaying(live.colourOf(seat)))
            return seat;
    }
    return std::nullopt;
}

bool GameController::studying() const {
    return permissions().editHistory && (isClosed() || !model_.viewingHead() || inStudyLine_);
}

void GameController::study(const std::function<void()>& step) {
    {
        const QScopedValueRollback guard(changing_, true);
        inStudyLine_ = true;
        justEnded_ = false;
        changes_.clear();
        step();
    }
    noteHelp();
    prompt();
}

bool GameController::canGoBackToGame() const {
    return !model_.viewingHead() || (inStudyLine_ && !isClosed());
}

void GameController::backToGame() {
    model_.view(model_.game().head());
    if (std::exchange(inStudyLine_, false))
        prompt();
}

void GameController::continueGame() {
    if (!canContinueGame())
        return;
    model_.view(model_.game().head());
    inStudyLine_ = false;
    model_.setImported(false);
    noteHelp(); // It was open to study.
    prompt();
}

bool GameController::takesInput() const {
    const Position& viewed = model_.viewed();
    return !viewed.outcome().over() &&
           (studying() || (state_.open && model_.viewingHead() && isHuman(viewed.seatToMove())));
}

void GameController::submit(Move move) {
    if (flagFalls() || (!model_.viewed().outcome().over() && !takesInput()))
        return;
    if (const Refusal refusal = model_.viewed().check(move); refusal != Refusal::None) {
        emit refused(move, refusal);
        return;
    }
    if (studying()) {
        study([&] { model_.tryMove(move); });
        return;
    }
    if (paused_ || awaitingAnswer()) { // Playing on declines an offer.
        state_.offer.reset();
        setPaused(false);
    }
    seating_.human(model_.live().seatToMove())->play(move);
}

// The timer may not have looked since the time ran out.
bool GameController::flagFalls() {
    const NodeId head = model_.game().head();
    clock_.poll();
    return model_.game().head() != head;
}

bool GameController::canRematch() const {
    return permissions().actUnasked || (state_.open && !offer() && anyHuman() && isOver());
}

void GameController::rematch() {
    if (canRematch())
        ask(Offer::Kind::Rematch);
}

void GameController::offerDraw() {
    if (!canAct() || offer())
        return;
    model_.view(model_.game().head());
    changes_.clear();
    ask(Offer::Kind::Draw);
}

void GameController::ask(Offer::Kind kind) {
    referee_->offer(actingSeat().value_or(firstHuman().value_or(Seat::First)), kind);
}

void GameController::answerOffer(bool accepted) {
    if (state_.open && offer() && isHuman(offer()->to))
        referee_->answer(offer()->to, accepted);
}

bool GameController::canClaimDraw() const {
    return dead_ && (permissions().actUnasked ? !studying() : canAct());
}

void GameController::claimDraw() {
    if (!canClaimDraw())
        return;
    if (permissions().actUnasked)
        follow(Move::agreeDraw());
    else
        offerDraw();
}

void GameController::resign() {
    if (!canAct())
        return;
    const Seat seat = *actingSeat();
    model_.view(model_.game().head());
    referee_->propose(seat, Move::resign(seat));
}

void GameController::continueFrom(NodeId node) {
    if (permissions().editHistory)
        moveHead(node, true);
}

void GameController::moveHead(NodeId node, bool pauseForComputer) {
    seating_.withdraw();
    state_.offer.reset();
    {
        const QScopedValueRollback guard(changing_, true);
        model_.continueFrom(node);
    }
    noteHelp();
    clock_.reset(model_.game());
    dead_ = nobodyCanWin(model_.live());
    inStudyLine_ = false;
    justEnded_ = recordIsFinal();
    paused_ = pauseForComputer && !isClosed() && !isHuman(model_.live().seatToMove());
    prompt();
}

void GameController::setHintsAllowed(bool allowed) {
    if (std::exchange(hintsAllowed_, allowed) != allowed)
        emit changed();
}

void GameController::noteHelp() {
    const Record& record = model_.record();
    if (isOver() || record.assisted || record.id.empty())
        return;
    const QScopedValueRollback guard(changing_, true);
    model_.setAssisted();
}

void GameController::setPaused(bool paused) {
    paused_ = paused && canPause();
    if (paused_ && !anyHuman()) // Someone who only watches has no other way to act.
        changes_.clear();
    prompt();
}

void GameController::setHeld(const QObject* holder, bool held) {
    if (held == holders_.contains(holder))
        return;
    if (held)
        holders_.insert(holder);
    else
        holders_.remove(holder);
    if (permissions().pause && !changing_)
        prompt();
}

std::optional<Seat> GameController::thinkingSeat() const {
    const std::optional<Seat> asked = seating_.asked();
    return asked && isComputer(*asked) && !awaitingAnswer() ? asked : std::nullopt;
}

bool GameController::canHurry() const {
    return thinkingSeat() && seating_.player(*thinkingSeat()).canHurry();
}

void GameController::hurry() {
    if (!canHurry())
        return;
    noteHelp(); // A hurried computer plays below its rating.
    seating_.player(*thinkingSeat()).hurry();
}

void GameController::setReferee(Referee* referee, const RefereeState& state) {
    seating_.withdraw();
    dismissReferee();
    if (referee != nullptr) {
        referee_ = referee;
        state_ = state;
    }
    hintsAllowed_ = permissions().hints;
    changes_.clear();
    inStudyLine_ = justEnded_ = false;
    seatPlayers();
    paused_ = needsPause();
    prompt();
}

void GameController::dismissReferee() {
    state_ = RefereeState::local();
    if (std::exchange(referee_, &local_) != &local_)
        emit refereeDismissed();
}

// Someone coming or going must not make the computer start its thinking again.
void GameController::follow(const RefereeState& state) {
    const RefereeState before = std::exchange(state_, state);
    const auto here = [](Presence presence) { return presence == Presence::Here; };
    const bool sameSeats = std::ranges::equal(before.seats, state.seats, {}, here, here);
    if (!sameSeats)
        seatPlayers();
    if (!sameSeats || before.open != state.open || before.offer != state.offer)
        prompt();
    else if (before != state)
        emit changed();
}

void GameController::follow(Game game, const RefereeState& state) {
    state_ = state;
    changes_.clear();
    load(std::move(game), ++gamesBegun_, false);
}

void GameController::follow(Move move) {
    seating_.withdraw();
    state_.offer.reset();
    const bool outOfTurn = move.isDeparture() && move.seat() != model_.live().seatToMove();
    {
        const QScopedValueRollback guard(changing_, true);
        model_.play(move, outOfTurn ? Milliseconds{} : clock_.thinking(), Judging::Record);
    }
    const Ply& ply = model_.tree().ply(model_.game().head());
    clock_.advance(ply, model_.live().seatToMove());
    justEnded_ = isOver();
    if (isHuman(ply.seat) || isOver()) // The computer may move before the person can undo.
        changes_.clear();
    // More stones never revive a dead game, so the whole board is read only once.
    dead_ = dead_ && move.isStone() ? !isOver() : nobodyCanWin(model_.live());
    paused_ = paused_ && !isOver();
    prompt();
}

void GameController::prompt() {
    seating_.withdraw();
    const bool inPlay = !isOver() && !studying();
    const bool moving = inPlay && !paused_ && !awaitingAnswer();
    const bool held = permissions().pause && !holders_.isEmpty();
    // The first move is free, so that nobody loses time while the players sit down.
    clock_.setRunning(moving && !held && hasBegun());

    const Seat onMove = model_.live().seatToMove();
    const bool drawForComputer =
        offer() && offer()->kind == Offer::Kind::Draw && isComputer(offer()->to);
    if (state_.open && inPlay && drawForComputer)
        seating_.player(offer()->to).askForDraw(request(offer()->to));
    else if (state_.open && moving && (!held || isHuman(onMove)))
        seating_.player(onMove).askForMove(request(onMove));
    emit changed();
}

Request GameController::request(Seat seat) {
    return {seating_.open(seat), model_.live(), seat, model_.record().clock,
            clock_.remaining(seat)};
}

void GameController::onPositionChanged() {
    if (changing_)
        return;
    inStudyLine_ = justEnded_ = false;
    if (permissions().editHistory) // Study may have begun or ended.
        prompt();
    else
        emit changed();
}

void GameController::onMoved(Seat seat, Move move) {
    if (flagFalls())
        return;
    // Ending the game for others, or by an agreement not made, is not the player's to decide.
    const bool own = move.isDeparture() ? move.seat() == seat : move != Move::agreeDraw();
    const Refusal refusal = own ? model_.live().check(move) : Refusal::NoSuchChoice;
    if (refusal != Refusal::None)
        onFailed(seat, Phrases::sentence(describe(refusal, move)));
    else if (presence(seat) == Presence::Here)
        referee_->propose(seat, move);
    else
        follow(move);
}

void GameController::onFailed(Seat seat, const QString& reason) {
    if (permissions().changeSeats) {
        state_.offer.reset();
        setPaused(true);
    } else { // Nobody else can take over the seat, and the others cannot be kept waiting.
        referee_->propose(seat, Move::resign(seat));
    }
    emit playerFailed(seat, reason);
}

} // namespace inarow
