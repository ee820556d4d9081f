#pragma once

#include <inarow/game_tree.hpp>

#include <optional>

namespace inarow {

/// A stretch of one line, whose moves are numbered on the board.
struct Diagram {
    /// With none, it shows the start.
    std::vector<NodeId> moves{};
    /// The diagram that it goes on from, or that has the move which its first move replaces.
    std::optional<std::size_t> origin{};
    /// Whether it is the first of a variation.
    bool branches = false;
    bool inVariation = false;

    NodeId last() const { return moves.empty() ? NodeId::Root : moves.back(); }
    /// Those of its last position, and a letter on each offered fifth move that was not kept.
    std::vector<Mark> marks(const GameTree& tree) const;
};

/// A game, cut into diagrams that are easy to read. Each is followed by its variations.
struct Diagrams {
    static constexpr int mostMoves = 40;
    /// The variations are left out if they would make more than this, and the line is refused.
    static constexpr std::size_t limit = 300;

    /// Of the line down to a node.
    static Diagrams of(const GameTree& tree, NodeId end, bool withVariations);

    /// Empty if the line is too long.
    std::vector<Diagram> all{};
    bool variationsLeftOut = false;
};

} // namespace inarow
