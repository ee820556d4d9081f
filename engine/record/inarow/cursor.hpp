#pragma once

#include <inarow/game_tree.hpp>
#include <inarow/position.hpp>

namespace inarow {

/// A place in a GameTree, with the position that the moves down to it lead to.
/// Every call must be given the same tree, or a later state of it.
class Cursor {
public:
    /// Starts at the root. Throws as Position does.
    explicit Cursor(const GameSpec& spec = {}, const Setup& setup = {}) : position_(spec, setup) {}

    NodeId node() const { return node_; }
    const Position& position() const { return position_; }

    /// Goes to any node, at a cost that follows the distance to it.
    /// Throws std::invalid_argument if the tree has no such node, or at a move that cannot be
    /// played.
    void seek(const GameTree& tree, NodeId target);

    /// Plays the move and adds it to the tree as a last child, or says why not.
    [[nodiscard]] Refusal append(GameTree& tree, Move move, Judging judging,
                                 Milliseconds spent = {});

private:
    Position position_;
    NodeId node_ = NodeId::Root;
};

} // namespace inarow
