#include "app/players/player_factory.hpp"

#include "app/players/engine_player.hpp"

#include <random>

namespace inarow {

PlayerFactory makePlayerFactory(const Settings& settings, std::uint64_t seed, ThinkingTimes times) {
    return [&settings, times, seeds = std::mt19937_64(seed)](
               const Participant& participant) mutable -> std::unique_ptr<Player> {
        if (participant.level == engineLevel)
            return std::make_unique<EnginePlayer>(QString::fromStdString(participant.name),
                                                  settings, times, seeds());
        if (participant.level > 0)
            return std::make_unique<ComputerPlayer>(std::min(participant.level, topLevel), seeds(),
                                                    times);
        return nullptr;
    };
}

} // namespace inarow
