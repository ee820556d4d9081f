#include "engine/variants/vcdt.hpp"

#include "engine/variants/double_threats.hpp"

namespace inarow::ai {
namespace {

constexpr std::int64_t vcdtEntries = 1 << 15;
constexpr int spareStonesTried = 3;
constexpr int killerBonus = 1000;

} // namespace

Vcdt::Vcdt(SixBoard& board)
    : board_(board), table_(vcdtEntries, 2 * vcdtEntries * sizeof(Entry)),
      weights_(board.grid().size()) {}

Vcdt::Win Vcdt::find(Limits limits, search::Budget& budget) {
    if (const std::optional<Pair> win = board_.winInHand())
        return limits.turns > 0 ? Win{1, win->action()} : Win{};
    budget_ = &budget;
    wide_ = limits.wide;
    limits.turns = std::min(limits.turns, longest);
    Win win = deepen(limits);
    while (limits.shortens && win.turns > 2) {
        const Win shorter = deepen({limits.nodes, win.turns - 1});
        if (shorter.turns == 0)
            break;
        win = shorter;
    }
    return win;
}

Vcdt::Win Vcdt::deepen(Limits limits) {
    const std::optional<Entry> known = table_.find(board_.hash());
    if (known && known->winsIn > 0 && known->winsIn <= limits.turns)
        return {known->winsIn, known->first};
    if (known && known->gaveUpAfter >= limits.nodes && limits.turns == longest)
        return {};

    nodesLeft_ = limits.nodes;
    rewardsLeft_ = 20 * limits.nodes;
    metHorizon_ = true;
    for (int turns = 0; turns < limits.turns && metHorizon_ && nodesLeft_ >= 0;) {
        turns = std::min(std::max(2 * turns, 6), limits.turns);
        metHorizon_ = false;
        if (const Win win = attack(turns, std::nullopt); win.turns > 0)
            return win;
    }
    if (nodesLeft_ < 0 && !budget_->spent() && limits.turns == longest) {
        Entry entry = table_.find(board_.hash()).value_or(Entry{.key = board_.hash()});
        entry.gaveUpAfter = static_cast<std::uint16_t>(std::min(limits.nodes, 60'000));
        table_.store(entry);
    }
    return {};
}

Vcdt::Win Vcdt::attack(int turns, std::optional<Pair> after) {
    const Width width = after ? Width::Nowhere : (wide_ ? Width::EveryTurn : Width::FirstTurn);
    Entry entry = table_.find(board_.hash()).value_or(Entry{.key = board_.hash()});
    if (entry.winsIn > 0 && entry.winsIn <= turns)
        return {entry.winsIn, entry.first};
    if (entry.failedWithin >= turns && entry.width >= width) {
        metHorizon_ = metHorizon_ || entry.failedWithin < longest;
        return {};
    }
    if (--nodesLeft_ < 0 || !budget_->spend()) {
        nodesLeft_ = -1;
        return {};
    }

    const bool metBefore = std::exchange(metHorizon_, false);
    const Win win = tryAttacks(turns, after);
    if (win.turns > 0) {
        entry.winsIn = static_cast<std::uint8_t>(win.turns);
        entry.first = win.first;
        killers_[turns] = win.first;
        // A win earns more nodes than it took, so a proof that is going well is finished.
        nodesLeft_ += --rewardsLeft_ >= 0 ? 2 : 0;
    } else if (nodesLeft_ >= 0) {
        entry.failedWithin = (metHorizon_ ? turns : longest) & 63;
        entry.width = width;
    }
    table_.store(entry);
    metHorizon_ = metHorizon_ || metBefore;
    return win;
}

Vcdt::Win Vcdt::tryAttacks(int turns, std::optional<Pair> after) {
    const int first = static_cast<int>(moves_.size());
    const bool triple = addDoubleThreats(board_, after, spareStonesTried, moves_);
    if (std::ssize(moves_) > first && turns < (triple ? 2 : 3)) {
        metHorizon_ = true;
        moves_.resize(first);
    }
    for (search::ScoredMove& move : std::span(moves_).subspan(first))
        move.score += move.action == killers_[turns] ? killerBonus : 0;
    Win win;
    for (int index = first; index < std::ssize(moves_) && win.turns == 0 && nodesLeft_ >= 0;
         ++index) {
        const Pair stones = Pair::of(search::takeNext(moves_, index).action);
        board_.play(stones);
        if (const int rest = defend(turns - 1, stones); rest > 0)
            win = {rest + 1, stones.action()};
        board_.undo(stones);
    }
    moves_.resize(first);
    return win;
}

/// The attacker's turns from here against the longest defence, or 0.
int Vcdt::defend(int turns, Pair attacked) {
    const SixThreats threats = board_.threats(board_.them());
    if (board_.reachesCut() || board_.winInHand() || threats.stonesToStop() < 2)
        return 0;
    const int first = static_cast<int>(moves_.size());
    addBlocks(board_, threats, moves_);
    // Of a turn that was begun before the search, only one stone is known.
    const auto after = wide_ || attacked.first == 0 ? std::nullopt : std::optional(attacked);
    int most = 1;
    for (int index = first; index < std::ssize(moves_) && most > 0; ++index) {
        const Pair block = Pair::of(search::takeNext(moves_, index).action);
        board_.play(block);
        const int rest = attack(turns, after).turns;
        board_.undo(block);
        most = rest > 0 ? std::max(most, rest) : 0;
    }
    moves_.resize(first);
    return most;
}

int Vcdt::findThreat(Limits limits, bool withPairs, SixZone& zone, search::Budget& budget) {
    zone.points.clear();
    zone.pairs.clear();
    board_.pass();
    int turns = find(limits, budget).turns;
    if (turns > 0) {
        nodesLeft_ = 4 * limits.nodes + 1000;
        zone_ = &zone;
        withPairs_ = withPairs;
        turns = addToZone(turns, std::nullopt, 1 << 12) ? turns : 0;
    }
    board_.undo();

    std::ranges::sort(zone.pairs);
    zone.pairs.erase(std::unique(zone.pairs.begin(), zone.pairs.end()), zone.pairs.end());
    std::erase_if(zone.pairs, [&](search::Action pair) {
        return weights_[Pair::of(pair).first] > 0 || weights_[Pair::of(pair).second] > 0;
    });
    for (search::ScoredMove& point : zone.points)
        point.score = std::exchange(weights_[point.action], 0);
    return turns;
}

/// Walks the proof. While its threats stand and the defender has none, the blocks stay the same.
bool Vcdt::addToZone(int turns, std::optional<Pair> after, int weight) {
    const Win win = attack(turns, after);
    if (win.turns == 0 || --nodesLeft_ < 0 || !budget_->spend())
        return false;
    const Pair stones = Pair::of(win.first);
    mark(stones.first, weight);
    mark(stones.second, weight);
    board_.play(stones);
    const SixThreats threats = board_.threats(board_.them());
    for (const Pair gaps : threats) {
        mark(gaps.first, weight / 4);
        mark(gaps.second, weight / 4);
    }
    addCounterThreats(weight / 4);

    const int first = static_cast<int>(moves_.size());
    threats.addBlocks(moves_);
    const int blocks = static_cast<int>(moves_.size()) - first;
    bool holds = true;
    for (int index = first; index < first + blocks && holds; ++index) {
        const Pair block = Pair::of(moves_[index].action);
        board_.play(block);
        holds = addToZone(win.turns - 1, stones, weight * 3 / 4 / blocks);
        board_.undo(block);
    }
    moves_.resize(first);
    board_.undo(stones);
    return holds;
}

/// With the defender on move, a three and one more stone would win, and so would a two and a pair.
void Vcdt::addCounterThreats(int weight) {
    board_.forEachWindow(board_.us(), 3, [&](int first, int direction) {
        board_.forEachGap(first, direction, [&](int point) { mark(point, weight); });
    });
    if (!withPairs_)
        return;
    board_.forEachWindow(board_.us(), 2, [&](int first, int direction) {
        board_.forEachGap(first, direction, [&](int one) {
            board_.forEachGap(first, direction, [&](int other) {
                if (one < other)
                    zone_->pairs.push_back(Pair{one, other}.action());
            });
        });
    });
}

void Vcdt::mark(int point, int weight) {
    if (weights_[point] == 0)
        zone_->points.push_back({point});
    weights_[point] += weight + 1;
}

} // namespace inarow::ai
