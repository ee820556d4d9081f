#include "engine/variants/threat_attack.hpp"

#include "engine/variants/five_threats.hpp"
#include "engine/variants/relevance_zone.hpp"

namespace inarow::ai {
namespace {

using search::Action;
using search::Expansion;
using search::ProofStatus;

constexpr Expansion failed{ProofStatus::Failed};

Expansion ifWithin(int horizon, ProofStatus status, int plies) {
    return plies <= horizon ? Expansion{status, plies} : failed;
}

/// Guesses at work are added as logarithms, in 64ths of a doubling. Integers keep a proof the same
/// on every machine. The numbers below were tuned for the fewest nodes on hard wins from the
/// computer's own games, and none is sensitive.
constexpr int doubling = 64;

std::uint32_t work(int logarithm) {
    const int bounded = std::clamp(logarithm, 0, 20 * doubling);
    return (static_cast<std::uint32_t>(doubling + bounded % doubling) << bounded / doubling) /
           doubling;
}

/// The work of proving and of refuting a position, by the network's value for the attacker.
struct Difficulty {
    explicit Difficulty(search::Score value)
        : toProve(2 * doubling + (1200 - std::clamp(value, -600, 1200)) / 4),
          toRefute((600 + std::clamp(value, -600, 1200)) * 3 / 16) {}

