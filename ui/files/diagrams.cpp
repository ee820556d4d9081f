#include "ui/files/diagrams.hpp"

#include <algorithm>

namespace inarow {
namespace {

/// The comments and marks of a diagram's last position, which swaps and resignations leave as it
/// is.
Notes lastNotes(const GameTree& tree, const Diagram& diagram) {
    Notes all;
    for (NodeId node = diagram.last();; node = tree.parent(node)) {
        const Notes notes = tree.packedNotes(node).unpacked();
        all.comment += notes.comment;
        all.marks.insert(all.marks.end(), notes.marks.begin(), notes.marks.end());
        if (node == NodeId::Root || tree.ply(node).move.isNumbered() ||
            node == diagram.moves.front())
            return all;
    }
}

class DiagramCutter {
public:
    DiagramCutter(const GameTree& tree, bool withVariations)
        : tree_(tree), withVariations_(withVariations) {}

    /// Nothing past the limit, which also bounds the recursion.
    std::vector<Diagram> cut(NodeId end) && {
        if (end == NodeId::Root || !tree_.packedNotes(NodeId::Root).unpacked().marks.empty())
            diagrams_.emplace_back();
        addLine(tree_.pathTo(end), {});
        return isFull() ? std::vector<Diagram>() : std::move(diagrams_);
    }

private:
    bool isFull() const { return diagrams_.size() > Diagrams::limit; }

    /// Marks belong to one position, and a comment is best read beside its own.
    bool isComplete(const Diagram& diagram) const {
        constexpr int fewestBeforeComment = 10;
        const int moves = tree_.moveNumber(diagram.last()) -
                          tree_.moveNumber(tree_.parent(diagram.moves.front()));
        const Notes notes = lastNotes(tree_, diagram);
        return moves >= Diagrams::mostMoves || (moves > 0 && !notes.marks.empty()) ||
               (moves >= fewestBeforeComment && !notes.comment.empty());
    }

    void addLine(const std::vector<NodeId>& line, Diagram next) {
        for (std::size_t index = 0; index < line.size() && !isFull(); ++index) {
            next.moves.push_back(line[index]);
            const bool last = index + 1 == line.size();
            // A resignation needs no diagram of its own.
            if (!last && (!isComplete(next) || !tree_.ply(line[index + 1]).move.isNumbered()))
                continue;
            const std::size_t place = diagrams_.size();
            diagrams_.push_back(next);
            if (withVariations_)
                addVariations(next, place);
            next = {.origin = place, .inVariation = next.inVariation};
        }
    }

    void addVariations(const Diagram& diagram, std::size_t place) {
        for (const NodeId move : diagram.moves) {
            if (diagram.branches && move == diagram.moves.front())
                continue;
            for (const NodeId other : tree_.children(tree_.parent(move))) {
                if (other != move && !isFull())
                    addLine(lineFrom(other),
                            {.origin = place, .branches = true, .inVariation = true});
            }
        }
    }

    std::vector<NodeId> lineFrom(NodeId node) const {
        std::vector<NodeId> line;
        for (; node != NodeId::None; node = tree_.firstChild(node))
            line.push_back(node);
        return line;
    }

    const GameTree& tree_;
    bool withVariations_;
    std::vector<Diagram> diagrams_;
};

} // namespace

std::vector<Mark> Diagram::marks(const GameTree& tree) const {
    std::vector<Mark> all = lastNotes(tree, *this).marks;
    std::vector<Cell> offers;
    for (const NodeId node : moves) {
        const Move move = tree.ply(node).move;
        if (move.isOffer())
            offers.push_back(move.cell());
        else if (move.isStone() && tree.ply(tree.parent(node)).move.isOffer())
            std::erase(offers, move.cell());
    }
    char letter = 'A';
    for (const Cell offer : offers) {
        if (std::ranges::count(all, offer, &Mark::cell) > 0)
            continue;
        while (letter < 'Z' && std::ranges::count(all, std::string{letter}, &Mark::label) > 0)
            ++letter;
        all.push_back({offer, Mark::Shape::Label, std::string{letter}});
    }
    return all;
}

Diagrams Diagrams::of(const GameTree& tree, NodeId end, bool withVariations) {
    Diagrams diagrams{DiagramCutter(tree, withVariations).cut(end)};
    if (diagrams.all.empty() && withVariations)
        return {DiagramCutter(tree, false).cut(end), true};
    return diagrams;
}

} // namespace inarow
