#include "app/client/online_game.hpp"

#include "app/client/remote_player.hpp"
#include "app/net/secrets.hpp"

#include <QDate>

namespace inarow::net {
namespace {

/// SGF's name for a game's name, which game files keep.
constexpr const char* gameNameProperty = "GN";

} // namespace

std::string gameName(const Record& record) {
    for (const Property& property : record.tree.notes(NodeId::Root).properties) {
        if (property.name == gameNameProperty && !property.values.empty())
            return property.values.front();
    }
    return {};
}

std::string gameNamePrefix(const QString& room) {
    return "Online " + digestOf(room).left(12).toStdString() + '-';
}

OnlineGame::OnlineGame(Match& match, Guest& guest)
    : match_(match), guest_(guest), namePrefix_(gameNamePrefix(guest.invitation().room)) {
    connect(&guest, &Guest::played, this, [this](const Ply& ply) {
        if (following_)
            stopClockAt(ply.spent);
    });
    connect(&guest, &Guest::advanced, this, &OnlineGame::onAdvanced);
    connect(&guest, &Guest::caughtUp, this, &OnlineGame::onCaughtUp);
    connect(&guest, &Guest::changed, this, &OnlineGame::showStanding);
    connect(&match, &Match::refereeDismissed, this, [this] {
        guest_.disconnect(this);
        inCharge_ = false;
        emit abandoned();
    });
    if (nameInWindow().starts_with(namePrefix_))
        takeCharge();
}

OnlineGame::~OnlineGame() {
    match_.disconnect(this);
    if (inCharge_)
        match_.setReferee(nullptr);
}

std::unique_ptr<Player> OnlineGame::remotePlayer() {
    return std::make_unique<RemotePlayer>(guest_);
}

void OnlineGame::propose(Seat seat, Move move) {
    guest_.ask({.player = guest_.ledger()->playerAt(seat), .move = move});
}

void OnlineGame::offer(Seat seat, Offer::Kind kind) {
    guest_.ask(
        {.kind = Event::Kind::Offer, .player = guest_.ledger()->playerAt(seat), .what = kind});
}

void OnlineGame::answer(Seat seat, bool accepted) {
    if (const std::optional<Offer>& offer = guest_.ledger()->offer())
        guest_.ask({.kind = accepted ? Event::Kind::Accept : Event::Kind::Decline,
                    .player = guest_.ledger()->playerAt(seat),
                    .what = offer->kind});
}

void OnlineGame::takeCharge() {
    if (!std::exchange(inCharge_, true))
        match_.setReferee(this, standing());
}

void OnlineGame::onAdvanced(const Event& event) {
    const Game& truth = guest_.ledger()->game();
    const Position& shown = match_.model().live();
    if (!following_) {
        // The window's game may have ended, and a rematch begun, while the program was closed.
        if (inCharge_ && truth.position().outcome().over() && nameInWindow() == nameInRoom())
            adoptGame();
    } else if (event.kind == Event::Kind::Accept) {
        adoptGame();
    } else if (event.kind == Event::Kind::Sit) {
        adoptNames();
    } else if (event.kind == Event::Kind::Decline) {
        emit declined(guest_.ledger()->seatOf(event.player), event.what);
    } else if (shown.plies() < truth.position().plies()) { // No RemotePlayer brought this one.
        match_.follow(truth.tree().ply(truth.head()).move);
    }
}

void OnlineGame::onCaughtUp(Milliseconds thinking) {
    if (!std::exchange(following_, true)) {
        takeCharge();
        adoptGame();
    }
    showStanding();
    match_.clock().setThinking(thinking);
}

void OnlineGame::adoptGame() {
    const Record& shown = match_.model().record();
    Record record = guest_.ledger()->game().record();
    if (nameInWindow() == nameInRoom() && shown.spec == record.spec &&
        shown.setup == record.setup && shown.clock == record.clock) {
        adoptNames();
        adoptMoves();
        return;
    }
    record.date = QDate::currentDate().toString(Qt::ISODate).toStdString();
    record.tree.setNotes(NodeId::Root, {.properties = {{gameNameProperty, {nameInRoom()}}}});
    match_.follow(Game(std::move(record)), standing());
}

void OnlineGame::adoptMoves() {
    const GameTree& truth = guest_.ledger()->game().tree();
    const GameTree& shown = match_.model().tree();
    const std::vector<NodeId> wanted = truth.pathTo(guest_.ledger()->game().head());
    const std::vector<NodeId> had = shown.pathTo(match_.model().game().head());
    const auto [missing, extra] = std::ranges::mismatch(
        wanted, had, [&](NodeId a, NodeId b) { return truth.ply(a).move == shown.ply(b).move; });
    if (extra != had.end())
        match_.follow(shown.parent(*extra));
    for (auto node = missing; node != wanted.end(); ++node) {
        stopClockAt(truth.ply(*node).spent);
        match_.follow(truth.ply(*node).move);
    }
}

void OnlineGame::adoptNames() {
    const Record& truth = guest_.ledger()->game().record();
    for (int index = 0; index < truth.spec.players; ++index) {
        if (match_.model().record().participants.at(index) != truth.participants.at(index))
            match_.setParticipant(seatAt(index), truth.participants.at(index));
    }
}

// The match charges a move with what its own clock shows, so that must be the room's figure.
void OnlineGame::stopClockAt(Milliseconds spent) {
    match_.clock().setRunning(false);
    match_.clock().setThinking(spent);
}

void OnlineGame::showStanding() {
    if (!following_)
        return;
    const Ledger& ledger = *guest_.ledger();
    const Standing now = standing();
    match_.follow(now);
    match_.setAdviceAllowed(guest_.players().none() || ledger.terms().advice ||
                            ledger.game().position().outcome().over());

    // A computer has a mind of its own only about draws.
    if (now.open && now.offer && now.offer->kind != Offer::Kind::Draw &&
        match_.presence(now.offer->to) == Presence::Here && !match_.isHuman(now.offer->to))
        answer(now.offer->to, true);
}

Standing OnlineGame::standing() const {
    Standing standing;
    standing.seats.fill(Presence::Connected);
    const Ledger* const ledger = guest_.ledger();
    if (!following_)
        return standing;
    const bool inRoom = guest_.state() == Guest::State::InRoom;
    for (int player = 0; player < ledger->terms().game.spec.players; ++player) {
        Presence& presence = standing.seats.at(indexOf(ledger->seatOf(player)));
        if (guest_.players()[player])
            presence = Presence::Here;
        else if (ledger->vacant()[player])
            presence = Presence::Empty;
        else if (inRoom && !guest_.attendance().present[player])
            presence = Presence::Away;
    }
    standing.open = inRoom && ledger->vacant().none() && !guest_.waiting();
    standing.offer = ledger->offer();
    return standing;
}

std::string OnlineGame::nameInRoom() const {
    return namePrefix_ + std::to_string(guest_.ledger()->rematches() + 1);
}

} // namespace inarow::net
