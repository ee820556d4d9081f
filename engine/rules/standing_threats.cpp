#include "engine/rules/standing_threats.hpp"

#include "engine/rules/threats.hpp"
#include "engine/rules/win_strategy.hpp"

#include <inarow/renju.hpp>

#include <bit>

namespace inarow {
namespace {

constexpr Direction upwards{0, 1};

constexpr Direction reversed(Direction direction) {
    return {-direction.columns, -direction.rows};
}

/// Nobody plans a row in misère, so only the stone that would make one counts.
int stonesToReckonWith(const GameSpec& spec) {
    return spec.win == WinCondition::Misere ? 1 : spec.stonesPerTurn;
}

/// Reads what a colour threatens at an empty cell. It changes and copies nothing.
class GapReader {
public:
    GapReader(const GameSpec& spec, const Board& board, Cell cell, Colour colour)
        : spec_(spec), board_(board), cell_(cell), colour_(colour) {}

    std::optional<StandingThreat> four() const {
        for (const Direction direction : directions) {
            const Row row = runThrough(cell_, direction);
            if (counts(row) && canReach(cell_))
                return threat(StandingThreat::Kind::Four, row);
            if (stonesToReckonWith(spec_) == 1)
                continue;
            for (const Cell gap : endsOf(row)) {
                if (isEmpty(gap) && completesWith(row, gap))
                    return threat(StandingThreat::Kind::Four, joined(row, gap));
            }
        }
        return std::nullopt;
    }

    std::optional<StandingThreat> openThree() const {
        for (const Direction direction : directions) {
            const Row row = runThrough(cell_, direction);
            const auto [before, after] = endsOf(row);
            if (row.length == 4 && isEmpty(before) && isEmpty(after) &&
                counts(joined(row, before), after) && counts(joined(row, after), before) &&
                !wouldFoul())
                return threat(StandingThreat::Kind::OpenThree, row);
        }
        return std::nullopt;
    }

private:
    static std::array<Cell, 2> endsOf(const Row& row) {
        return {step(row.first, row.direction, -1), step(row.last(), row.direction)};
    }

    bool isEmpty(Cell cell) const {
        return board_.contains(cell) && board_.at(cell) == Colour::None;
    }

    bool wouldFoul() const {
        return spec_.restriction == Restriction::Renju && colour_ == Colour::Black &&
               renjuFoul(board_, cell_) != Refusal::None;
    }

    /// K stones on one side already make an overline, so the walk stops there.
    int stonesBeyond(Cell cell, Direction direction) const {
        int stones = 0;
        while (stones < spec_.k && board_.at(step(cell, direction, stones + 1)) == colour_)
            ++stones;
        return stones;
    }

    /// The run that a stone on the cell would be part of.
    Row runThrough(Cell cell, Direction direction) const {
        const int behind = stonesBeyond(cell, reversed(direction));
        return {step(cell, direction, -behind), direction,
                behind + 1 + stonesBeyond(cell, direction)};
    }

    /// The run once the gap at one of its ends is filled.
    Row joined(Row run, Cell gap) const {
        const bool behind = gap == endsOf(run).front();
        const int added = 1 + stonesBeyond(gap, behind ? reversed(run.direction) : run.direction);
        return {step(run.first, run.direction, behind ? -added : 0), run.direction,
                run.length + added};
    }

    /// Whether the run would end the game, even with an opposing stone on `block`.
    bool counts(const Row& run, std::optional<Cell> block = {}) const {
        if (run.length < spec_.k)
            return false;
        const auto at = [&](Cell end) { return end == block ? rivalOf(colour_) : board_.at(end); };
        const auto [before, after] = endsOf(run);
        return runCounts(spec_, colour_, run.length, at(before), at(after));
    }

    /// Under gravity, a second stone may rest on the first.
    bool canReach(Cell cell) const {
        return isSupported(spec_, board_, cell) ||
               (stonesToReckonWith(spec_) > 1 &&
                isSupported(spec_, board_, step(cell, upwards, -1)));
    }

    /// Whether the cell and the gap complete a row that needs both, and has a stone already.
    bool completesWith(const Row& run, Cell gap) const {
        const bool playable = run.direction == upwards ? canReach(cell_) && canReach(gap)
                                                       : isSupported(spec_, board_, cell_) &&
                                                             isSupported(spec_, board_, gap);
        const Row row = joined(run, gap);
        return playable && row.length > 2 && counts(row) && !counts(runThrough(gap, run.direction));
    }

