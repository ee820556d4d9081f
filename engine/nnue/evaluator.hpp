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

    /// For the side on move, on Network::scoreScale.
    int value();
    /// The policy of each empty point for the side on move, on Network::policyScale.
    void policy(std::span<const int> points, std::span<std::int32_t> policies);

private:
    int moverAt(std::size_t ply) const { return firstMover_ ^ static_cast<int>(ply & 1); }
    void place(int point, int side);
    void remove(int point, int side);
    void update();
    void forward();

    const Network& network_;
    int firstMover_;
    std::vector<int> line_;
    /// The moves that the numbers below reflect. The first `agreed_` are also those of the line.
    std::vector<int> applied_;
    std::size_t agreed_ = 0;

    LineCodeBoard board_;
    std::vector<Features> accumulator_;
    std::array<std::int32_t, Weights::channels> pool_{};
    std::array<std::int32_t, Weights::hiddenUnits> hidden_{};
};

} // namespace inarow::ai
