#pragma once

#include "engine/nnue/network.hpp"

namespace inarow::ai {

/// Runs the network on a game as it is played and taken back. Points are those of the Grid.
///
/// Moves are only noted, and the network catches up when it is asked something. So a position that
/// the search settles without an opinion costs nothing here.
class NnueEvaluator {
public:
    /// The network must outlive it.
    NnueEvaluator(const Network& network, const Grid& grid, const Board& board, Colour toMove);

    /// A negative point is a pass.
    void play(int point) { line_.push_back(point); }
    void undo() {
        line_.pop_back();
        agreed_ = std::min(agreed_, line_.size());
    }

    /// On Network::scoreScale.
    struct Value {
        /// For the side on move.
        int score;
        /// How far search and further play are expected to move it, short of a decided game.
        int uncertainty;
    };
    Value value();
    /// The policy of each empty point for the side on move, on Network::policyScale.
    void policy(std::span<const int> points, std::span<std::int32_t> policies);

private:
    int moverAt(std::size_t ply) const { return firstMover_ ^ static_cast<int>(ply & 1); }
    void shift(int point, int side, bool placed);
    void update();
    void forward();
    void passMessages();
    void keepNear(std::vector<int>& list, int pointShift) const;

    const Network& network_;
    int firstMover_;
    std::vector<int> line_;
    /// The moves that the numbers below reflect. The first `agreed_` are also those of the line.
    std::vector<int> applied_;
    std::size_t agreed_ = 0;

    LineCodeBoard board_;
    WindowCodeBoard windows_;
    /// Of each point.
    std::vector<Cell> cells_;
    /// The corners of the rectangle in which stones have come or gone since messages were passed.
    std::optional<std::pair<Cell, Cell>> changed_;
    std::array<SideView, 2> views_;
    /// The first hidden layer, and then room for the second.
    std::array<std::int16_t, 2 * Weights::hiddenUnits> hidden_{};
    // Kept only to spare allocations.
    std::vector<int> duePoints_;
    std::vector<int> dueWindows_;
};

} // namespace inarow::ai