    StandingThreat threat(StandingThreat::Kind kind, Row row) const {
        for (; board_.at(row.first) != colour_; --row.length)
            row.first = step(row.first, row.direction);
        while (board_.at(row.last()) != colour_)
            --row.length;
        return {kind, cell_, colour_, row};
    }

    const GameSpec& spec_;
    const Board& board_;
    Cell cell_;
    Colour colour_;
};

/// Visits a GapReader for each colour that has a stone near enough to the cell, if it is empty.
template <typename Visit>
void forEachReader(const GameSpec& spec, const Board& board, Cell cell, Visit visit) {
    if (board.at(cell) != Colour::None)
        return;
    const bool twoStones = stonesToReckonWith(spec) > 1;
    unsigned colours = 0;
    for (const Direction direction : directions) {
        for (const int side : {-1, 1}) {
            const Cell next = step(cell, direction, side);
            colours |= 1U << static_cast<int>(board.at(next));
            if (twoStones && board.contains(next))
                colours |= 1U << static_cast<int>(board.at(step(next, direction, side)));
        }
    }
    for (colours >>= 1; colours != 0; colours &= colours - 1)
        visit(GapReader(spec, board, cell, colourAt(std::countr_zero(colours))));
}

bool matters(const Position& position, const StandingThreat& threat) {
    return !position.outcome().over() &&
           (position.spec().win == WinCondition::Misere ? threat.colour == position.toMove()
                                                        : position.isPlaying(threat.colour));
}

} // namespace

std::vector<StandingThreat> threatsIn(const Position& position, Cell low, Cell high) {
    const GameSpec& spec = position.spec();
    std::vector<StandingThreat> threats;
    const auto add = [&](const GapReader& reader) {
        std::optional<StandingThreat> threat = reader.four();
        if (!threat && isGameOfFive(spec))
            threat = reader.openThree();
        if (threat && matters(position, *threat))
            threats.push_back(*threat);
    };
    const Cell last{std::min(high.column, spec.width - 1), std::min(high.row, spec.height - 1)};
    for (int column = std::max(low.column, 0); column <= last.column; ++column) {
        for (int row = std::max(low.row, 0); row <= last.row; ++row)
            forEachReader(spec, position.board(), {column, row}, add);
    }
    return threats;
}

StandingFours::StandingFours(const GameSpec& spec, const Board& board, const std::stop_token& stop)
    : spec_(spec) {
    for (int row = 0; row < board.height() && board.stones() > 0 && !stop.stop_requested(); ++row) {
        for (int column = 0; column < board.width(); ++column)
            read(board, {column, row});
    }
}

void StandingFours::read(const Board& board, Cell cell) {
    forEachReader(spec_, board, cell, [&](const GapReader& reader) {
        if (const std::optional<StandingThreat> four = reader.four())
            fours_.emplace(cell, *four);
    });
}

void StandingFours::update(const Board& board, Cell changed) {
    // A GapReader looks past a run and a gap for each stone of a turn.
    const int reach = spec_.stonesPerTurn * (spec_.k + 1);
    // Under gravity, the stone also brings the cells above it within reach.
    const int above = spec_.restriction == Restriction::Gravity ? spec_.stonesPerTurn : 0;
    for (int lift = 0; lift <= above; ++lift) {
        for (const Direction direction : directions) {
            for (int steps = -reach; steps <= reach; ++steps) {
                const Cell cell = step(step(changed, upwards, lift), direction, steps);
                if (board.contains(cell)) {
                    fours_.erase(cell);
                    read(board, cell);
                }
            }
        }
    }
}

std::vector<StandingThreat> StandingFours::nearest(const Position& position, Cell cell,
                                                   int most) const {
    const auto away = [cell](const StandingThreat& four) { return distance(cell, four.cell); };
    std::vector<StandingThreat> found;
    // Ever wider squares, so that a crowded board is not gone through.
    for (int reach = 8; std::ssize(found) < most && reach < 2 * maxSide; reach *= 2) {
        found.clear();
        const auto end = fours_.lower_bound({cell.column + reach + 1, 0});
        for (auto each = fours_.lower_bound({cell.column - reach, 0}); each != end; ++each) {
            if (away(each->second) <= reach && matters(position, each->second))
                found.push_back(each->second);
        }
    }
    std::ranges::stable_sort(found, {}, away);
    found.resize(std::min<std::size_t>(found.size(), most));
    return found;
}

} // namespace inarow
