#pragma once

#include "engine/search/option.hpp"

#include <array>
#include <span>

namespace inarow::search {

/// Which moves have lately refuted others, anywhere in the search. It corrects a game's ranking by
/// what is true of this position in particular.
class MoveHistory {
public:
    /// To add to a move's rank.
    int bonus(int side, Action action) const { return merits_[indexOf(side, action)] / 64; }

    /// The last of the moves tried was the first to be good enough.
    void learn(int side, std::span<const Option> tried, int depth) {
        const int change = std::clamp(depth, 16, 1024) * 5 / 8;
        for (const Option& option : tried) {
            int& merit = merits_[indexOf(side, option.action)];
            // The last term lets old lessons fade, and keeps a merit within its limit.
            merit += (&option == &tried.back() ? change : -change) - merit * change / limit;
        }
    }

private:
    static constexpr int limit = 4096;
    static constexpr unsigned size = 2048;

    /// On a very large board some moves share a place, which does little harm.
    static unsigned indexOf(int side, Action action) { return (2U * action + side) % size; }

    std::array<int, size> merits_{};
};

} // namespace inarow::search
