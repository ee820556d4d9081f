#pragma once

#include "engine/ai/computer.hpp"
#include "engine/variants/area.hpp"

namespace inarow::review {

/// Why a move is worth playing. It is read from the position, so it is always true of it.
struct HintReason {
    /// Such as "blocks an open three".
    Message text;
    /// The lines that it speaks of.
    std::vector<Row> rows{};
    /// The empty cells that it speaks of, such as where a four would be completed.
    std::vector<Cell> cells{};
};

/// Advice that can be given in steps: the area, then the move, then the reason.
struct Hint {
    Move move;
    /// It holds the move, which need not be in its middle. The whole board if the move is no stone.
    ai::Area area;
    HintReason reason;
};

/// The first move of a proved win or draw, or else that of chooseMove(). It takes up to the time in
/// the options, so call it on a worker thread. The game must not be over.
Hint hintFor(const Position& position, const ai::SearchOptions& options, std::stop_token stop = {});

/// The hint for a legal move. The seed places its area.
Hint hintAt(const Position& position, Move move, std::uint64_t seed);

/// The most pressing thing that a legal move does.
HintReason reasonFor(const Position& position, Move move);

} // namespace inarow::review
