#pragma once

#include "engine/rules/symmetry.hpp"

#include <inarow/record.hpp>

#include <stop_token>
#include <unordered_map>

namespace inarow {

/// A node that holds the same position as another, and the symmetry that takes its board there.
struct Transposition {
    NodeId node;
    Symmetry symmetry;
};

/// Finds the nodes of a tree that hold one position, by any order of moves, rotation or mirror.
/// As with a Cursor, every call must be given the same tree, or a later state of it.
class Transpositions {
public:
    /// This reads the whole tree. Once stopped, the index is of no use.
    explicit Transpositions(const Record& record, const std::stop_token& stop = {});

    /// The same for all such nodes, in any tree. Files keep it, so it must not change.
    std::uint64_t keyOf(const GameTree& tree, NodeId node);
    /// Those that leave the node's position as it is, the identity first.
    std::vector<Symmetry> symmetriesAt(const GameTree& tree, NodeId node);
    /// The other nodes, the oldest first.
    std::vector<Transposition> of(const GameTree& tree, NodeId node);

private:
    struct Entry {
        std::uint64_t key;
        NodeId node;
        /// It takes the node's board to the image that has the least hash.
        Symmetry symmetry;
    };

    Entry entryOf(const GameTree& tree, NodeId node);
    /// Of the position, under each symmetry.
    std::vector<std::uint64_t> hashesAt(const GameTree& tree, NodeId node);
    void seek(const GameTree& tree, NodeId target);
    void hashStone(const Ply& ply, bool played);

    GameSpec spec_;
    /// Of the stones at node_, under each symmetry.
    std::vector<std::uint64_t> hashes_;
    NodeId node_ = NodeId::Root;
    /// By key, then node.
    std::vector<Entry> sorted_;
    /// The nodes that were added since.
    std::unordered_multimap<std::uint64_t, Entry> later_;
};

/// What a tree says of a position at its other nodes, turned to suit this one, less what this one
/// says itself.
struct TransposedNotes {
    std::string comment{};
    std::vector<Mark> marks{};
    std::vector<Move> continuations{};
    /// The first of those nodes to add something, if any did.
    NodeId source = NodeId::None;

    /// The position is the node's.
    static TransposedNotes at(const GameTree& tree, NodeId node, const Position& position,
                              Transpositions& index);

    friend bool operator==(const TransposedNotes&, const TransposedNotes&) = default;
};

} // namespace inarow
