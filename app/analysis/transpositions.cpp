#include "app/analysis/transpositions.hpp"

#include "engine/record/transformation.hpp"
#include "engine/search/random.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace inarow {
namespace {

std::uint64_t hashOfCell(Cell cell, int what) {
    return search::splitMix64((static_cast<std::uint64_t>(what) * maxSide + cell.row) * maxSide +
                              cell.column);
}

/// One choice of colour is as good as another.
std::uint64_t hashOfStep(Move move) {
    const bool ofColour = move.isChoice() && !move.isOffer() && move.kind() != Move::Kind::Declare;
    const int kind = ofColour ? 0 : static_cast<int>(move.kind());
    return hashOfCell(move.cell(), (kind + 1) * maxPlayers + indexOf(move.seat()));
}

/// The unnumbered moves that still tell this position from others with its stones: those since the
/// last stone, and a number of fifth moves until one is played.
std::vector<Move> stepsInForce(const GameTree& tree, NodeId node) {
    constexpr int fifthMove = 5;
    const int number = tree.moveNumber(node);
    std::vector<Move> steps;
    for (; node != NodeId::Root; node = tree.parent(node)) {
        const Move move = tree.ply(node).move;
        if (move.isNumbered() && number >= fifthMove)
            break;
        if (move.kind() == Move::Kind::Declare ||
            (!move.isNumbered() && tree.moveNumber(node) == number))
            steps.push_back(move);
    }
    return steps;
}

/// A deleted variation keeps its nodes.
bool isInTree(const GameTree& tree, NodeId node) {
    for (; node != NodeId::Root; node = tree.parent(node)) {
        NodeId child = tree.firstChild(tree.parent(node));
        while (child != node && child != NodeId::None)
            child = tree.nextSibling(child);
        if (child == NodeId::None)
            return false;
    }
    return true;
}

/// Gathers what is new to a node.
class TransposedGatherer {
public:
    TransposedGatherer(const GameTree& tree, NodeId node, const Position& position,
                       std::vector<Symmetry> symmetries)
        : tree_(tree), position_(position), symmetries_(std::move(symmetries)) {
        const Notes own = tree.packedNotes(node).unpacked();
        comments_ = {std::string(), own.comment};
        for (const Mark& mark : own.marks)
            marked_.insert(mark.cell);
        for (const NodeId child : tree.children(node))
            moves_.push_back(tree.ply(child).move);
    }

    void add(Transposition other) {
        const std::size_t before = size();
        const GameSpec& spec = position_.spec();
        const Notes notes =
            imageOf(tree_.packedNotes(other.node).unpacked(), {other.symmetry}, spec);
        if (comments_.insert(notes.comment).second)
            found.comment.append(found.comment.empty() ? "" : "\n").append(notes.comment);
        for (const Mark& mark : notes.marks) {
            if (marked_.insert(mark.cell).second)
                found.marks.push_back(mark);
        }
        for (const NodeId child : tree_.children(other.node))
            addMove(imageOf(tree_.ply(child).move, {other.symmetry}, spec));
        if (found.source == NodeId::None && size() != before)
            found.source = other.node;
    }

    TransposedNotes found;

private:
    std::size_t size() const {
        return found.comment.size() + found.marks.size() + found.continuations.size();
    }

    void addMove(Move move) {
        const bool known = std::ranges::any_of(symmetries_, [&](Symmetry symmetry) {
            return std::ranges::count(moves_, imageOf(move, {symmetry}, position_.spec())) > 0;
        });
        if (known || !(move.isNumbered() || move.isOffer()) ||
            position_.check(move) != Refusal::None)
            return;
        moves_.push_back(move);
        found.continuations.push_back(move);
    }

    const GameTree& tree_;
    const Position& position_;
    std::vector<Symmetry> symmetries_;
    std::set<std::string> comments_;
    std::set<Cell> marked_;
    std::vector<Move> moves_;
};

} // namespace

