#include "app/miner/plan.hpp"

#include <inarow/rule_sets.hpp>

#include <utility>

namespace inarow::miner {

std::optional<Plan> planFor(std::string_view rules) {
    constexpr puzzles::Kind win = puzzles::Kind::Win;
    constexpr puzzles::Kind defend = puzzles::Kind::Defend;
    constexpr puzzles::Kind foul = puzzles::Kind::Foul;
    using enum puzzles::Theme;
    const auto plan = [&](std::uint64_t seed, int games, std::vector<Quota> quotas) {
        return Plan{ruleSetNamed(rules).value(), std::move(quotas), games, seed};
    };
    // clang-format off
    if (rules == "freestyle")
        return plan(1, 1500, {{win, 2, 2, 12, DoubleFour},
                             {win, 1, 1, 30}, {win, 2, 2, 70}, {win, 3, 3, 130}, {win, 4, 4, 110},
                             {win, 5, 5, 70}, {win, 6, 12, 60},
                             {defend, 1, 1, 25}, {defend, 2, 6, 45}});
    if (rules == "standard")
        return plan(2, 500, {{win, 1, 1, 15}, {win, 2, 2, 35}, {win, 3, 3, 80}, {win, 4, 4, 70},
                             {win, 5, 5, 45}, {win, 6, 12, 30},
                             {defend, 1, 1, 10}, {defend, 2, 6, 25}});
    if (rules == "renju")
        return plan(3, 4000, {{foul, 2, 12, 12, OverlineFoul}, {foul, 2, 12, 20, DoubleFourFoul},
                              {win, 1, 1, 10}, {win, 2, 2, 30}, {win, 3, 3, 70}, {win, 4, 4, 60},
                              {win, 5, 5, 40}, {win, 6, 12, 30}, {foul, 2, 12, 120},
                              {defend, 1, 1, 10}, {defend, 2, 6, 25}});
    if (rules == "gravity")
        return plan(4, 2000, {{win, 1, 1, 40}, {win, 2, 2, 100}, {win, 3, 3, 100}, {win, 4, 4, 90},
                              {win, 5, 5, 60}, {win, 6, 7, 45}, {win, 8, 9, 25},
                              {defend, 1, 1, 30}, {defend, 2, 4, 40}, {defend, 5, 9, 50}});
    if (rules == "connect6")
        return plan(5, 1200, {{win, 1, 1, 30}, {win, 2, 2, 110}, {win, 3, 3, 110},
                              {defend, 2, 9, 25}});
    // clang-format on
    return std::nullopt;
}

} // namespace inarow::miner
