#include "engine/record/merge.hpp"

#include "engine/record/review_property.hpp"

#include <inarow/cursor.hpp>

#include <algorithm>

namespace inarow {
namespace {

/// Adds a part, unless the text has it already.
void joinOnce(std::string& text, const std::string& part, char separator) {
    if (text.empty())
        text = part;
    else if (!part.empty() &&
             (separator + text + separator).find(separator + part + separator) == std::string::npos)
        text += separator + part;
}

void mergeMark(std::vector<Mark>& marks, const Mark& mark) {
    const auto known = std::ranges::find_if(marks, [&mark](const Mark& each) {
        return each.cell == mark.cell && each.shape == mark.shape;
    });
    if (known == marks.end())
        marks.push_back(mark);
    else
        joinOnce(known->label, mark.label, '/');
}

void mergeNotes(GameTree& tree, NodeId node, const Notes& added) {
    if (added == Notes{})
        return;
    Notes notes = tree.packedNotes(node).unpacked();
    joinOnce(notes.comment, added.comment, '\n');
    for (const Mark& mark : added.marks)
        mergeMark(notes.marks, mark);
    // The root's properties are about one game, and the others about a position.
    for (const Property& property : added.properties) {
        if (node != NodeId::Root &&
            std::ranges::count(notes.properties, property.name, &Property::name) == 0)
            notes.properties.push_back(property);
    }
    tree.setNotes(node, notes);
}

bool isStoneOrPass(Move move) {
    return move.isNumbered();
}

bool isNoEnding(Move move) {
    return !move.isDeparture() && move != Move::agreeDraw();
}

/// What is left of an offer in a tree with no steps: a label, as RenLib's users would put it.
void standInForOffer(Notes& notes, Cell offer) {
    notes.marks.push_back({offer, Mark::Shape::Label, "5"});
    if (!notes.comment.empty())
        notes.comment = cellName(offer) + ": " + notes.comment;
}

/// Adds the moves that are wanted. A judge stands for other rules than theirs: it stops at a move
/// that those refuse, and takes no review.
std::optional<Message> graft(GameTree& into, const GameTree& from, bool (*wanted)(Move),
                             Cursor* judge = nullptr) {
    std::vector<NodeId> places(from.size());
    const auto takeNotes = [&](NodeId node, NodeId place) {
        Notes notes = from.packedNotes(node).unpacked();
        if (const Move move = from.ply(node).move; move.isOffer() && !wanted(move))
            standInForOffer(notes, move.cell());
        if (judge != nullptr)
            dropReview(notes);
        mergeNotes(into, place, notes);
    };
    takeNotes(NodeId::Root, NodeId::Root);
    for (NodeId node = from.following(NodeId::Root); node != NodeId::None;
         node = from.following(node)) {
        const Ply& ply = from.ply(node);
        const NodeId parent = places[static_cast<std::size_t>(from.parent(node))];
        NodeId place = wanted(ply.move) ? into.childWith(parent, ply.move) : parent;
        if (place == NodeId::None && judge != nullptr) {
            judge->seek(into, parent);
            if (const Refusal refusal = judge->append(into, ply.move, Judging::Record, ply.spent);
                refusal != Refusal::None)
                return describe(refusal, ply.move);
            place = judge->node();
        } else if (place == NodeId::None) {
            place = into.append(parent, ply);
        }
        places[static_cast<std::size_t>(node)] = place;
        takeNotes(node, place);
    }
    return std::nullopt;
}

bool sameStart(Setup a, Setup b) {
    std::ranges::sort(a.stones, {}, &Stone::cell);
    std::ranges::sort(b.stones, {}, &Stone::cell);
    return a == b;
}

std::optional<Message> mismatchOf(const Record& tree, const Record& game) {
    const GameSpec& a = tree.spec;
    const GameSpec& b = game.spec;
    if (a.width != b.width || a.height != b.height)
        return Message{"its board is %1×%2, and the tree's is %3×%4",
                       {std::to_string(b.width), std::to_string(b.height), std::to_string(a.width),
                        std::to_string(a.height)}};
    if (a.k != b.k || a.players != b.players || a.stonesPerTurn != b.stonesPerTurn)
        return Message{"it has another length of row, number of players or stones a turn"};
    if (!sameStart(tree.setup, game.setup))
        return Message{"it starts from another position"};
    return std::nullopt;
}

/// With no swap to exchange them, the players take the seats of the colours that they had.
void freeOpening(Record& record) {
    Cursor cursor(record.spec, record.setup);
    cursor.seek(record.tree, record.head == NodeId::None ? record.tree.endOfLine() : record.head);
    if (cursor.position().seatOf(Colour::Black) != Seat::First)
        std::swap(record.participants[0], record.participants[1]);

    record.spec.opening = Opening::Free;
    cursor = Cursor(record.spec, record.setup);
    GameTree tree;
    Notes header = record.tree.packedNotes(NodeId::Root).unpacked();
    dropReview(header);
    tree.setNotes(NodeId::Root, header);
    graft(tree, record.tree, isStoneOrPass, &cursor); // A free opening refuses nothing more.
    record.tree = std::move(tree);
    record.head = NodeId::None;
}

} // namespace

std::optional<Message> merge(Record& into, const Record& game) {
    if (std::optional<Message> fault = mismatchOf(into, game))
        return fault;
    if (game.spec == into.spec)
        return graft(into.tree, game.tree, isNoEnding);

    const bool sameOpening = game.spec.opening == into.spec.opening;
    GameSpec spec = into.spec;
    if (!sameOpening)
        spec.opening = Opening::Free;
    GameTree judged;
    Cursor judge(spec, into.setup);
    if (std::optional<Message> fault =
            graft(judged, game.tree, sameOpening ? isNoEnding : isStoneOrPass, &judge))
        return fault;
    if (spec != into.spec)
        freeOpening(into);
    return graft(into.tree, judged, isNoEnding);
}

GameTree numberedMovesOf(const GameTree& tree) {
    GameTree numbered;
    graft(numbered, tree, isStoneOrPass);
    return numbered;
}

} // namespace inarow
