#include "app/formats/list_header.hpp"
#include "app/formats/opening_clues.hpp"
#include "app/formats/psq.hpp"
#include "app/formats/sgf.hpp"
#include "app/formats/wording.hpp"
#include "app/formats/writing.hpp"
#include "app/text/heading.hpp"
#include "engine/rules/first_move.hpp"
#include "engine/rules/opening.hpp"

#include <inarow/cursor.hpp>
#include <inarow/rule_sets.hpp>

namespace inarow::formats {
namespace {

bool isBeyondAscii(const std::string& text) {
    return std::ranges::any_of(text, [](unsigned char c) { return c >= 0x80; });
}

/// What a record has in its tree.
struct Inventory {
    bool variations = false;
    bool comments = false;
    bool marks = false;
    /// Marks other than labels and circles.
    bool shapes = false;
    bool beyondAscii = false;
    bool properties = false;
    bool times = false;
    bool endingsInVariations = false;
    bool passes = false;
    bool choices = false;
    bool offers = false;
    bool declaredEnding = false;
    OpeningClues clues;

    explicit Inventory(const Record& record) {
        const GameTree& tree = record.tree;
        const NodeId head = headOf(record);
        const std::vector<NodeId> line = tree.pathTo(head);
        std::size_t nodes = 0;
        for (NodeId node = NodeId::Root; node != NodeId::None; node = tree.following(node)) {
            variations = nodes++ > line.size();
            const Notes notes = tree.packedNotes(node).unpacked();
            comments |= !notes.comment.empty();
            marks |= !notes.marks.empty();
            beyondAscii |= isBeyondAscii(notes.comment);
            for (const Mark& mark : notes.marks) {
                shapes |= mark.shape > Mark::Shape::Circle;
                beyondAscii |= isBeyondAscii(mark.label);
            }
            properties |= !notes.properties.empty();
            times |= tree.ply(node).spent.count() != 0;
            endingsInVariations |= node != head && isEnding(tree.ply(node).move);
        }
        for (const NodeId node : line) {
            passes |= tree.ply(node).move == Move::pass();
            choices |= tree.ply(node).move.isChoice();
            offers |= tree.ply(node).move.isOffer();
            clues.add(tree.ply(node).move);
            declaredEnding |= isEnding(tree.ply(node).move);
        }
    }

