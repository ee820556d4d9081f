#pragma once

#include "app/client/client.hpp"
#include "app/model/game_controller.hpp"

namespace inarow::net {

/// The name that a room gave the game, which its file keeps, or nothing. It holds no secret.
std::string gameName(const Record& record);
/// How the name of each of a room's games begins.
std::string gameNamePrefix(const QString& room);

/// Makes a GameController follow a room. The window's game is replaced only when it is not already
/// this one, so coming back after a lost connection or a restart carries on the same stored game.
class OnlineGame : public QObject, private Referee {
    Q_OBJECT

public:
    OnlineGame(GameController& controller, Client& client);
    /// Leaves the game in the window, as a local one.
    ~OnlineGame() override;

signals:
    /// The controller has gone on to another game.
    void abandoned();
    void declined(inarow::Seat seat, inarow::Offer::Kind kind);

private:
    Permissions permissions() const override { return {}; }
    std::unique_ptr<Player> remotePlayer() override;
    void propose(Seat seat, Move move) override;
    void offer(Seat seat, Offer::Kind kind) override;
    void answer(Seat seat, bool accepted) override;

    void takeCharge();
    void onAdvanced(const Event& event);
    void onCaughtUp(Milliseconds thinking);
    void adoptGame();
    void adoptMoves();
    void adoptNames();
    void stopClockAt(Milliseconds spent);
    void reportState();
    RefereeState state() const;

    std::string nameInWindow() const { return gameName(controller_.model().record()); }
    std::string nameInRoom() const;

    GameController& controller_;
    Client& client_;
    std::string namePrefix_;
    bool inCharge_ = false;
    /// Whether the window has had the whole history, and now takes each event as it comes.
    bool following_ = false;
};

} // namespace inarow::net
