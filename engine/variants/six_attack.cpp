#include "engine/variants/six_attack.hpp"

#include "engine/search/random.hpp"
#include "engine/variants/double_threats.hpp"

namespace inarow::ai {
namespace {

using search::Action;
using search::Budget;
using search::Expansion;
using search::ProofMove;
using search::ProofMoves;
using search::ProofStatus;
using search::ScoredMove;
using search::ScoredMoves;

/// For each look at a VCDT. A harder one is found by the proof search, a turn at a time.
constexpr int vcdtNodes = 150;
/// The work of proving a likely turn, by the threats that it makes. Where there is no VCDT, each
/// block of a double threat still needs a single threat.
constexpr std::array<std::uint32_t, 4> workByThreats{300, 60, 100, 1};

ScoredMoves bestFirst(ScoredMoves moves) {
    std::ranges::stable_sort(moves, std::greater(), &ScoredMove::score);
    return moves;
}

void sortByAction(ScoredMoves& moves) {
    std::ranges::stable_sort(moves, {}, &ScoredMove::action);
}

void addOnce(ProofMoves& moves, ProofMove move) {
    const auto known = std::ranges::find(moves, move.action, &ProofMove::action);
    if (known == moves.end())
        moves.push_back(move);
    else
        known->toSucceed = std::min(known->toSucceed, move.toSucceed);
}

} // namespace

SixAttack::SixAttack(SixState& state, int attacker, Mode mode, const search::SearchTable* seen)
    : state_(state), board_(state.board()), attacker_(attacker), mode_(mode), seen_(seen),
      salt_(search::splitMix64(~std::uint64_t{0} - 2 * static_cast<int>(mode) - attacker - 1)) {}

void SixAttack::play(Action action) {
    path_.push_back(Pair::of(action));
    if (path_.back().first != 0)
        state_.play(path_.back().first);
    state_.play(path_.back().second);
}

void SixAttack::undo() {
    if (path_.back().first != 0)
        state_.undo();
    state_.undo();
    path_.pop_back();
}

Expansion SixAttack::expand(int horizon, ProofMoves& moves, Budget& budget) {
    constexpr std::size_t mostMovesKept = 1 << 19;
    const std::uint64_t key = hash() + horizon;
    if (const auto known = expanded_.find(key); known != expanded_.end()) {
        moves = known->second.moves;
        return known->second.expansion;
    }
    const Expansion expansion = attackerToMove() ? expandAttack(horizon, moves, budget)
                                                 : expandDefence(horizon, moves, budget);
    if (expansion.status == ProofStatus::Won)
        return expansion;
    if (budget.spent()) {
        moves.clear();
        return {.pending = 1};
    }
    if (movesKept_ > mostMovesKept) {
        expanded_.clear();
        movesKept_ = 0;
    }
    if (!moves.empty()) {
        expanded_[key] = {expansion, moves};
        movesKept_ += moves.size() + 8;
    }
    return expansion;
}

Expansion SixAttack::expandAttack(int horizon, ProofMoves& moves, Budget& budget) {
    const int turns = (horizon + 1) / 2;
    if (const Vcdt::Win win = state_.vcdt().find({vcdtNodes, turns, true}, budget); win.turns > 0)
        return {ProofStatus::Won, 2 * win.turns - 1};
    if (turns < 3 || board_.reachesCut() || board_.emptyCells() <= 2)
        return {ProofStatus::Failed};

    constexpr int spareStones = 8;
    ScoredMoves doubles;
    addDoubleThreats(board_, std::nullopt, spareStones, doubles);
    const std::uint32_t work = mode_ == Mode::Vcdt ? 3 : workByThreats[2];
    for (const ScoredMove& turn : bestFirst(std::move(doubles)))
        moves.push_back({turn.action, work + work * static_cast<std::uint32_t>(moves.size()) / 4});
    if (mode_ != Mode::Vcdt) {
        addAttacks(moves, budget);
        if (const Action expected = expectedWin(); expected != search::noAction)
            addOnce(moves, {expected, 1});
    }
    return {};
}

/// The likeliest first stones, each with fewer partners than the last unless it makes a threat.
void SixAttack::addAttacks(ProofMoves& moves, Budget& budget) {
    constexpr int mostStones = 20;
    if (board_.stonesLeft() == 1)
        return addLastStones(0, 0, 3 * mostStones, moves);
    ScoredMoves firsts;
    state_.generateStones(10 * SixWeights::policyScale, firsts);
    firsts = bestFirst(std::move(firsts));
    for (int index = 0; index < 2 * mostStones && index < std::ssize(firsts); ++index) {
        const ScoredMove first = firsts[index];
        board_.place(first.action);
        const bool forcing = first.tactical || !board_.threats(attacker_).empty();
        board_.undo();
        if (const int count = forcing ? mostStones : mostStones / (index + 2); count > 0) {
            budget.charge(4);
            state_.play(first.action);
            addLastStones(first.action, (firsts.front().score - first.score) / (forcing ? 2 : 1),
                          count, moves);
            state_.undo();
        }
    }
}

/// The doubt is how far the first stone scored below the likeliest.
void SixAttack::addLastStones(int first, int doubt, int count, ProofMoves& moves) {
    ScoredMoves stones;
    state_.generateStones(10 * SixWeights::policyScale, stones);
    for (int index = 0; index < count && index < std::ssize(stones); ++index) {
        const ScoredMove stone = search::takeNext(stones, index);
        board_.place(stone.action);
        const std::uint32_t work = workByThreats.at(board_.threats(attacker_).stonesToStop());
        board_.undo();
        const auto below = static_cast<std::uint32_t>(doubt + stones.front().score - stone.score);
        addOnce(moves, {Pair{first, stone.action}.action(),
                        work + work * below / SixWeights::policyScale});
    }
}

Action SixAttack::expectedWin() {
    const auto winningStone = [&] {
        const auto entry = seen_ != nullptr ? seen_->find(state_.hash()) : std::nullopt;
        const bool wins = entry && entry->isProof() && entry->score > 0 && entry->best > 0 &&
                          entry->best < board_.grid().size() && board_.isEmpty(entry->best);
        return wins ? entry->best : 0;
    };
    const int first = winningStone();
    if (first == 0 || board_.stonesLeft() == 1)
        return first == 0 ? search::noAction : first;
    board_.place(first);
    const int second = winningStone();
    board_.undo();
    return second == 0 ? search::noAction : Pair{first, second}.action();
}

Expansion SixAttack::expandDefence(int horizon, ProofMoves& moves, Budget& budget) {
    if (horizon < 2 || board_.reachesCut() || board_.winInHand())
        return {ProofStatus::Failed};
    const SixThreats threats = board_.threats(attacker_);
    const int needed = threats.stonesToStop();
    defences_.clear();
    turnsAllowed_ = horizon / 2;
    turnsNeeded_ = 1;
    bool listed = true;
    if (board_.stonesLeft() == 1)
        listed = addLastDefences({0}, budget);
    else if (needed == 2)
        addBlocks(board_, threats, defences_);
    else if (needed == 0)
        listed = addFreeTurns(budget);
    else if (needed == 1) {
        for (const int block : {threats.begin()->first, threats.begin()->second}) {
            const ScoredMove first{block, state_.policy(block)};
            board_.place(block);
            listed = listed && addLastDefences(first, budget);
            board_.undo();
        }
    }
    if (!listed)
        return {ProofStatus::Failed};

    sortByAction(defences_);
    const auto same = [](ScoredMove one, ScoredMove other) { return one.action == other.action; };
    defences_.erase(std::unique(defences_.begin(), defences_.end(), same), defences_.end());
    for (const ScoredMove& defence : bestFirst(defences_))
        moves.push_back({defence.action, 1 + static_cast<std::uint32_t>(moves.size()) / 4});
    return {ProofStatus::Open, 2 * turnsNeeded_};
}

/// With both stones free, a defence has one in the zone of the threat and the other in the zone of
/// the threat that is then left; or else its two stones make a threat together.
bool SixAttack::addFreeTurns(Budget& budget) {
    SixZone zone;
    if (!findThreat(zone, budget))
        return false;
    for (const ScoredMove& point : bestFirst(zone.points)) {
        const ScoredMove first{point.action, state_.policy(point.action)};
        board_.place(first.action);
        const bool listed = addLastDefences(first, budget);
        board_.undo();
        if (!listed)
            return false;
    }
    // Two stones of the zone are refuted unless each is in the zone that the other leaves.
    const auto inZone = [&](int point) {
        return std::ranges::count(zone.points, point, &ScoredMove::action) > 0;
    };
    ScoredMoves found = std::exchange(defences_, {});
    sortByAction(found);
    for (std::size_t index = 0; index < found.size(); ++index) {
        const Pair stones = Pair::of(found[index].action);
        if ((index > 0 && found[index - 1].action == found[index].action) ||
            !inZone(stones.first) || !inZone(stones.second))
            defences_.push_back(found[index]);
    }
    for (const Action pair : zone.pairs)
        defences_.push_back(
            {pair, state_.policy(Pair::of(pair).first) + state_.policy(Pair::of(pair).second)});
    return true;
}

/// Returns false if the stone is free and there is no threat for it to stop.
bool SixAttack::addLastDefences(ScoredMove first, Budget& budget) {
    const auto add = [&](int point, int bonus) {
        defences_.push_back(
            {Pair{first.action, point}.action(), first.score + state_.policy(point) + bonus});
    };
    if (const SixThreats threats = board_.threats(attacker_); !threats.empty()) {
        for (const int block : {threats.begin()->first, threats.begin()->second}) {
            if (threats.areStoppedBy({block, block}))
                add(block, 0);
        }
        return true;
    }
    SixZone zone;
    if (!findThreat(zone, budget))
        return false;
    for (const ScoredMove& point : zone.points)
        add(point.action, SixZone::bonusOf(point));
    return true;
}

bool SixAttack::findThreat(SixZone& zone, Budget& budget) {
    if (mode_ < (board_.stonesLeft() == 2 ? Mode::Quiet : Mode::Vcst))
        return false;
    const int turns = state_.vcdt().findThreat({vcdtNodes, turnsAllowed_, true},
                                               board_.stonesLeft() == 2, zone, budget);
    turnsNeeded_ = std::max(turnsNeeded_, turns);
    return turns > 0;
}

/// The proof may have been made with the help of what the VCDT's table has since lost.
Action SixAttack::plainWin(int plies, Budget& budget) {
    const int turns = (plies + 1) / 2;
    const Vcdt::Win win = state_.vcdt().find({20 * vcdtNodes, turns}, budget);
    if (win.turns > 0)
        return win.first;
    return state_.vcdt().find({.nodes = 100'000, .turns = turns, .wide = true}, budget).first;
}

Action SixAttack::vainDefence() const {
    const SixThreats threats = board_.threats(attacker_);
    const auto likelier = [&](Pair gaps) {
        return state_.policy(gaps.first) > state_.policy(gaps.second) ? gaps.first : gaps.second;
    };
    const int first = likelier(*threats.begin());
    if (board_.stonesLeft() == 1)
        return first;
    return Pair{first, likelier(*threats.firstLeftBy({first, first}))}.action();
}

} // namespace inarow::ai
