#pragma once

#include "app/model/game_controller.hpp"
#include "tests/support/games.hpp"

namespace inarow::test {

/// A player that answers only when the test says so, and even after it was told not to.
class ScriptedPlayer : public Player {
public:
    void askForMove(const Request& request) override { note(request); }
    void askForDraw(const Request& request) override { note(request); }
    void cancel() override { waiting = false; }
    void hurry() override { hurried = true; }
    bool canHurry() const override { return true; }

    void answer(const QString& name) { emit moved(ticket, parseMove(name.toStdString()).value()); }

    Ticket ticket{};
    bool waiting = false;
    bool hurried = false;

private:
    void note(const Request& request) {
        ticket = request.ticket;
        waiting = true;
    }
};

/// A match whose time stands still until it is moved on. Seats with a level get a ScriptedPlayer.
struct Table {
    Milliseconds now{};
    /// The last one seated.
    ScriptedPlayer* computer = nullptr;
    GameModel model;
    GameController controller{model,
                              [this](const Participant& participant) { return seat(participant); },
                              [this] { return now; }};

    explicit Table(Record record = {}) { controller.start(std::move(record)); }

    /// People's moves, such as "h8 i9 black".
    void play(const QString& moves) {
        for (const QString& name : moves.split(' ', Qt::SkipEmptyParts))
            controller.submit(parseMove(name.toStdString()).value());
    }
    void wait(Milliseconds time) {
        now += time;
        controller.clock().poll();
    }
    QString played() const { return movesTo(model.tree(), model.game().head()); }
    QString viewed() const { return movesTo(model.tree(), model.viewedNode()); }

private:
    std::unique_ptr<Player> seat(const Participant& participant) {
        if (participant.level == 0)
            return nullptr;
        auto player = std::make_unique<ScriptedPlayer>();
        computer = player.get();
        return player;
    }
};

inline Record againstComputer(const GameSpec& spec = {}, Seat computer = Seat::Second) {
    Record record{.spec = spec};
    record.participants.at(indexOf(computer)).level = 1;
    return record;
}

} // namespace inarow::test
