#pragma once

#include <inarow/position.hpp>

#include <map>

namespace inarow::test {

inline std::vector<Move> legalStones(const Position& position) {
    std::vector<Move> moves;
    for (int row = 0; row < position.spec().height; ++row) {
        for (int column = 0; column < position.spec().width; ++column) {
            if (const Move move = Move::stone({column, row}); position.check(move) == Refusal::None)
                moves.push_back(move);
        }
    }
    return moves;
}

inline std::string keyOf(const Position& position) {
    std::string key;
    for (int row = 0; row < position.spec().height; ++row) {
        for (int column = 0; column < position.spec().width; ++column)
            key += static_cast<char>(position.board().at({column, row}));
    }
    return key;
}

/// Plain minimax over the rules themselves, for one game of two players and one stone a turn.
class Minimax {
public:
    static constexpr int win = 100;

    /// What the move is worth to its player: 0 for a draw, and for a win, `win` less the plies
    /// after it.
    int afterMove(Position& position, Move move) {
        const Colour mover = position.toMove();
        std::ignore = position.play(move);
        int value = 0;
        if (!position.outcome().over()) {
            value = -of(position);
            value -= sign(value);
        } else if (position.outcome().won()) {
            value = position.outcome().winner == mover ? win : -win;
        }
        position.undo();
        return value;
    }

    int of(Position& position) {
        const std::string key = keyOf(position);
        if (const auto known = values_.find(key); known != values_.end())
            return known->second;
        int best = -win;
        for (const Move move : legalStones(position))
            best = std::max(best, afterMove(position, move));
        return values_[key] = best;
    }

    static int sign(int value) { return int{value > 0} - int{value < 0}; }

private:
    std::map<std::string, int> values_;
};

} // namespace inarow::test
