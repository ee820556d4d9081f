#include "engine/ai/solution.hpp"

namespace inarow::ai {

std::string_view valueName(Value value) {
    static constexpr std::array names{"unknown", "loss", "draw", "win"};
    return names.at(static_cast<std::size_t>(value));
}

int turnsIn(Position position, const std::vector<Move>& line, Seat seat) {
    int turns = 0;
    bool midTurn = false;
    for (const Move move : line) {
        const bool own = position.seatToMove() == seat && !move.isChoice();
        turns += int{own && !midTurn};
        midTurn = own;
        if (position.play(move) != Refusal::None)
            return 0;
    }
    return position.outcome().won() ? turns : 0;
}

} // namespace inarow::ai
