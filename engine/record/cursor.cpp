#include <inarow/cursor.hpp>

#include <stdexcept>

namespace inarow {

void Cursor::seek(const GameTree& tree, NodeId target) {
    if (static_cast<std::size_t>(target) >= tree.size())
        throw std::invalid_argument("the game has no such move");
    // A parent's id is the smaller, so raising the greater of the two ends at their common
    // ancestor.
    std::vector<NodeId> descent;
    while (node_ != target) {
        if (node_ > target) {
            position_.undo();
            node_ = tree.parent(node_);
        } else {
            descent.push_back(target);
            target = tree.parent(target);
        }
    }
    for (; !descent.empty(); descent.pop_back()) {
        const Move move = tree.ply(descent.back()).move;
        if (const Refusal refusal = position_.play(move, Judging::Record); refusal != Refusal::None)
            throw std::invalid_argument(describe(refusal, move).text());
        node_ = descent.back();
    }
}

Refusal Cursor::append(GameTree& tree, Move move, Judging judging, Milliseconds spent) {
    const Seat onMove = position_.seatToMove();
    const Colour stone = position_.toMove();
    if (const Refusal refusal = position_.play(move, judging); refusal != Refusal::None)
        return refusal;

    const Seat seat = move.isDeparture() ? move.seat() : onMove;
    node_ = tree.append(node_, {.move = move,
                                .seat = seat,
                                .colour = move.isNumbered() ? stone : position_.colourOf(seat),
                                .endsTurn = position_.seatToMove() != onMove});
    tree.setSpent(node_, spent);
    return Refusal::None;
}

} // namespace inarow
