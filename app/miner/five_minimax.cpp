#include "app/miner/five_minimax.hpp"

#include "engine/variants/five_threats.hpp"

#include <algorithm>
#include <span>

namespace inarow::miner {

using ai::FiveBoard;
using ai::ThreatLevel;
using search::ProofStatus;

FiveMinimax::FiveMinimax(const Position& position, Colour attacker)
    : crop_(position, ai::Area::of(position.board())), board_(crop_), attacker_(indexOf(attacker)),
      foursMayWin_(position.spec().restriction == Restriction::Renju) {
    crop_.grid.forEachCell([&](Cell cell) { points_.push_back(board_.pointOf(cell)); });
}

ProofStatus FiveMinimax::winsAfter(Move move, int turns, search::Budget& budget) {
    budget_ = &budget;
    const bool wins =
        turns > 0 && after(move.isStone() ? board_.pointOf(move.cell()) : FiveBoard::pass, turns);
    if (budget.spent())
        return ProofStatus::Open;
    return wins ? ProofStatus::Won : ProofStatus::Failed;
}

bool FiveMinimax::after(int point, int turns) {
    if (!budget_->spend())
        return false;
    board_.play(point);
    const bool wins = board_.us() == attacker_ ? attack(turns) : defend(turns);
    board_.undo();
    return wins;
}

bool FiveMinimax::attack(int turns) {
    const bool mustBlock = board_.has(board_.them(), ThreatLevel::Five);
    if (board_.has(attacker_, ThreatLevel::Five) ||
        (turns > 1 && !mustBlock && board_.has(attacker_, ThreatLevel::OpenFour)))
        return true;
    if (turns == 1 || (turns == 2 && !mustBlock && !foursMayWin_))
        return false;
    Bounds bounds = table_.find(board_.hash()).value_or(Bounds{board_.hash(), 0, 0});
    if (turns <= bounds.tooFewTurns || (bounds.enoughTurns > 0 && turns >= bounds.enoughTurns))
        return turns > bounds.tooFewTurns;

    const std::size_t first = moves_.size();
    addAttacks(turns);
    const bool wins = anyMove(first, turns - 1, true);
    (wins ? bounds.enoughTurns : bounds.tooFewTurns) = turns;
    if (!budget_->spent())
        table_.store(bounds);
    return wins;
}

bool FiveMinimax::defend(int turns) {
    const bool mustBlock = board_.has(attacker_, ThreatLevel::Five);
    if (board_.has(board_.us(), ThreatLevel::Five) ||
        (!mustBlock && (turns == 1 || board_.has(board_.us(), ThreatLevel::OpenFour))))
        return false;
    const std::size_t first = moves_.size();
    if (mustBlock || board_.has(attacker_, ThreatLevel::OpenFour)) {
        addDefences();
        return !anyMove(first, turns, false);
    }
    // A threat of its own costs the attacker a turn, and leaves few replies to look at.
    if (turns > 2)
        ai::addMoves(board_, ThreatLevel::Three, ThreatLevel::FourThree, moves_);
    if (anyMove(first, turns, false) || !after(FiveBoard::pass, turns))
        return false;
    addMovesIf([](int /*point*/) { return true; });
    return !anyMove(first, turns, false);
}

bool FiveMinimax::anyMove(std::size_t first, int turns, bool result) {
    const std::span moves = std::span(moves_).subspan(first);
    for (search::ScoredMove& move : moves)
        move.score = board_.shape(board_.us(), move.action).score.attack +
                     board_.shape(board_.them(), move.action).score.defence;
    std::ranges::sort(moves, std::greater(), [](const search::ScoredMove& move) {
        return std::pair(move.score, move.action);
    });
    bool found = false;
    for (std::size_t index = first; index < moves_.size() && !found; ++index)
        found = after(moves_[index].action, turns) == result;
    moves_.resize(first);
    return found;
}

void FiveMinimax::addAttacks(int turns) {
    const int defender = board_.them();
    if (board_.has(defender, ThreatLevel::Five) || board_.has(defender, ThreatLevel::OpenFour))
        addDefences();
    else if (turns == 2)
        ai::addMoves(board_, ThreatLevel::Four, ThreatLevel::FourThree, moves_);
    else
        addMovesIf([&](int point) { return mayMatter(point, turns); });
}

void FiveMinimax::addDefences() {
    defences_.clear();
    ai::addDefences(board_, defences_);
    moves_.insert(moves_.end(), defences_.begin(), defences_.end());
}

/// A stone must lie in a five that can be finished in the turns left, or stop a four of the
/// defender's. With five turns left, any stone may do so.
bool FiveMinimax::mayMatter(int point, int turns) const {
    const ThreatLevel own = board_.threat(attacker_, point);
    if (turns > 3)
        return turns > 4 || own != ThreatLevel::None ||
               board_.threat(attacker_ ^ 1, point) >= ThreatLevel::Four;
    const auto makesThree = [code = board_.code(attacker_, point)](int direction) {
        return ai::patternOf(code, direction) >= ai::Pattern::Three;
    };
    return own != ThreatLevel::None && std::ranges::any_of(std::array{0, 1, 2, 3}, makesThree);
}

template <typename Wanted>
void FiveMinimax::addMovesIf(Wanted isWanted) {
    for (const int point : points_) {
        if (board_.isEmpty(point) && isWanted(point) && board_.isLegal(point))
            moves_.push_back({point});
    }
}

} // namespace inarow::miner
