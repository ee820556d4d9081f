#include "app/cli/perft.hpp"

#include "app/cli/command.hpp"
#include "app/cli/seen_positions.hpp"
#include "engine/rules/legal_moves.hpp"

#include <numeric>

namespace inarow::cli {
namespace {

/// The cells where a stone might go next: every empty one, or the lowest of each column.
std::vector<Cell> openCells(const Position& position) {
    const Board& board = position.board();
    std::vector<Cell> cells;
    for (int column = 0; column < board.width(); ++column) {
        for (int row = 0; row < board.height(); ++row) {
            if (board.at({column, row}) != Colour::None)
                continue;
            cells.push_back({column, row});
            if (position.spec().restriction == Restriction::Gravity)
                break;
        }
    }
    return cells;
}

bool placeStone(Position& position, Cell cell) {
    const Refusal refusal = position.play(Move::stone(cell));
    if (refusal == Refusal::MustChoose || refusal == Refusal::MustDeclare)
        return position.play(plainestChoice(position)) == Refusal::None &&
               placeStone(position, cell);
    // Any fifth move may be offered and kept, and a record needs no more than that one.
    if (refusal == Refusal::MustOffer || refusal == Refusal::TooFarFromCentre)
        return position.play(Move::stone(cell), Judging::Record) == Refusal::None;
    return refusal == Refusal::None;
}

void takeBackStone(Position& position) {
    while (position.moveAt(position.plies() - 1).isChoice())
        position.undo();
    position.undo();
}

/// A number of positions that the job is sure to reach. It plays one long line in which nobody
/// makes a row; any choice from each colour's stones of that line is then another position.
double leastPositions(Position position, int depth) {
    if (position.openingStep().zone.kind == Zone::Kind::Centre &&
        placeStone(position, position.board().centre()))
        --depth;

    std::vector<Colour> line;
    std::array<int, maxPlayers> stones{};
    for (const Cell cell : openCells(position)) {
        const Colour colour = position.toMove();
        const bool restricted = position.openingStep().kind == OpeningStep::Kind::Play ||
                                position.phase() == Phase::Tournament;
        if (!placeStone(position, cell))
            continue;
        if (position.outcome().over() || !position.isPlaying(colour)) {
            takeBackStone(position);
        } else if (restricted) {
            --depth;
        } else {
            line.push_back(colour);
            ++stones.at(indexOf(colour));
        }
    }

    std::array<int, maxPlayers> chosen{};
    double ways = 1;
    double total = 1;
    for (int ply = 0; ply < depth && ply < std::ssize(line); ++ply) {
        const int colour = indexOf(line[ply]);
        ways *= stones.at(colour) - chosen.at(colour);
        ways /= ++chosen.at(colour);
        total += ways;
    }
    return total;
}

Failure tooManyPositions(qint64 limit) {
    return {Status::BadInput,
            Wording::tr("more than %1 positions follow, which is the limit; give a smaller --depth")
                .arg(limit)};
}

/// A depth-first walk with its own stack, since a line can be as long as the board is large.
class PerftWalk {
public:
    PerftWalk(const Position& start, int depth, PerftLimits limits)
        : position_(start), cells_(openCells(start)), seen_(start.spec().players), depth_(depth),
          limits_(limits), falls_(start.spec().restriction == Restriction::Gravity) {}

    Perft run(const PerftProgress& progress) {
        constexpr qint64 stepsBetweenReports = 4096;
        enter({});
        for (qint64 steps = 1; path_.size() > 1 || path_.back().next < cells_.size(); ++steps) {
            if (steps % stepsBetweenReports == 0 && progress)
                progress(seen_.size());
            if (path_.back().next < cells_.size())
                tryNextCell();
            else
                leave();
        }
        const Tally& tally = path_.back().tally;
        return {.games = std::reduce(tally.begin(), tally.end()),
                .wins = {tally.begin() + 1, tally.begin() + 1 + position_.spec().players},
                .draws = tally.front(),
                .positions = seen_.size() + 1};
    }

private:
    struct Visit {
        BoardKey key;
        std::size_t next = 0;
        Tally tally{};
    };

    void enter(const BoardKey& key) {
        Visit visit{key};
        if (position_.outcome().over())
            visit.tally.at(static_cast<std::size_t>(position_.outcome().winner)) = 1;
        if (position_.outcome().over() || std::ssize(path_) == depth_)
            visit.next = cells_.size();
        path_.push_back(visit);
        if (seen_.size() + std::ssize(path_) > limits_.positions)
            throw tooManyPositions(limits_.positions);
    }

    void tryNextCell() {
        Cell& cell = cells_[path_.back().next++];
        const Colour colour = position_.toMove();
        if (!placeStone(position_, cell))
            return;
        const BoardKey key = path_.back().key.with(cell, colour);
        cell.row += int{falls_};
        if (const std::optional<Tally> known = seen_.find(key))
            returnWith(*known);
        else
            enter(key);
    }

    void leave() {
        const Visit done = path_.back();
        path_.pop_back();
        seen_.insert(done.key, done.tally);
        returnWith(done.tally);
    }

    void returnWith(const Tally& below) {
        Visit& visit = path_.back();
        takeBackStone(position_);
        cells_[visit.next - 1].row -= int{falls_};
        const qint64 room = limits_.games - std::reduce(visit.tally.begin(), visit.tally.end());
        if (std::reduce(below.begin(), below.end()) > room)
            throw Failure{Status::BadInput,
                          Wording::tr("more than %1 games follow, which is the limit; give a "
                                      "smaller --depth")
                              .arg(limits_.games)};
        std::ranges::transform(visit.tally, below, visit.tally.begin(), std::plus{});
    }

    Position position_;
    std::vector<Cell> cells_;
    std::vector<Visit> path_;
    SeenPositions seen_;
    int depth_;
    PerftLimits limits_;
    bool falls_;
};

} // namespace

Perft runPerft(const Position& start, std::optional<int> depth, PerftLimits limits,
               const PerftProgress& progress) {
    const int stones = depth.value_or(start.board().emptyCells());
    if (leastPositions(start, stones) > static_cast<double>(limits.positions))
        throw tooManyPositions(limits.positions);
    return PerftWalk(start, stones, limits).run(progress);
}

} // namespace inarow::cli