    static bool isEnding(Move move) { return !move.isNumbered() && !move.isChoice(); }
};

QString sgfObstacle(const GameSpec& spec) {
    if (spec.players != 2)
        return Wording::tr("SGF holds two players, and this game has %1").arg(spec.players);
    if (std::max(spec.width, spec.height) > sgfMaxSide)
        return Wording::tr("SGF holds boards up to %1×%1, and this one is %2×%3")
            .arg(sgfMaxSide)
            .arg(spec.width)
            .arg(spec.height);
    return {};
}

QString psqObstacle(const Record& record, const Inventory& has) {
    if (record.spec.players != 2)
        return Wording::tr(".psq holds two players, and this game has %1").arg(record.spec.players);
    if (record.spec.stonesPerTurn != 1)
        return Wording::tr(".psq holds one stone a turn, so the stones would change colour");
    if (!isUsualStart(record.spec, record.setup))
        return Wording::tr(".psq cannot hold a set-up position");
    return has.passes ? Wording::tr(".psq cannot hold a pass") : QString();
}

QString listObstacle(const Record& record, const Inventory& has) {
    if (!isUsualStart(record.spec, record.setup))
        return Wording::tr("a move list cannot hold a set-up position");
    if (record.tree.moveNumber(headOf(record)) == 0)
        return Wording::tr("a move list needs at least one move");
    if (record.spec.players != 2 && has.declaredEnding)
        return Wording::tr("a move list cannot show who left a game of more than two players");
    return {};
}

QString libObstacle(const Record& record) {
    const GameSpec& spec = record.spec;
    if (PartialSpec::Size{spec.width, spec.height} != usualSize)
        return Wording::tr("RenLib holds only a 15×15 board, and this one is %1×%2")
            .arg(spec.width)
            .arg(spec.height);
    if (spec.players != 2 || spec.stonesPerTurn != 1)
        return Wording::tr("RenLib holds two players who place one stone a turn");
    if (!record.setup.stones.empty())
        return Wording::tr("RenLib cannot hold a set-up position");
    return record.setup.empty() ? QString() : Wording::tr("RenLib needs Black to start");
}

QString obstacleFor(const Record& record, Format format, const Inventory& has) {
    if (std::ranges::count(writableFormats, format) == 0)
        return Wording::tr(".%1 files can be read but not written").arg(extensionOf(format));
    if (format == Format::Sgf)
        return sgfObstacle(record.spec);
    if (format == Format::RenLib)
        return libObstacle(record);
    return format == Format::Psq ? psqObstacle(record, has) : listObstacle(record, has);
}

/// Whether a reader that is told nothing else would find the game's rules.
bool holdsRules(const GameSpec& spec, Format format, const Outcome& outcome, const Inventory& has) {
    if (format == Format::Sgf || (format == Format::Psq && outcome.over() && psqLeague(spec)))
        return true;
    const PartialSpec::Size size{spec.width, spec.height};
    const bool renju =
        format == Format::RenLib || (format == Format::MoveList && has.clues.opening());
    const std::optional<GameSpec> implied = renju ? ruleSetNamed("renju") : std::nullopt;
    // Without its steps, an opening of Renju's no longer tells the rules.
    if (!renju && openingRule(spec.opening).offersFifthMoves())
        return false;
    return spec == PartialSpec{.rules = implied, .size = size, .opening = spec.opening}.completed();
}

bool holdsOpening(Opening opening, Format format, const Inventory& has) {
    if (format == Format::Sgf)
        return sgfHolds(opening);
    if (format == Format::MoveList && has.clues.opening() == opening)
        return true;
    return opening == Opening::Free ||
           (format == Format::MoveList && opening == Opening::Swap2 && has.choices);
}

bool holdsHeading(const Record& record, Format format) {
    return format == Format::Sgf || (format == Format::MoveList && tagsOf(record)) ||
           headingOf(record).isEmpty();
}

using Checks = std::vector<std::pair<bool, QString>>;

Checks treeLosses(const Record& record, Format format, const Inventory& has) {
    const bool sgf = format == Format::Sgf;
    const bool lib = format == Format::RenLib;
    const bool oneLine = !sgf && !lib;
    const bool undone = record.tree.firstChild(headOf(record)) != NodeId::None;
    return {
        {oneLine && has.variations, Wording::tr("the variations and undone moves")},
        {lib && undone, Wording::tr("the place where play stands")},
        {!oneLine && has.endingsInVariations, Wording::tr("the results of variations")},
        {oneLine && has.comments, Wording::tr("the comments")},
        {oneLine && has.marks, Wording::tr("the marks and labels")},
        {lib && has.shapes, Wording::tr("the squares, triangles and crosses")},
        {lib && has.beyondAscii,
         Wording::tr("letters beyond ASCII in a form that the RenLib program can show")},
        {!sgf && has.properties, Wording::tr("the review or other programs' properties")},
    };
}

} // namespace

Losses losses(const Record& record, Format format) {
    if (format == Format::InARow)
        return {};
    const Inventory has(record);
    if (const QString obstacle = obstacleFor(record, format, has); !obstacle.isEmpty())
        return {obstacle};

    const GameSpec& spec = record.spec;
    Cursor cursor(spec, record.setup);
    cursor.seek(record.tree, headOf(record));
    const Outcome& outcome = cursor.position().outcome();
    bool named = false;
    bool levelled = false;
    bool scored = record.draws != 0;
    for (const Participant& participant : std::span(record.participants).first(spec.players)) {
        named |= !participant.name.empty();
        levelled |= participant.level != 0;
        scored |= participant.wins != 0;
    }
    const bool sgf = format == Format::Sgf;
    const bool psq = format == Format::Psq;
    const bool list = format == Format::MoveList;
    const bool bare = list || format == Format::RenLib;
    const bool conceded =
        outcome.ending == Ending::Resignation || outcome.ending == Ending::Timeout;

    const Checks ofGame{
        {list && PartialSpec::Size{spec.width, spec.height} != usualSize,
         Wording::tr("the board size")},
        {!holdsRules(spec, format, outcome, has), Wording::tr("the rules")},
        {!holdsOpening(spec.opening, format, has), Wording::tr("the opening rule")},
        {psq && has.offers, Wording::tr("the offered fifth moves")},
        {(psq || list) && !record.setup.empty(), Wording::tr("which colour started")},
        {bare && named, Wording::tr("the names")},
        {bare && has.declaredEnding, Wording::tr("the result")},
        {psq && conceded, Wording::tr("the reason for the result")},
    };
    const Checks ofHeader{
        {!holdsHeading(record, format), Wording::tr("the title, event and round")},
        {!sgf && !record.date.empty(), Wording::tr("the date")},
        {!psq && has.times, Wording::tr("the move times")},
        {record.clock != TimeControl{}, Wording::tr("the clock")},
        {levelled, Wording::tr("the computer's level")},
        {scored, Wording::tr("the series score")},
    };
    Losses found;
    for (const Checks& checks : {ofGame, treeLosses(record, format, has), ofHeader}) {
        for (const auto& [isLost, what] : checks) {
            if (isLost)
                found.lost.append(what);
        }
    }
    return found;
}

} // namespace inarow::formats