Transpositions::Transpositions(const Record& record, const std::stop_token& stop)
    : spec_(record.spec) {
    for (const Symmetry symmetry : symmetriesOf(spec_)) {
        std::uint64_t hash = hashOfCell({spec_.width, spec_.height}, -spec_.k);
        for (const Stone& stone : record.setup.stones)
            hash += hashOfCell(imageOf(stone.cell, symmetry, spec_), indexOf(stone.colour));
        hashes_.push_back(hash);
    }
    sorted_.reserve(record.tree.size());
    for (std::size_t node = 0; node < record.tree.size() && !stop.stop_requested(); ++node)
        sorted_.push_back(entryOf(record.tree, static_cast<NodeId>(node)));
    std::ranges::sort(sorted_, {},
                      [](const Entry& each) { return std::pair(each.key, each.node); });
}

std::uint64_t Transpositions::keyOf(const GameTree& tree, NodeId node) {
    return entryOf(tree, node).key;
}

std::vector<Symmetry> Transpositions::symmetriesAt(const GameTree& tree, NodeId node) {
    const std::vector<std::uint64_t> hashes = hashesAt(tree, node);
    std::vector<Symmetry> symmetries;
    for (std::size_t index = 0; index < hashes.size(); ++index) {
        if (hashes[index] == hashes.front())
            symmetries.push_back(allSymmetries.at(index));
    }
    return symmetries;
}

std::vector<Transposition> Transpositions::of(const GameTree& tree, NodeId node) {
    for (std::size_t next = sorted_.size() + later_.size(); next < tree.size(); ++next) {
        const Entry entry = entryOf(tree, static_cast<NodeId>(next));
        later_.emplace(entry.key, entry);
    }
    const Entry own = entryOf(tree, node);
    std::vector<Transposition> others;
    const auto add = [&](const Entry& entry) {
        if (entry.node != node && isInTree(tree, entry.node))
            others.push_back({entry.node, compose(entry.symmetry, inverse(own.symmetry))});
    };
    for (auto entry = std::ranges::lower_bound(sorted_, own.key, {}, &Entry::key);
         entry != sorted_.end() && entry->key == own.key; ++entry)
        add(*entry);
    for (auto [entry, end] = later_.equal_range(own.key); entry != end; ++entry)
        add(entry->second);
    std::ranges::sort(others, {}, &Transposition::node);
    return others;
}

// The number of moves tells whose turn it is, which after a pass the stones do not.
Transpositions::Entry Transpositions::entryOf(const GameTree& tree, NodeId node) {
    const std::vector<std::uint64_t> hashes = hashesAt(tree, node);
    const auto least = std::ranges::min_element(hashes);
    return {*least ^ search::splitMix64(~static_cast<std::uint64_t>(tree.moveNumber(node))), node,
            allSymmetries.at(least - hashes.begin())};
}

std::vector<std::uint64_t> Transpositions::hashesAt(const GameTree& tree, NodeId node) {
    seek(tree, node);
    std::vector<std::uint64_t> hashes = hashes_;
    for (const Move step : stepsInForce(tree, node)) {
        for (std::size_t index = 0; index < hashes.size(); ++index)
            hashes[index] += hashOfStep(imageOf(step, {allSymmetries[index]}, spec_));
    }
    return hashes;
}

// A parent's id is the smaller, and a sum can be taken in any order.
void Transpositions::seek(const GameTree& tree, NodeId target) {
    for (NodeId from = std::exchange(node_, target); from != target;) {
        NodeId& lower = from > target ? from : target;
        hashStone(tree.ply(lower), target > from);
        lower = tree.parent(lower);
    }
}

void Transpositions::hashStone(const Ply& ply, bool played) {
    for (std::size_t index = 0; ply.move.isStone() && index < hashes_.size(); ++index) {
        const std::uint64_t hash =
            hashOfCell(imageOf(ply.move.cell(), allSymmetries[index], spec_), indexOf(ply.colour));
        hashes_[index] += played ? hash : 0 - hash;
    }
}

TransposedNotes TransposedNotes::at(const GameTree& tree, NodeId node, const Position& position,
                                    Transpositions& index) {
    const std::vector<Transposition> others = index.of(tree, node);
    if (others.empty())
        return {};
    TransposedGatherer gatherer(tree, node, position, index.symmetriesAt(tree, node));
    for (const Transposition other : others)
        gatherer.add(other);
    return std::move(gatherer.found);
}

} // namespace inarow
