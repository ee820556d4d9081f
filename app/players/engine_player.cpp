#include "app/players/engine_player.hpp"

namespace inarow {

EnginePlayer::EnginePlayer(QString name, const Settings& settings, ThinkingTimes times,
                           std::uint64_t seed)
    : name_(std::move(name)), settings_(settings), times_(times), standIn_(topLevel, seed, times) {
    connect(&standIn_, &Player::moved, this, &Player::moved);
    connect(&standIn_, &Player::failed, this, &Player::failed);
    soon_.setSingleShot(true);
}

void EnginePlayer::useProgram(const QString& program) {
    if (engine_ && program == program_)
        return;
    program_ = program;
    engine_ = std::make_unique<ExternalEngine>(program);
    connect(engine_.get(), &ExternalEngine::moved, this,
            [this](Move move) { emit moved(ticket_, move); });
    connect(engine_.get(), &ExternalEngine::declined, this, &EnginePlayer::askComputer);
    connect(engine_.get(), &ExternalEngine::failed, this,
            [this](const QString& message) { emit failed(ticket_, tr("%1.").arg(message)); });
}

void EnginePlayer::askForMove(const Request& request) {
    cancel();
    ticket_ = request.ticket;
    const auto entry = std::ranges::find(settings_->engines, name_, &EngineEntry::name);
    if (entry == settings_->engines.end()) {
        answerSoon([this] { emit failed(ticket_, tr("Add this engine under Edit, Engines.")); });
        return;
    }
    useProgram(entry->program);
    engine_->setResources({entry->threads, entry->megabytes});
    gomocup::TimeLimits limits{.turn = timeAllowed(request, times_.thinking),
                               .startCounts = request.clock.kind != TimeControl::Kind::None};
    if (request.clock.kind == TimeControl::Kind::Total)
        limits.left = request.remaining;
    position_ = request.position;
    clock_ = request.clock;
    remaining_ = request.remaining;
    asked_.start();
    engine_->requestMove(request.position, limits);
}

void EnginePlayer::askComputer() {
    const Milliseconds left = std::max(remaining_ - Milliseconds(asked_.elapsed()), Milliseconds{});
    standIn_.askForMove({ticket_, position_, position_.seatToMove(), clock_, left});
}

void EnginePlayer::askForDraw(const Request& request) {
    cancel();
    answerSoon([this, ticket = request.ticket] { emit answeredDraw(ticket, false); });
}

void EnginePlayer::cancel() {
    if (engine_)
        engine_->cancel();
    standIn_.cancel();
    soon_.stop();
}

void EnginePlayer::answerSoon(std::function<void()> answer) {
    soon_.disconnect(this);
    connect(&soon_, &QTimer::timeout, this, std::move(answer));
    soon_.start(0);
}

} // namespace inarow
