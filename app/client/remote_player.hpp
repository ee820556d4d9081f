#pragma once

#include "app/client/client.hpp"

namespace inarow::net {

/// Someone at another window. It answers with what the room says that seat did.
class RemotePlayer : public Player {
    Q_OBJECT

public:
    explicit RemotePlayer(const Client& client);

    void askForMove(const Request& request) override;
    void cancel() override;

private:
    Seat seat_ = Seat::First;
    std::optional<Ticket> ticket_;
};

} // namespace inarow::net
