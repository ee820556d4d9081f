#include "app/client/online_game.hpp"

#include "app/client/remote_player.hpp"
#include "app/net/secrets.hpp"

#include <QDate>

namespace inarow::net {
namespace {

/// Game files keep it as they do any property.
constexpr const char* gameNameProperty = "ONLINE";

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

OnlineGame::OnlineGame(GameController& controller, Client& client)
    : controller_(controller), client_(client),
      namePrefix_(gameNamePrefix(client.invitation().room)) {
    connect(&client, &Client::played, this, [this](const Ply& ply) {
        if (following_)
            stopClockAt(ply.spent);
    });
    connect(&client, &Client::advanced, this, &OnlineGame::onAdvanced);
    connect(&client, &Client::caughtUp, this, &OnlineGame::onCaughtUp);
    connect(&client, &Client::changed, this, &OnlineGame::reportState);
    connect(&controller, &GameController::refereeDismissed, this, [this] {
        client_.disconnect(this);
        inCharge_ = false;
        emit abandoned();
    });
    if (nameInWindow().starts_with(namePrefix_))
        takeCharge();
}

OnlineGame::~OnlineGame() {
    controller_.disconnect(this);
    if (inCharge_)
        controller_.setReferee(nullptr);
}

std::unique_ptr<Player> OnlineGame::remotePlayer() {
    return std::make_unique<RemotePlayer>(client_);
}

void OnlineGame::propose(Seat seat, Move move) {
    client_.ask({.player = client_.roomState()->playerAt(seat), .move = move});
}

void OnlineGame::offer(Seat seat, Offer::Kind kind) {
    client_.ask(
        {.kind = Event::Kind::Offer, .player = client_.roomState()->playerAt(seat), .what = kind});
}

void OnlineGame::answer(Seat seat, bool accepted) {
    if (const std::optional<Offer>& offer = client_.roomState()->offer())
        client_.ask({.kind = accepted ? Event::Kind::Accept : Event::Kind::Decline,
                     .player = client_.roomState()->playerAt(seat),
                     .what = offer->kind});
}

void OnlineGame::takeCharge() {
    if (!std::exchange(inCharge_, true))
        controller_.setReferee(this, state());
}

void OnlineGame::onAdvanced(const Event& event) {
    const Game& truth = client_.roomState()->game();
    const Position& shown = controller_.model().live();
    if (!following_) {
        // The window's game may have ended, and a rematch begun, while the program was closed.
        if (inCharge_ && truth.position().outcome().over() && nameInWindow() == nameInRoom())
            adoptGame();
    } else if (event.kind == Event::Kind::Accept) {
        adoptGame();
    } else if (event.kind == Event::Kind::Sit) {
        adoptNames();
    } else if (event.kind == Event::Kind::Decline) {
        emit declined(client_.roomState()->seatOf(event.player), event.what);
    } else if (shown.plies() < truth.position().plies()) { // No RemotePlayer brought this one.
        controller_.follow(truth.tree().ply(truth.head()).move);
    }
}

void OnlineGame::onCaughtUp(Milliseconds thinking) {
    if (!std::exchange(following_, true)) {
        takeCharge();
        adoptGame();
    }
    reportState();
    controller_.clock().setThinking(thinking);
}

void OnlineGame::adoptGame() {
    const Record& shown = controller_.model().record();
    Record record = client_.roomState()->game().record();
    if (nameInWindow() == nameInRoom() && shown.spec == record.spec &&
        shown.setup == record.setup && shown.clock == record.clock) {
        adoptNames();
        adoptMoves();
        return;
    }
    record.date = QDate::currentDate().toString(Qt::ISODate).toStdString();
    record.tree.setNotes(NodeId::Root, {.properties = {{gameNameProperty, {nameInRoom()}}}});
    controller_.follow(Game(std::move(record)), state());
}

void OnlineGame::adoptMoves() {
    const GameTree& truth = client_.roomState()->game().tree();
    const GameTree& shown = controller_.model().tree();
    const std::vector<NodeId> wanted = truth.pathTo(client_.roomState()->game().head());
    const std::vector<NodeId> had = shown.pathTo(controller_.model().game().head());
    const auto [missing, extra] = std::ranges::mismatch(
        wanted, had, [&](NodeId a, NodeId b) { return truth.ply(a).move == shown.ply(b).move; });
    if (extra != had.end())
        controller_.follow(shown.parent(*extra));
    for (auto node = missing; node != wanted.end(); ++node) {
        stopClockAt(truth.ply(*node).spent);
        controller_.follow(truth.ply(*node).move);
    }
}

void OnlineGame::adoptNames() {
    const Record& truth = client_.roomState()->game().record();
    for (int index = 0; index < truth.spec.players; ++index) {
        if (controller_.model().record().participants.at(index) != truth.participants.at(index))
            controller_.setParticipant(seatAt(index), truth.participants.at(index));
    }
}

// The controller charges a move with what its own clock shows, so that must be the room's figure.
void OnlineGame::stopClockAt(Milliseconds spent) {
    controller_.clock().setRunning(false);
    controller_.clock().setThinking(spent);
}

void OnlineGame::reportState() {
    if (!following_)
        return;
    const RoomState& roomState = *client_.roomState();
    const RefereeState now = state();
    controller_.follow(now);
    controller_.setHintsAllowed(client_.players().none() || roomState.settings().advice ||
                                roomState.game().position().outcome().over());

    // A computer has a mind of its own only about draws.
    if (now.open && now.offer && now.offer->kind != Offer::Kind::Draw &&
        controller_.presence(now.offer->to) == Presence::Here &&
        !controller_.isHuman(now.offer->to))
        answer(now.offer->to, true);
}

RefereeState OnlineGame::state() const {
    RefereeState now;
    now.seats.fill(Presence::Connected);
    const RoomState* const roomState = client_.roomState();
    if (!following_)
        return now;
    const bool inRoom = client_.state() == Client::State::InRoom;
    for (int player = 0; player < roomState->settings().game.spec.players; ++player) {
        Presence& presence = now.seats.at(indexOf(roomState->seatOf(player)));
        if (client_.players()[player])
            presence = Presence::Here;
        else if (roomState->vacant()[player])
            presence = Presence::Empty;
        else if (inRoom && !client_.attendance().present[player])
            presence = Presence::Away;
    }
    now.open = inRoom && roomState->vacant().none() && !client_.waiting();
    now.offer = roomState->offer();
    return now;
}

std::string OnlineGame::nameInRoom() const {
    return namePrefix_ + std::to_string(client_.roomState()->rematches() + 1);
}

} // namespace inarow::net
