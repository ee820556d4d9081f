#include "engine/record/transformation.hpp"

#include "engine/record/review_property.hpp"

#include <inarow/cursor.hpp>

#include <algorithm>

namespace inarow {
namespace {

Cell movedCell(Cell cell, const Transformation& how, const GameSpec& spec) {
    return step(imageOf(cell, how.symmetry, spec), how.shift);
}

GameSpec turnedSpec(GameSpec spec, const Transformation& how) {
    if (transposes(how.symmetry))
        std::swap(spec.width, spec.height);
    return spec;
}

bool liesOn(const GameSpec& spec, Cell cell) {
    return cell.column >= 0 && cell.column < spec.width && cell.row >= 0 && cell.row < spec.height;
}

bool staysOnBoard(Cell cell, const Transformation& how, const GameSpec& spec) {
    return liesOn(spec, cell) && liesOn(turnedSpec(spec, how), movedCell(cell, how, spec));
}

bool isPartOfWord(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
}

std::string withPointsMoved(std::string_view text, const Transformation& how,
                            const GameSpec& spec) {
    std::string moved;
    for (auto start = text.begin(); start != text.end();) {
        const std::string_view word(
            start, std::max(std::find_if_not(start, text.end(), isPartOfWord), start + 1));
        const std::optional<Cell> cell = parseCell(word);
        if (cell && cellName(*cell) == word && staysOnBoard(*cell, how, spec))
            moved += cellName(movedCell(*cell, how, spec));
        else
            moved += word;
        start += word.size();
    }
    return moved;
}

Message wouldLeave(Cell cell) {
    return Message{"%1 would leave the board", {cellName(cell)}};
}

/// All but the tree.
std::variant<Record, Message> transformedStart(const Record& record, const Transformation& how) {
    const GameSpec& spec = record.spec;
    if (spec.restriction == Restriction::Gravity &&
        (how.symmetry > Symmetry::LeftRight || how.shift.rows != 0))
        return Message{"stones fall in this game, so it can only be mirrored or shifted sideways"};
    Record image = record;
    image.spec = turnedSpec(spec, how);
    image.tree = {};
    for (Stone& stone : image.setup.stones) {
        if (!staysOnBoard(stone.cell, how, spec))
            return wouldLeave(stone.cell);
        stone.cell = movedCell(stone.cell, how, spec);
    }
    return image;
}

std::optional<Message> copyNotes(const Record& record, NodeId node, const Transformation& how,
                                 GameTree& tree, NodeId place) {
    if (record.tree.packedNotes(node).empty())
        return std::nullopt;
    Notes notes = record.tree.packedNotes(node).unpacked();
    for (const Mark& mark : notes.marks) {
        if (!staysOnBoard(mark.cell, how, record.spec))
            return Message{"the mark on %1 would leave the board", {cellName(mark.cell)}};
    }
    tree.setNotes(place, imageOf(std::move(notes), how, record.spec));
    return std::nullopt;
}

} // namespace

Move imageOf(Move move, const Transformation& how, const GameSpec& spec) {
    return move.at(movedCell(move.cell(), how, spec));
}

Notes imageOf(Notes notes, const Transformation& how, const GameSpec& spec) {
    notes.comment = withPointsMoved(notes.comment, how, spec);
    for (Mark& mark : notes.marks)
        mark.cell = movedCell(mark.cell, how, spec);
    if (how.shifts())
        dropReview(notes);
    for (Property& property : notes.properties) {
        // RenjuNet's ALT lists the fifth moves that were offered.
        if (property.name != reviewProperty && property.name != "ALT")
            continue;
        for (std::string& value : property.values)
            value = withPointsMoved(value, how, spec);
    }
    return notes;
}

std::variant<TransformedGame, Message> transformed(const Record& record, const Transformation& how,
                                                   const std::stop_token& stop) {
    std::variant<Record, Message> start = transformedStart(record, how);
    if (const Message* const fault = std::get_if<Message>(&start))
        return *fault;
    const GameTree& tree = record.tree;
    TransformedGame game{std::get<Record>(std::move(start)), std::vector<NodeId>(tree.size())};
    GameTree& copy = game.record.tree;
    const auto placeOf = [&game](NodeId node) -> NodeId& {
        return game.places[static_cast<std::size_t>(node)];
    };
    if (std::optional<Message> fault = copyNotes(record, NodeId::Root, how, copy, NodeId::Root))
        return *fault;

    Cursor before(record.spec, record.setup);
    Cursor after(game.record.spec, game.record.setup);
    for (NodeId node = tree.following(NodeId::Root); node != NodeId::None && !stop.stop_requested();
         node = tree.following(node)) {
        const Ply& ply = tree.ply(node);
        const Move move = imageOf(ply.move, how, record.spec);
        after.seek(copy, placeOf(tree.parent(node)));
        if (const Refusal refusal = after.append(copy, move, Judging::Record, ply.spent);
            refusal != Refusal::None)
            return refusal == Refusal::OffBoard ? wouldLeave(ply.move.cell())
                                                : describe(refusal, move);
        // Nearer the edge, a three may no longer be open, and a foul no longer one.
        if (how.shifts()) {
            before.seek(tree, node);
            if (before.position().outcome().ending != after.position().outcome().ending)
                return Message{"%1 would have another result", {moveName(ply.move)}};
        }
        placeOf(node) = after.node();
        if (std::optional<Message> fault = copyNotes(record, node, how, copy, after.node()))
            return *fault;
    }
    if (record.head != NodeId::None)
        game.record.head = placeOf(record.head);
    return game;
}

} // namespace inarow
