#include "engine/variants/six_state.hpp"

namespace inarow::ai {
namespace {

using search::Bounds;
using search::ScoredMove;
using search::ScoredMoves;

bool seesAStone(SixShapes shapes) {
    static_assert(deadShape == 0 && bareShape == 1);
    return (shapes & 0xeeee) != 0;
}

bool hasATwo(SixShapes shapes) {
    return std::max({shapes & 15, shapes >> 4 & 15, shapes >> 8 & 15, shapes >> 12}) >=
           firstTwoShape;
}

} // namespace

SixState::SixState(const CroppedPosition& crop, const SixScores& scores)
    : scores_(scores), board_(crop), shapes_(board_.grid().size()), isNear_(shapes_.size()) {
    board_.grid().forEachCell([&](Cell cell) {
        const int point = actionOf(cell);
        if (!board_.isEmpty(point))
            return;
        Shapes shapes{};
        for (int direction = 0; direction < 4; ++direction)
            shapes = withLine(shapes, point, direction);
        setShapes(point, shapes);
    });
    changes_.clear();
}

inline SixState::Shapes SixState::withLine(Shapes shapes, int point, int direction) const {
    for (const int side : {0, 1})
        shapes[side] =
            static_cast<SixShapes>((shapes[side] & ~(15 << 4 * direction)) |
                                   board_.line(point, direction, side).shape << 4 * direction);
    return shapes;
}

inline void SixState::setShapes(int point, Shapes shapes) {
    const Shapes before = std::exchange(shapes_[point], shapes);
    changes_.push_back({point, before});
    for (const int side : {0, 1}) {
        const SixScores::Both gained = scores_.value(shapes[side]);
        const SixScores::Both lost = scores_.value(before[side]);
        values_[side][0] += gained[0] - lost[0];
        values_[side][1] += gained[1] - lost[1];
    }
    if (isNear_[point] == 0 && seesAStone(shapes[0] | shapes[1])) {
        isNear_[point] = 1;
        near_.push_back(point);
    }
}

void SixState::play(search::Action action) {
    marks_.push_back({changes_.size(), near_.size(), values_});
    board_.place(action);
    setShapes(action, {});
    for (int direction = 0; direction < 4; ++direction) {
        const int stride = board_.grid().stride(direction);
        const int reach = (six - 1) * stride;
        for (const int first : {action - reach, action})
            board_.forEachGap(first, direction, [&](int point) {
                if (const Shapes shapes = withLine(shapes_[point], point, direction);
                    shapes != shapes_[point])
                    setShapes(point, shapes);
            });
    }
}

void SixState::undo() {
    const Mark& mark = marks_.back();
    for (const Change& change : std::span(changes_).subspan(mark.changes))
        shapes_[change.point] = change.before;
    changes_.resize(mark.changes);
    for (; near_.size() > mark.near; near_.pop_back())
        isNear_[near_.back()] = 0;
    values_ = mark.values;
    marks_.pop_back();
    board_.undo();
}

Bounds SixState::bounds() const {
    if (board_.hasRow())
        return Bounds::exactly(search::winIn(0));
    if (const std::optional<Pair> win = board_.winInHand())
        return Bounds::exactly(search::winIn(win->first == 0 ? 1 : 2));
    if (board_.emptyCells() == 0)
        return Bounds::exactly(0);
    const int stones = board_.stonesLeft();
    if (board_.threats(board_.them()).stonesToStop() > stones)
        return Bounds::exactly(search::lossIn(stones + 2));
    return {search::lossIn(stones + 5), search::winIn(stones + 3)};
}

search::Tension SixState::tension() const {
    if (!board_.threats(board_.them()).empty())
        return search::Tension::Forced;
    return beginsTurn() ? search::Tension::Calm : search::Tension::MidTurn;
}

search::Score SixState::evaluate() const {
    const int sum = scores_.tempo() + values_[side()][0] + values_[side() ^ 1][1];
    return std::clamp(sum / SixWeights::grain, -search::maxEstimate, search::maxEstimate);
}

int SixState::quickWin(search::Budget& budget, int nodes) {
    const int turns = vcdt_.find({nodes}, budget).turns;
    return turns > 0 ? board_.stonesLeft() + 4 * (turns - 1) : 0;
}

void SixState::generateStones(int margin, ScoredMoves& moves) const {
    // Some stone of the turn must stop any one threat, so it may as well be the first.
    if (const SixThreats threats = board_.threats(board_.them()); !threats.empty()) {
        const Pair gaps = *threats.begin();
        moves.push_back({gaps.first, policy(gaps.first), true});
        if (gaps.second != gaps.first)
            moves.push_back({gaps.second, policy(gaps.second), true});
        return keepBlocks(threats, moves);
    }
    int least = std::numeric_limits<int>::min();
    for (const int point : near_) {
        if (const int score = policy(point); score >= least && board_.isEmpty(point)) {
            moves.push_back({point, score});
            least = std::max(least, score - margin);
        }
    }
    std::erase_if(moves, [least](const ScoredMove& move) { return move.score < least; });
}

/// Keeps the stones after which the rest of the turn can stop every threat.
void SixState::keepBlocks(const SixThreats& threats, ScoredMoves& moves) const {
    std::erase_if(moves, [&](const ScoredMove& move) {
        const Pair* const left = threats.firstLeftBy({move.action, move.action});
        return left != threats.end() &&
               (!beginsTurn() || (!threats.areStoppedBy({move.action, left->first}) &&
                                  !threats.areStoppedBy({move.action, left->second})));
    });
}

bool SixState::generateDefences(int nodes, ScoredMoves& moves, search::Budget& budget) {
    if (vcdt_.findThreat({nodes}, false, zone_, budget) == 0)
        return false;
    moves.clear();
    for (const ScoredMove& point : zone_.points)
        moves.push_back({point.action, policy(point.action) + SixZone::bonusOf(point)});
    // A whole turn may also make a threat of its own.
    if (beginsTurn()) {
        forEachNearPoint([&](int point, Shapes shapes) {
            if (hasATwo(shapes[side()]) &&
                std::ranges::count(zone_.points, point, &ScoredMove::action) == 0)
                moves.push_back({point, policy(point) + 2 * SixWeights::policyScale});
        });
    }
    return true;
}

void SixState::generateMoves(ScoredMoves& moves) {
    constexpr std::size_t mostStones = 36;
    constexpr int nodes = 300;
    const auto add = [&](int point, int bonus) {
        if (point != 0 && std::ranges::count(moves, point, &ScoredMove::action) == 0)
            moves.push_back({point, policy(point) + bonus});
    };
    search::Budget glance(search::anyTime, 10 * nodes, [] { return search::Duration{}; });
    const Vcdt::Win win = vcdt_.find({nodes}, glance);
    const SixThreats threats = board_.threats(board_.them());
    if (!threats.empty() && win.turns != 1) {
        for (const Pair gaps : threats) {
            add(gaps.first, 0);
            add(gaps.second, 0);
        }
        if (threats.stonesToStop() <= board_.stonesLeft())
            keepBlocks(threats, moves);
    } else if (win.turns != 1) {
        if (win.turns > 0 || !generateDefences(nodes, moves, glance))
            generateStones(12 * SixWeights::policyScale, moves);
        std::ranges::stable_sort(moves, std::greater(), &ScoredMove::score);
        moves.resize(std::min(moves.size(), mostStones));
    }
    if (win.turns > 0) {
        const Pair stones = Pair::of(win.first);
        std::erase_if(moves, [&](const ScoredMove& move) { return stones.has(move.action); });
        add(stones.first, search::winScore);
        add(stones.second, search::winScore);
    }
}

} // namespace inarow::ai
