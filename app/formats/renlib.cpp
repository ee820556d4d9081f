#include "app/formats/renlib.hpp"

#include "app/formats/ascii.hpp"
#include "app/formats/charset.hpp"
#include "app/formats/wording.hpp"
#include "engine/record/merge.hpp"

#include <utility>

namespace inarow::formats {
namespace {

constexpr std::string_view renLibMagic = "\xFFRenLib\xFF";
constexpr std::size_t renLibHeaderSize = 20;

struct LibRecord {
    enum Flag : std::uint8_t {
        Extension = 0x01,
        LabelOnly = 0x02,
        Comment = 0x08,
        Marked = 0x10,
        OldComment = 0x20,
        NoChild = 0x40,
        HasSibling = 0x80,
    };

    std::uint8_t point = 0;
    std::uint8_t flags = 0;
    std::string_view comment{};
    std::string_view label{};

    bool has(Flag flag) const { return (flags & flag) != 0; }
    Cell cell() const { return {(point & 0x0F) - 1, usualSize.height - 1 - (point >> 4)}; }
};

/// Text runs in pairs of bytes, up to the pair with a zero or, in the old style, a top bit.
std::string_view takeLibText(std::string_view& bytes, bool oldStyle) {
    const std::string_view whole = bytes;
    const std::string_view text = takeWhile(
        bytes, [oldStyle](char c) { return c != '\0' && !(oldStyle && (c & 0x80) != 0); });
    bytes = whole.substr(std::min(whole.size(), (text.size() + 2) & ~std::size_t{1}));
    return text;
}

/// Real files end anywhere, so the end is no error.
std::optional<LibRecord> takeLibRecord(std::string_view& bytes) {
    if (bytes.size() < 2)
        return std::nullopt;
    LibRecord record{static_cast<std::uint8_t>(bytes[0]), static_cast<std::uint8_t>(bytes[1])};
    bytes.remove_prefix(2);
    bool labelled = false;
    if (record.has(LibRecord::Extension) && bytes.size() >= 2) {
        labelled = (bytes[1] & 1) != 0;
        bytes.remove_prefix(2);
    }
    if (record.has(LibRecord::Comment) || record.has(LibRecord::OldComment))
        record.comment = takeLibText(bytes, !record.has(LibRecord::Comment));
    if (labelled)
        record.label = takeLibText(bytes, false);
    return record;
}

/// The writer's code page is not recorded, and one label is too short to tell it from.
QByteArray libCharset(std::string_view records, QStringList& warnings) {
    std::string sample;
    while (const std::optional<LibRecord> record = takeLibRecord(records)) {
        for (const std::string_view text : {record->comment, record->label}) {
            if (!text.empty())
                sample.append(text).append(" ");
        }
    }
    return isUtf8(sample) ? QByteArray() : detectedCharset(sample, warnings);
}

std::string libText(std::string_view bytes, const QByteArray& charset) {
    // The byte 8 ends a comment's title.
    return decoded(bytes, charset)
        .replace("\r\n", "\n")
        .replace('\b', '\n')
        .trimmed()
        .toStdString();
}

void addLibNotes(const LibRecord& record, NodeId parent, NodeId node, const QByteArray& charset,
                 GameTree& tree) {
    if (!record.comment.empty())
        tree.editNotes(node).addComment(libText(record.comment, charset));
    if (record.cell().column < 0 || record.cell().row < 0)
        return;
    // Both show on the board while the move is still a choice.
    if (!record.label.empty())
        tree.editNotes(parent).addMark(
            {record.cell(), Mark::Shape::Label, libText(record.label, charset)});
    if (record.has(LibRecord::Marked))
        tree.editNotes(parent).addMark({record.cell(), Mark::Shape::Circle});
}

/// A record that is still to be written. With no node, it only marks its point.
struct LibBranch {
    NodeId node = NodeId::None;
    std::uint8_t point = 0;
    unsigned flags = 0;
    std::string label{};
};

std::uint8_t libPoint(Cell cell) {
    return static_cast<std::uint8_t>((usualSize.height - 1 - cell.row) << 4 | (cell.column + 1));
}

/// A node's moves, each with the label and the circle on its point, and then its other marks.
std::vector<LibBranch> libBranches(const GameTree& tree, NodeId node,
                                   const std::vector<Mark>& marks) {
    std::vector<LibBranch> branches;
    for (NodeId child = tree.firstChild(node); child != NodeId::None;
         child = tree.nextSibling(child)) {
        const Move move = tree.ply(child).move;
        branches.push_back({child, move.isStone() ? libPoint(move.cell()) : std::uint8_t{0}});
    }
    for (const Mark& mark : marks) {
        const bool circle = mark.shape == Mark::Shape::Circle;
        if (!circle && mark.label.empty())
            continue;
        auto branch = std::ranges::find(branches, libPoint(mark.cell), &LibBranch::point);
        if (branch == branches.end() || (!circle && !branch->label.empty()))
            branch = branches.insert(branches.end(),
                                     {NodeId::None, libPoint(mark.cell), LibRecord::LabelOnly});
        if (circle)
            branch->flags |= LibRecord::Marked;
        else
            branch->label = mark.label;
    }
    for (std::size_t index = 1; index < branches.size(); ++index)
        branches[index - 1].flags |= LibRecord::HasSibling;
    return branches;
}

/// Every record has an even length, so the file's length tells how much padding is due.
void putLibText(std::string& out, std::string_view text) {
    for (const char c : text) {
        if (c == '\n')
            out += '\r';
        if (c != '\r')
            out += c == '\0' || c == '\b' ? ' ' : c;
    }
    out.append(2 - out.size() % 2, '\0');
}

void putLibRecord(std::string& out, LibBranch branch, const std::string& comment) {
    if (!comment.empty())
        branch.flags |= LibRecord::Comment;
    if (!branch.label.empty())
        branch.flags |= LibRecord::Extension;
    out += {static_cast<char>(branch.point), static_cast<char>(branch.flags)};
    if (!branch.label.empty())
        out += {'\0', '\1'};
    if (comment.find('\n') != std::string::npos)
        out += '\b'; // It is too long to be a title.
    if (!comment.empty())
        putLibText(out, comment);
    if (!branch.label.empty())
        putLibText(out, branch.label);
}

bool hasOnlyNumberedMoves(const GameTree& tree) {
    for (std::size_t node = 1; node < tree.size(); ++node) {
        if (!tree.ply(static_cast<NodeId>(node)).move.isNumbered())
            return false;
    }
    return true;
}

} // namespace

bool isRenLib(std::string_view bytes) {
    if (bytes.starts_with(renLibMagic))
        return true;
    // The oldest files have no header and start with h8, which is "x"; flags are not text.
    const auto isControl = [](char c) { return c >= 0 && c < ' ' && !isSpace(c); };
    return bytes.starts_with('x') &&
           std::ranges::any_of(bytes.substr(0, renLibHeaderSize), isControl);
}

void indexRenLib(FileIndex& contents, Progress pace) {
    std::string_view records = contents.text();
    if (records.starts_with(renLibMagic)) {
        if (records.size() < renLibHeaderSize)
            failAsDamaged(Wording::tr("the file stops inside its RenLib header"));
        const int major = static_cast<std::uint8_t>(records[renLibMagic.size()]);
        const int minor = static_cast<std::uint8_t>(records[renLibMagic.size() + 1]);
        if (std::pair(major, minor) > std::pair(3, 4))
            failAsDamaged(
                Wording::tr("this is RenLib format %1.%2, and only those up to 3.4 are known")
                    .arg(major)
                    .arg(minor));
        records.remove_prefix(renLibHeaderSize);
    }
    contents.games.push_back(records);
    const std::size_t size = records.size();
    // The root's record is no move.
    for (qint64 moves = records.starts_with('\0') ? 0 : 1; takeLibRecord(records); ++moves) {
        pace.reach(size - records.size(), size);
        checkMoveCount(moves);
    }
}

Draft readRenLib(std::string_view records, Progress pace) {
    Draft draft{.spec = {.size = usualSize}, .implied = {"renju"}};
    const QByteArray charset = libCharset(records, draft.warnings);
    const std::size_t size = records.size();
    std::vector<NodeId> waiting;
    NodeId parent = NodeId::Root;
    bool first = true;
    while (const std::optional<LibRecord> record = takeLibRecord(records)) {
        pace.reach(size - records.size(), size);
        const bool isRoot = std::exchange(first, false) && record->point == 0;
        NodeId node = parent;
        if (!isRoot && !record->has(LibRecord::LabelOnly))
            node =
                draft.add(parent, record->point == 0 ? Move::pass() : Move::stone(record->cell()));
        addLibNotes(*record, parent, node, charset, draft.record.tree);

        if (record->has(LibRecord::HasSibling))
            waiting.push_back(parent);
        parent = node;
        if (record->has(LibRecord::NoChild)) {
            parent = waiting.empty() ? NodeId::Root : waiting.back();
            waiting.resize(waiting.size() - (waiting.empty() ? 0 : 1));
        }
    }
    return draft;
}

std::string writeRenLib(const Record& record) {
    const GameTree tree =
        hasOnlyNumberedMoves(record.tree) ? record.tree : numberedMovesOf(record.tree);
    std::string out = std::string(renLibMagic) + "\3\4";
    out.resize(renLibHeaderSize, '\xFF');
    // The root always has its record, or RenLib would take the first pass for it.
    std::vector<LibBranch> waiting{{NodeId::Root}};
    while (!waiting.empty()) {
        LibBranch next = std::move(waiting.back());
        waiting.pop_back();
        Notes notes;
        std::vector<LibBranch> below;
        if (next.node != NodeId::None) {
            notes = tree.packedNotes(next.node).unpacked();
            below = libBranches(tree, next.node, notes.marks);
        }
        if (below.empty())
            next.flags |= LibRecord::NoChild;
        putLibRecord(out, std::move(next), notes.comment);
        waiting.insert(waiting.end(), below.rbegin(), below.rend());
    }
    return out;
}

} // namespace inarow::formats
