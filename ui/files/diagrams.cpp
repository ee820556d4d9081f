#include "ui/files/diagrams.hpp"

namespace inarow {
namespace {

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
    bool endsDiagram(NodeId node, std::size_t moves) const {
        constexpr std::size_t fewestBeforeComment = 10;
        const Notes notes = tree_.packedNotes(node).unpacked();
        return moves >= Diagrams::mostMoves || !notes.marks.empty() ||
               (moves >= fewestBeforeComment && !notes.comment.empty());
    }

    void addLine(const std::vector<NodeId>& line, Diagram next) {
        for (std::size_t index = 0; index < line.size() && !isFull(); ++index) {
            next.moves.push_back(line[index]);
            const bool last = index + 1 == line.size();
            // A resignation needs no diagram of its own.
            if (!last && (!endsDiagram(line[index], next.moves.size()) ||
                          !tree_.ply(line[index + 1]).move.isNumbered()))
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

Diagrams Diagrams::of(const GameTree& tree, NodeId end, bool withVariations) {
    Diagrams diagrams{DiagramCutter(tree, withVariations).cut(end)};
    if (diagrams.all.empty() && withVariations)
        return {DiagramCutter(tree, false).cut(end), true};
    return diagrams;
}

} // namespace inarow
