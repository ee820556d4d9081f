#pragma once

#include "app/model/referee.hpp"

namespace inarow {

class GameController;

/// The referee of a game that is all at this window. Its word comes at once, and only a draw needs
/// the consent of the others.
class LocalReferee : public QObject, public Referee {
    Q_OBJECT

public:
    explicit LocalReferee(GameController& controller) : controller_(controller) {}

    Permissions permissions() const override;
    std::unique_ptr<Player> remotePlayer() override { return nullptr; }
    void propose(Seat seat, Move move) override;
    void offer(Seat seat, Offer::Kind kind) override;
    void answer(Seat seat, bool accepted) override;

signals:
    void declined(inarow::Seat seat);

private:
    void passOn(const Offer& offer);
    NodeId beforeLastHumanMove() const;

    GameController& controller_;
};

} // namespace inarow
