#include "engine_player.hpp"

namespace inarow {

EnginePlayer::EnginePlayer(const QString& program, Pace pace)
    : engine_(program), known_(!program.isEmpty()), pace_(pace) {
    soon_.setSingleShot(true);
    connect(&engine_, &ExternalEngine::moved, this,
            [this](Move move) { emit moved(ticket_, move); });
    connect(&engine_, &ExternalEngine::failed, this,
            [this](const QString& message) { emit failed(ticket_, tr("%1.").arg(message)); });
}

void EnginePlayer::askForMove(const Request& request) {
    cancel();
    ticket_ = request.ticket;
    if (!known_) {
        answerSoon([this] { emit failed(ticket_, tr("Add this engine under Edit, Engines.")); });
        return;
    }
    protocol::Allowance allowance{.turn = timeAllowed(request, pace_.thinking)};
    if (request.clock.kind == TimeControl::Kind::Total)
        allowance.left = request.remaining;
    engine_.requestMove(request.position, allowance);
}

void EnginePlayer::askForDraw(const Request& request) {
    cancel();
    answerSoon([this, ticket = request.ticket] { emit answeredDraw(ticket, false); });
}

void EnginePlayer::cancel() {
    engine_.cancel();
    soon_.stop();
}

void EnginePlayer::answerSoon(std::function<void()> answer) {
    soon_.disconnect(this);
    connect(&soon_, &QTimer::timeout, this, std::move(answer));
    soon_.start(0);
}

} // namespace inarow
