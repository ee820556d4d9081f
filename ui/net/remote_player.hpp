#pragma once

#include "guest.hpp"

namespace inarow::net {

/// Someone at another window. It answers with what the room says that seat did.
class RemotePlayer : public Player {
    Q_OBJECT

public:
    explicit RemotePlayer(const Guest& guest);

    void askForMove(const Request& request) override;
    void askForDraw(const Request& request) override;
    void cancel() override;

private:
    Seat seat_ = Seat::First;
    std::optional<Ticket> moveTicket_;
    std::optional<Ticket> drawTicket_;
};

} // namespace inarow::net
