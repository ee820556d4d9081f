#pragma once

#include "engine/search/score.hpp"

#include <inarow/position.hpp>

namespace inarow::trainer {

/// The rule sets that the network learns.
inline constexpr std::array<std::string_view, 5> learnedRules{"freestyle", "standard", "renju",
                                                              "caro", "caro-overline"};

/// Those that share a set of weights.
enum class Family : std::uint8_t { Five, Caro };

/// One of learnedRules, on a square board with a free opening.
GameSpec learnedSpec(int rules, int size);

/// A game of the computer against itself, with what it thought of each position. It stops where
/// the result is plain.
struct SelfPlayGame {
    struct Ply {
        Cell played;
        /// The search's choice. Nothing, in the opening, which is not searched.
        std::optional<Cell> best{};
        search::Score score = 0;

        friend bool operator==(const Ply&, const Ply&) = default;
    };

    /// An index into learnedRules.
    int rules = 0;
    int size = 15;
    /// 1 if Black won, -1 if White did, and 0 for a draw.
    int result = 0;
    std::vector<Ply> plies{};

    friend bool operator==(const SelfPlayGame&, const SelfPlayGame&) = default;
};

/// The rules, the size and the result, and then three numbers for each ply. Cells are counted along
/// the rows, and -1 is none.
std::string toLine(const SelfPlayGame& game);
/// Nothing, unless the line is a legal game as toLine() writes one.
std::optional<SelfPlayGame> gameFrom(const std::string& line);

} // namespace inarow::trainer
