#pragma once

#include "engine/review/review.hpp"

namespace inarow::review {

/// Why a move is blamed. All that it says has been checked on the board, unless it names an added
/// engine as its source.
struct Reason {
    enum class Kind : std::uint8_t {
        Estimate,    ///< No tactic is known, only the change in chances.
        Foul,        ///< The move is one, under Renju.
        OwnRow,      ///< The move completes a row, in a misère game.
        MissedWin,   ///< The line is played in place of the move.
        OpenRow,     ///< From here on the line follows the move. It completes a row at once.
        OpenThree,   ///< Its first stone makes an open four.
        Fork,        ///< Its first stone threatens to win in two places.
        FourThree,   ///< Its first stone makes a four and an open three.
        DoubleThree, ///< Its first stone makes two open threes.
        ForcedLoss,
    };

    Kind kind = Kind::Estimate;
    /// Such as "left an open three unblocked".
    Message text{};
    /// The lines of stones that it speaks of.
    std::vector<Row> rows{};
    /// Play that ends in the win it speaks of, or nothing. An added engine's may stop short.
    Line line{};

    bool lineReplacesMove() const { return kind == Kind::MissedWin; }
};

/// Whether a blamed move is to be told of as the win that it missed. If it also allowed a win that
/// is quicker, that is the lesson.
bool isAMissedWin(Position position, const Evaluation& before, const Evaluation& after);

/// Explains a blamed move from this position, which is left as it was.
Reason explain(Position& position, Move move, const Evaluation& before, const Step& step);

} // namespace inarow::review
