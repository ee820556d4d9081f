#include "engine/review/hint.hpp"

#include "engine/ai/solver.hpp"
#include "engine/search/random.hpp"
#include "engine/variants/survey.hpp"

namespace inarow::review {
namespace {

/// The stones that the fullest row lacks, if each can be played where it is wanted.
int shortOfARow(const Threats& threats, const GameSpec& spec) {
    return threats.mostStones > 0 && spec.restriction == Restriction::None
               ? spec.k - threats.mostStones
               : maxSide;
}

std::vector<Row> foursAndThrees(const Threats& threats) {
    std::vector<Row> rows = threats.fours;
    rows.insert(rows.end(), threats.openThrees.begin(), threats.openThrees.end());
    return rows;
}

/// A reason and how pressing it is.
using Weighed = std::pair<int, HintReason>;

Weighed asAttack(const Threats& threats, const GameSpec& spec) {
    const bool five = spec.k == 5;
    if (threats.row)
        return {100, {Message{"completes a row and wins"}, {*threats.row}}};
    if (threats.fours.size() > 1)
        return {80,
                {Message{"threatens to win in two places at once"}, threats.fours,
                 threats.completions}};
    if (!threats.fours.empty() && !threats.openThrees.empty())
        return {70,
                {Message{"makes a four and an open three at once"}, foursAndThrees(threats),
                 threats.completions}};
    if (!threats.fours.empty())
        return {50,
                {five ? Message{"makes a four, which must be answered"}
                      : Message{"threatens to complete a row"},
                 threats.fours, threats.completions}};
    if (shortOfARow(threats, spec) <= spec.stonesPerTurn)
        return {50, {Message{"threatens to complete a row"}, {threats.fullest}}};
    if (threats.openThrees.size() > 1)
        return {55, {Message{"makes two open threes at once"}, threats.openThrees}};
    if (!threats.openThrees.empty())
        return {40, {Message{"makes an open three"}, threats.openThrees}};
    if (threats.mostStones > 1)
        return {20, {Message{"builds a line that has room to become a row"}, {threats.fullest}}};
    if (threats.mostStones == 1)
        return {5, {Message{"starts a line that has room to become a row"}, {threats.fullest}}};
    return {1, {Message{"is as good a move as the computer can find"}}};
}

/// Under gravity, a stone gives the one above it something to rest on.
Weighed asSupport(const Position& position, Cell cell) {
    const Cell above = step(cell, {0, 1});
    if (position.spec().restriction != Restriction::Gravity || !position.board().contains(above))
        return {};
    const auto row = rowCompletedAt(position.spec(), position.board(), above, position.toMove());
    return row ? Weighed{50, {Message{"threatens to complete a row"}, {*row}, {above}}} : Weighed{};
}

Weighed asDefence(const Threats& threats, const GameSpec& spec) {
    const bool five = spec.k == 5;
    if (threats.row)
        return {
            90,
            {five ? Message{"blocks a four"} : Message{"blocks a row that lacks only one stone"},
             {*threats.row}}};
    if (shortOfARow(threats, spec) < spec.stonesPerTurn)
        return {90, {Message{"blocks a row that lacks only two stones"}, {threats.fullest}}};
    const std::vector<Row>& fours = threats.fours;
    if (threats.openFour && fours.size() == 2)
        return {60, {Message{"blocks an open three"}, fours}};
    if (fours.size() > 1)
        return {60, {Message{"takes the cell where an opponent would threaten twice"}, fours}};
    if (!fours.empty() && !threats.openThrees.empty())
        return {45, {Message{"prevents a four and an open three"}, foursAndThrees(threats)}};
    if (threats.openThrees.size() > 1)
        return {42, {Message{"prevents two open threes"}, threats.openThrees}};
    if (threats.mostStones > 1)
        return {threats.mostStones > 2 ? 25 : 10,
                {Message{"gets in the way of an opponent's line"}, {threats.fullest}}};
    return {};
}

HintReason reasonWithoutStone(Move move) {
    if (move == Move::takeBlack())
        return {Message{"takes Black, and leaves White to move next"}};
    if (move == Move::takeWhite())
        return {Message{"takes White, who moves next"}};
    if (move == Move::addTwo())
        return {Message{"leaves the choice of colour to the opponent"}};
    if (move == Move::swap())
        return {Message{"swap, since the other colour stands better"}};
    if (move == Move::keep())
        return {Message{"keep your colour, which stands no worse"}};
    if (move.kind() == Move::Kind::Declare)
        return {Message{"declare %1, the number of fifth moves that leaves the game most even",
                        {std::to_string(move.count())}}};
    if (move.isOffer())
        return {
            Message{"offer %1, the strongest fifth move that is left", {cellName(move.cell())}}};
    return {Message{"gives up the turn"}};
}

/// The solver has the first half of the time. Where it finds nothing to play for, the search has
/// the rest.
Move moveToAdvise(const Position& position, ai::SearchOptions options, std::stop_token stop) {
    if (!position.inOpening()) {
        const search::Duration start = options.clock();
        search::Budget budget(options.time / 2, search::anyNodes, options.clock, stop);
        if (const ai::Solution proof = ai::solve(position, budget);
            proof.value >= ai::Value::Draw && !proof.line.empty())
            return proof.line.front();
        const auto spent = std::chrono::duration_cast<ai::Time>(options.clock() - start);
        options.time -= std::min(spent, options.time / 2);
    }
    return ai::chooseMove(position, options, std::move(stop)).move;
}

} // namespace

HintReason reasonFor(const Position& position, Move move) {
    if (!move.isStone())
        return reasonWithoutStone(move);
    const GameSpec& spec = position.spec();
    const Cell cell = move.cell();
    if (position.openingStep().zone.kind == Zone::Kind::Centre)
        return {Message{"takes the centre, as this opening requires"}};
    if (position.openingStep().kind == OpeningStep::Kind::Select)
        return {Message{"is the weakest of the fifth moves that are offered"}};
    if (!position.openingStep().coloursSettled)
        return {Message{"sets up a position in which the opponent will choose a colour"}};
    if (spec.win == WinCondition::Misere) {
        if (const auto row = rowCompletedAt(spec, position.board(), cell, position.toMove()))
            return {Message{"completes a row, which loses"}, {*row}};
        return {Message{"is safe, since it completes no row"}};
    }
    Weighed best = asAttack(threatsOfStone(position, cell, position.toMove()), spec);
    if (Weighed lifting = asSupport(position, cell); lifting.first > best.first)
        best = std::move(lifting);
    for (int wait = 1; wait < spec.players; ++wait) {
        const Colour rival = colourAt((indexOf(position.toMove()) + wait) % spec.players);
        if (!position.isPlaying(rival))
            continue;
        if (Weighed other = asDefence(threatsOfStone(position, cell, rival), spec);
            other.first > best.first)
            best = std::move(other);
    }
    return best.second;
}

Hint hintFor(const Position& position, const ai::SearchOptions& options, std::stop_token stop) {
    return hintAt(position, moveToAdvise(position, options, std::move(stop)), options.seed);
}

Hint hintAt(const Position& position, Move move, std::uint64_t seed) {
    const Board& board = position.board();
    Hint hint{move, ai::Area::of(board), reasonFor(position, move)};
    if (!move.isStone())
        return hint;
    // The area lies at random round the move, so that its middle gives nothing away.
    search::Random random(seed + position.plies());
    const auto span = [&random](int at, int side) {
        const int length = std::clamp((side + 1) / 2, 2, 5);
        const int low = std::clamp(at - random.below(length), 0, side - length);
        return std::pair(low, low + length - 1);
    };
    const auto [left, right] = span(move.cell().column, board.width());
    const auto [bottom, top] = span(move.cell().row, board.height());
    hint.area = {{left, bottom}, {right, top}};
    return hint;
}

} // namespace inarow::review
