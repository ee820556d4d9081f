#pragma once

#include <inarow/move.hpp>
#include <inarow/notes.hpp>
#include <inarow/shared_vector.hpp>

#include <chrono>

namespace inarow {

/// A node of a GameTree. Ids never change, and a node's id is greater than its parent's.
enum class NodeId : std::uint32_t { Root = 0, None = 0xFFFFFFFF };

using Milliseconds = std::chrono::milliseconds;

/// A move as it was played.
struct Ply {
    Move move;
    Seat seat = Seat::First;
    Colour colour = Colour::None;
    /// Whether another seat acts next.
    bool endsTurn = true;
    /// How long the seat on move had been thinking.
    std::chrono::duration<std::int32_t, std::milli> spent{};

    friend bool operator==(const Ply&, const Ply&) = default;
};

/// Every line of a game. The root holds no move, and first children make the main line.
/// It stores moves and does not judge them: Cursor does. Copies are cheap and independent.
class GameTree {
public:
    GameTree();

    /// The number of nodes, with the root.
    std::size_t size() const { return nodes_.size(); }

    const Ply& ply(NodeId node) const { return at(node).ply; }
    /// The stones and passes from the root up to and including this node.
    int moveNumber(NodeId node) const { return at(node).moveNumber; }
    const Notes& notes(NodeId node) const { return packedNotes(node).view(); }
    /// For a walk over a large tree, since notes() keeps all that it unpacks.
    const PackedNotes& packedNotes(NodeId node) const { return notes_[at(node).notes]; }

    NodeId parent(NodeId node) const { return at(node).parent; }
    NodeId firstChild(NodeId node) const { return at(node).firstChild; }
    NodeId nextSibling(NodeId node) const { return at(node).nextSibling; }
    std::vector<NodeId> children(NodeId node) const;
    NodeId childWith(NodeId node, Move move) const;

    /// The nodes after the root, down to this one.
    std::vector<NodeId> pathTo(NodeId node) const;
    /// Where first children lead from this node.
    NodeId endOfLine(NodeId node = NodeId::Root) const;
    /// The next node in depth-first order, or NodeId::None after the last.
    NodeId following(NodeId node) const;

    /// Adds a last child.
    NodeId append(NodeId parent, const Ply& ply);
    void setSpent(NodeId node, Milliseconds spent);
    void setNotes(NodeId node, const Notes& notes);
    /// The reference lasts until the tree is next changed or copied.
    PackedNotes& editNotes(NodeId node);
    /// Makes the node its parent's first child.
    void promote(NodeId node);
    /// Takes a node other than the root from its parent's children, and returns its place among
    /// them. It and all below it keep their ids, and still count in size().
    int detach(NodeId node);
    /// Puts a detached node back, at that place or else last.
    void attach(NodeId node, int place);

private:
    struct Node {
        Ply ply;
        int moveNumber = 0;
        std::uint32_t notes = 0;
        NodeId parent = NodeId::None;
        NodeId firstChild = NodeId::None;
        NodeId lastChild = NodeId::None;
        NodeId nextSibling = NodeId::None;
    };

    const Node& at(NodeId node) const { return nodes_[static_cast<std::size_t>(node)]; }
    Node& edit(NodeId node) { return nodes_.edit(static_cast<std::size_t>(node)); }

    void link(NodeId parent, const std::vector<NodeId>& children);

    detail::SharedVector<Node> nodes_;
    /// The first entry is empty, and stands for every node with no notes.
    detail::SharedVector<PackedNotes> notes_;
};

} // namespace inarow
