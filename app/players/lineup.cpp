#include "app/players/lineup.hpp"

#include "app/players/engine_player.hpp"

#include <random>

namespace inarow {

PlayerFactory lineup(const Settings& settings, std::uint64_t seed, Pace pace) {
    return [&settings, pace, seeds = std::mt19937_64(seed)](
               const Participant& participant) mutable -> std::unique_ptr<Player> {
        if (participant.level == engineLevel)
            return std::make_unique<EnginePlayer>(QString::fromStdString(participant.name),
                                                  settings, pace, seeds());
        if (participant.level > 0)
            return std::make_unique<ComputerPlayer>(std::min(participant.level, topLevel), seeds(),
                                                    pace);
        return nullptr;
    };
}

} // namespace inarow
