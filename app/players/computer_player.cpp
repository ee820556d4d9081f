#include "app/players/computer_player.hpp"

#include "app/model/settings.hpp"
#include "engine/ai/computer.hpp"

namespace inarow {

static_assert(topLevel == ai::maxLevel);

Milliseconds timeAllowed(const Request& request, Milliseconds wanted) {
    switch (request.clock.kind) {
    case TimeControl::Kind::PerMove:
        return std::min(wanted, ai::timeWithinTurn(request.position, request.remaining));
    case TimeControl::Kind::Total:
        return std::min(
            wanted, ai::timeForMove(request.position, request.remaining, request.clock.increment));
    case TimeControl::Kind::None:
        break;
    }
    return wanted;
}

ComputerPlayer::ComputerPlayer(int level, std::uint64_t seed, ThinkingTimes times)
    : level_(level), seed_(seed), times_(times) {
    connect(&job_, &BackgroundJob::failed, this,
            [this](const QString& reason) { emit failed(ticket_, reason); });
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &ComputerPlayer::answerIfDue);
}

void ComputerPlayer::askForMove(const Request& request) {
    cancel();
    ticket_ = request.ticket;
    // Below the top level nodes are the limit, so that a slow machine plays no worse.
    const bool timed = request.clock.kind != TimeControl::Kind::None;
    const Milliseconds wanted =
        level_ == topLevel && !timed ? times_.thinking : 10 * times_.thinking;
    const ai::SearchOptions options{.level = level_,
                                    .time = timeAllowed(request, wanted),
                                    .seed = seed_ +
                                            static_cast<std::uint64_t>(request.position.plies()),
                                    .threads = ai::spareThreads()};
    pause_.start(std::min(times_.pause, options.time));
    job_.start([this, position = request.position, options](const auto& stop, const auto& post) {
        post([this, move = ai::chooseMove(position, options, stop).move] {
            found_ = move;
            answerIfDue();
        });
    });
}

void ComputerPlayer::askForDraw(const Request& request) {
    cancel();
    ticket_ = request.ticket;
    const ai::SearchOptions options{
        .level = level_, .time = timeAllowed(request, times_.thinking) / 4, .seed = seed_};
    job_.start([this, position = request.position, seat = request.seat, ticket = request.ticket,
                options](const auto& stop, const auto& post) {
        post([this, ticket, accepted = ai::acceptsDraw(position, seat, options, stop)] {
            emit answeredDraw(ticket, accepted);
        });
    });
}

void ComputerPlayer::cancel() {
    job_.cancel();
    pause_.stop();
    found_.reset();
}

void ComputerPlayer::hurry() {
    job_.hurry();
    if (pause_.isActive())
        pause_.start(0);
}

void ComputerPlayer::answerIfDue() {
    if (found_ && !pause_.isActive())
        emit moved(ticket_, *std::exchange(found_, {}));
}

} // namespace inarow