    int toProve;
    int toRefute;
};

/// A four leaves one defence, a three a few, and a quiet move dozens.
int breadthOf(ThreatLevel threat) {
    if (threat >= ThreatLevel::Four)
        return 0;
    return threat >= ThreatLevel::Three ? doubling * 3 / 4 : 4 * doubling;
}

} // namespace

ThreatAttack::ThreatAttack(FiveBoard& board, search::Proofs& proofs, int attacker, Mode mode,
                           const Guide& guide)
    : board_(board), proofs_(proofs), attacker_(attacker), mode_(mode),
      guide_(guide), path_{{board.hash()}} {
    for (int index = 0; index < std::ssize(salts_); ++index)
        salts_.at(index) = search::splitMix64(~(4 * attacker + index));
}

bool ThreatAttack::isInside(int point) const {
    return guide_.interior.empty() || std::ranges::any_of(guide_.interior, [&](const Area& area) {
               return area.contains(board_.cellOf(point));
           });
}

void ThreatAttack::play(Action action) {
    if (guide_.network != nullptr)
        guide_.network->play(action);
    else
        board_.play(action);
    const Step last = path_.back();
    Step step{board_.hash(), last.twin};
    if (last.facing == Step::Facing::QuietMove)
        step.twin = step.hash ^ last.hash ^ FiveBoard::turnKey;
    // A four and its block, thrown in before the answer to a threat.
    if (last.blocks && !attackerToMove() && path_.size() > 1) {
        if (const Step& threat = path_[path_.size() - 2]; threat.facing != Step::Facing::Other)
            step.twin = step.hash ^ threat.hash;
    }
    step.blocks = board_.has(board_.them(), ThreatLevel::Five);
    path_.push_back(step);
}

void ThreatAttack::undo() {
    path_.pop_back();
    if (guide_.network != nullptr)
        guide_.network->undo();
    else
        board_.undo();
}

Action ThreatAttack::plainWin() const {
    const bool five = board_.has(attacker_, ThreatLevel::Five);
    return board_.points(attacker_, five ? ThreatLevel::Five : ThreatLevel::OpenFour).front();
}

Expansion ThreatAttack::expand(int horizon, search::ProofMoves& moves, search::Budget& budget) {
    const int us = board_.us();
    const bool five = board_.has(us, ThreatLevel::Five);
    if (five ||
        (board_.has(us, ThreatLevel::OpenFour) && !board_.has(board_.them(), ThreatLevel::Five)))
        return attackerToMove() ? ifWithin(horizon, ProofStatus::Won, five ? 1 : 3) : failed;
    candidates_.clear();
    return attackerToMove() ? expandAttack(horizon, moves) : expandDefence(horizon, moves, budget);
}

Expansion ThreatAttack::expandAttack(int horizon, search::ProofMoves& moves) {
    const int them = board_.them();
    const bool mustBlock = board_.has(them, ThreatLevel::Five);
    // A four wins as soon as an open one if its block is a foul.
    const int soonest = mustBlock || board_.hasFouls(them) ? 3 : 5;
    if (horizon < soonest)
        return failed;
    const bool threes = mode_ != Mode::Vcf && horizon >= 5;
    const bool quiet = mode_ == Mode::Quiet && horizon >= soonest + 2;
    if (mustBlock || (threes && board_.has(them, ThreatLevel::OpenFour))) {
        addDefences(board_, candidates_);
    } else if (quiet) {
        board_.forEachLivePoint([&](int point) {
            if (board_.isLegal(point))
                candidates_.push_back({point});
        });
    } else {
        addMoves(board_, threes ? ThreatLevel::Three : ThreatLevel::Four, ThreatLevel::OpenFour,
                 candidates_);
    }
    if (!guide_.interior.empty())
        std::erase_if(candidates_, [&](const auto& move) { return !isInside(move.action); });
    weighAttacks(horizon, moves);
    return {};
}

Expansion ThreatAttack::expandDefence(int horizon, search::ProofMoves& moves,
                                      search::Budget& budget) {
    int plies = 2;
    if (board_.has(attacker_, ThreatLevel::Five)) {
        addDefences(board_, candidates_);
    } else if (mode_ != Mode::Vcf && board_.has(attacker_, ThreatLevel::OpenFour)) {
        plies = 4;
        path_.back().facing = Step::Facing::Three;
        addDefences(board_, candidates_);
    } else {
        const Expansion quiet = answerQuietMove(horizon, budget);
        if (quiet.plies == 0)
            return quiet;
        plies = quiet.plies;
    }
    if (plies > horizon ||
        !std::ranges::all_of(candidates_, [&](const auto& move) { return isInside(move.action); }))
        return failed;
    weighDefences(moves);
    return {ProofStatus::Open, plies};
}

Expansion ThreatAttack::answerQuietMove(int horizon, search::Budget& budget) {
    if (mode_ != Mode::Quiet || horizon < 4)
        return failed;
    const auto known = threats_.find(board_.hash());
    if (known == threats_.end() || known->second.plies > horizon) {
        if (const Expansion found = findThreat(horizon, budget); found.plies == 0)
            return found;
    }
    const Threat& threat = threats_.at(board_.hash());
    for (const int point : threat.defences)
        candidates_.push_back({point});
    path_.back().facing = Step::Facing::QuietMove;
    return {ProofStatus::Open, threat.plies};
}

/// A null move shows the threat: the defender passes, and the attacker looks for a VCT. Each visit
/// doubles that look. A threat that is slow to prove is slower still against each defence.
Expansion ThreatAttack::findThreat(int horizon, search::Budget& budget) {
    constexpr std::int64_t firstLook = 32;
    constexpr std::uint32_t defencesToCome = 64;
    constexpr std::size_t mostKept = 100'000;
    play(FiveBoard::pass);
    ThreatAttack vct(board_, proofs_, attacker_, Mode::Vct, guide_);
    search::ProofSearch proof(vct, proofs_);
    const std::optional<search::ProofNumbers> earlier = proofs_.find(vct.hash());
    search::Budget look = budget.atMost(firstLook + (earlier ? earlier->work : 0));
    const ProofStatus status = proof.prove(look, search::nearer(horizon));
    const int plies = proof.plies();
    const std::uint32_t work = std::min(proof.work(), 1U << 16);
    std::optional<std::vector<int>> zone;
    if (status == ProofStatus::Won)
        zone = relevanceZone(vct, proof, plies, budget);
    undo();
    if (status == ProofStatus::Failed)
        return failed;
    if (!zone)
        return {.pending = (work + 1) * defencesToCome};
    std::erase_if(*zone, [&](int point) { return !board_.isLegal(point); });
    if (threats_.size() > mostKept)
        threats_.clear();
    threats_[board_.hash()] = {std::move(*zone), plies + 1};
    return {ProofStatus::Open, plies + 1};
}

/// The move that won without the defender's idle stones (Kawano's simulation), or before the
/// horizon drew nearer, or in the main search.
Action ThreatAttack::expectedWin() const {
    const std::uint64_t twin = board_.hash() ^ path_.back().twin;
    for (const Mode mode : {mode_, Mode::Vct}) {
        if (const auto known = proofs_.find(twin ^ saltOf(mode)); known && known->plies > 0)
            return known->move;
        if (mode_ != Mode::Quiet)
            break;
    }
    if (guide_.seen != nullptr) {
        const std::uint64_t key =
            guide_.network != nullptr ? guide_.network->hash() : board_.hash();
        if (const auto entry = guide_.seen->find(key);
            entry && entry->isProof() && entry->score > 0)
            return entry->best;
    }
    return search::noAction;
}

void ThreatAttack::weighByPatterns(Action expected, bool calm, search::ProofMoves& moves) {
    constexpr int promising = 40;
    for (const search::ScoredMove& move : candidates_) {
        const Shape& shape = board_.shape(board_.us(), move.action);
        const bool quiet = calm && shape.threat < ThreatLevel::Three;
        const auto cost = static_cast<std::uint32_t>(std::clamp(9 - shape.score.attack / 14, 1, 8));
        if (mode_ == Mode::Quiet && move.action == expected)
            moves.push_back({move.action});
        else if (!quiet || shape.score.attack >= promising)
            moves.push_back({move.action, quiet ? 8 * cost : cost});
    }
}

void ThreatAttack::weighAttacks(int horizon, search::ProofMoves& moves) {
    const int us = board_.us();
    const bool calm = !board_.has(board_.them(), ThreatLevel::Five) &&
                      !board_.has(board_.them(), ThreatLevel::OpenFour);
    const Action expected = candidates_.size() > 1 ? expectedWin() : search::noAction;
    if (guide_.network == nullptr)
        return weighByPatterns(expected, calm, moves);
    if (candidates_.size() == 1 && !calm) {
        moves.push_back({candidates_.front().action});
        return;
    }
    if (candidates_.empty())
        return;
    guide_.network->scoreByPolicy(candidates_);
    const Difficulty difficulty(guide_.network->evaluate());
    const int toProve = difficulty.toProve + (expected != search::noAction ? 2 * doubling : 0);
    // Near the horizon there are few lines to try, and a short win may start with an unlikely move.
    const int dearestQuietMove = calm && horizon > 15 ? 300 : std::numeric_limits<int>::max();
    for (const search::ScoredMove& move : candidates_) {
        const ThreatLevel threat = board_.threat(us, move.action);
        const int policyCost = -move.score;
        if (move.action == expected)
            moves.push_back({move.action, work(2 * doubling), work(difficulty.toRefute)});
        else if (threat >= ThreatLevel::Three || policyCost <= dearestQuietMove)
            moves.push_back({move.action, work(toProve + breadthOf(threat) + policyCost * 3 / 4),
                             work(difficulty.toRefute - policyCost / 2)});
    }
}

void ThreatAttack::weighDefences(search::ProofMoves& moves) {
    if (guide_.network == nullptr || candidates_.size() < 2) {
        for (const search::ScoredMove& move : candidates_)
            moves.push_back({move.action});
        return;
    }
    guide_.network->scoreByPolicy(candidates_);
    const Difficulty difficulty(-guide_.network->evaluate());
    for (const search::ScoredMove& move : candidates_) {
        const int policyCost = std::min(-move.score, 400);
        moves.push_back({move.action, work(2 * doubling + difficulty.toRefute + policyCost * 7 / 8),
                         work(difficulty.toProve - policyCost / 2)});
    }
}

} // namespace inarow::ai
