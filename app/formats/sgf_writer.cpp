#include "app/formats/sgf.hpp"
#include "engine/rules/opening.hpp"

#include <inarow/cursor.hpp>

#include <utility>

namespace inarow::formats {
namespace {

class SgfWriter {
public:
    SgfWriter(const Record& record, Format format)
        : record_(record), tree_(record.tree), head_(headOf(record)),
          native_(format == Format::InARow),
          steps_(openingRule(record.spec.opening).offersFifthMoves()) {}

    std::string write() && {
        Cursor cursor(record_.spec, record_.setup);
        cursor.seek(tree_, head_);
        out_ = "(;";
        (native_ ? writeInarowHeader : writeSgfHeader)(out_, record_, cursor.position());
        writeNotes(NodeId::Root);
        breakLine();

        for (NodeId node = after(NodeId::Root); node != NodeId::None; node = after(node)) {
            const bool variation = forks(tree_.parent(node));
            if (variation || out_.size() - lineStart_ > lineLength)
                breakLine();
            out_ += variation ? "(;" : ";";
            writeMove(tree_.ply(node));
            writeNotes(node);
        }
        out_ += ")\n";
        return std::move(out_);
    }

private:
    static constexpr std::size_t lineLength = 72;

    void breakLine() {
        if (out_.back() != '\n')
            out_ += '\n';
        lineStart_ = out_.size();
    }

    /// SGF has no head, so an empty first variation ends the main line before the undone moves.
    bool endsMainLine(NodeId node) const {
        return !native_ && node == head_ && tree_.firstChild(node) != NodeId::None;
    }

    bool forks(NodeId node) const {
        return tree_.nextSibling(tree_.firstChild(node)) != NodeId::None || endsMainLine(node);
    }

    /// The next node in depth-first order. It closes the variations that end on the way there.
    NodeId after(NodeId node) {
        if (endsMainLine(node))
            out_ += "(;)";
        if (tree_.firstChild(node) != NodeId::None)
            return tree_.firstChild(node);
        for (; node != NodeId::Root; node = tree_.parent(node)) {
            if (forks(tree_.parent(node)))
                out_ += ')';
            if (tree_.nextSibling(node) != NodeId::None)
                return tree_.nextSibling(node);
        }
        return NodeId::None;
    }

    std::string point(Cell cell) const {
        return native_ ? cellName(cell) : sgfPoint(cell, record_.spec.height);
    }

    /// In SGF, endings and the choices of Swap and Swap2 leave an empty node.
    void writeMove(const Ply& ply) {
        const Move move = ply.move;
        if (native_) {
            const std::string seat =
                move.isDeparture() ? ':' + std::to_string(indexOf(move.seat()) + 1) : "";
            put(out_, "M", moveName(move) + seat);
            if (ply.spent.count() != 0)
                put(out_, "MS", std::to_string(ply.spent.count()));
        } else if (move.isNumbered()) {
            put(out_, ply.colour == Colour::Black ? "B" : "W",
                move.isStone() ? point(move.cell()) : "");
        } else if (steps_ && move.isChoice()) {
            put(out_, sgfStep, moveName(move));
        }
    }

    void writeNotes(NodeId node) {
        if (native_ && node == record_.head)
            put(out_, "HEAD", "");
        const Notes notes = tree_.packedNotes(node).unpacked();
        if (!notes.comment.empty())
            put(out_, "C", escaped(notes.comment));
        for (std::size_t shape = 0; shape < markProperties.size(); ++shape)
            writeMarks(notes.marks, static_cast<Mark::Shape>(shape));
        for (const Property& property : notes.properties)
            putAll(out_, harmlessName(property.name, node, notes), property.values);
    }

    /// A property kept from the other format must not take on a meaning in this one.
    std::string harmlessName(std::string name, NodeId node, const Notes& notes) const {
        if (!hasMeaning(name, node))
            return name;
        do {
            name.insert(name.begin(), 'X');
        } while (std::ranges::count(notes.properties, name, &Property::name) > 0);
        return name;
    }

    void writeMarks(const std::vector<Mark>& marks, Mark::Shape shape) {
        std::string_view name = markProperties.at(static_cast<std::size_t>(shape));
        for (const Mark& mark : marks) {
            if (mark.shape == shape)
                put(out_, std::exchange(name, {}),
                    shape == Mark::Shape::Label ? composed(point(mark.cell), mark.label)
                                                : point(mark.cell));
        }
    }

    bool hasMeaning(std::string_view name, NodeId node) const {
        if (node == NodeId::Root && (native_ ? isInarowHeader(name) : isSgfHeader(name)))
            return true;
        if (native_)
            return name == "M" || name == "MS" || name == "HEAD";
        return name == "B" || name == "W" || name == "AB" || name == "AW" || name == "AE" ||
               name == "PL" || (steps_ && name == sgfStep);
    }

    const Record& record_;
    const GameTree& tree_;
    NodeId head_;
    bool native_;
    bool steps_;
    std::string out_;
    std::size_t lineStart_ = 0;
};

} // namespace

std::string writeSgf(const Record& record, Format format) {
    return SgfWriter(record, format).write();
}

} // namespace inarow::formats
