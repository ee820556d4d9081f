#include "engine/ai/threat_prover.hpp"

namespace inarow::ai {
namespace {

using search::Action;
using search::ProofStatus;
using Mode = ThreatAttack::Mode;

/// Outside the crop, the defender may have a three to answer a three with, or a two to answer a
/// quiet move.
Mode soundOn(const CroppedPosition& crop, Mode wanted) {
    if (crop.missingOutside <= 2)
        return Mode::Vcf;
    return crop.missingOutside == 3 ? std::min(wanted, Mode::Vct) : wanted;
}

std::optional<NnueState> networkFor(const CroppedPosition& crop, Mode mode) {
    const Network* const network = mode != Mode::Vcf ? Network::standard(crop.spec) : nullptr;
    if (network == nullptr)
        return std::nullopt;
    return NnueState(crop, *network);
}

} // namespace

ThreatProver::ThreatProver(const Position& position, Colour attacker, Mode mode,
                           search::Proofs& proofs, const search::SearchTable* seen)
    : crop_(cropOf(position, Margin::ForProof)), network_(networkFor(crop_, mode)),
      patterns_(network_ ? std::nullopt : std::optional(FiveBoard(crop_))),
      attack_(network_ ? network_->board() : *patterns_, proofs, indexOf(attacker),
              soundOn(crop_, mode), {network_ ? &*network_ : nullptr, seen, crop_.interior}),
      proof_(attack_, proofs) {}

ProofStatus ThreatProver::prove(search::Budget& budget, int horizon) {
    return crop_.missingOutside > 1 ? proof_.prove(budget, horizon) : ProofStatus::Failed;
}

std::vector<Move> ThreatProver::line(search::Budget& budget) {
    constexpr std::int64_t reproving = 300'000;
    search::Budget overtime = budget.overtime(reproving);
    shortening_ = &budget;
    overtime_ = &overtime;
    std::vector<Move> moves;
    for (const Action action : lineWithin(proof_.plies())) {
        moves.push_back(action == FiveBoard::pass
                            ? Move::pass()
                            : Move::stone(crop_.onBoard(attack_.board().cellOf(action))));
    }
    budget.charge(overtime.nodes());
    return moves;
}

ThreatProver::Actions ThreatProver::lineWithin(int horizon) {
    if (const auto known = lines_.find(attack_.hash()); known != lines_.end())
        return known->second;
    if (!overtime_->spend())
        return {};
    Actions line = attack_.attackerToMove() ? quickestAttack(horizon) : longestDefence(horizon);
    return lines_[attack_.hash()] = std::move(line);
}

ThreatProver::Actions ThreatProver::lineAfter(Action action, int horizon) {
    attack_.play(action);
    ++ply_;
    Actions line = lineWithin(horizon - 1);
    --ply_;
    attack_.undo();
    if (!line.empty())
        line.insert(line.begin(), action);
    return line;
}

ThreatProver::Actions ThreatProver::quickestAttack(int horizon) {
    if (attack_.board().has(attack_.board().us(), ThreatLevel::Five))
        return {attack_.plainWin()};
    if (proof_.prove(*overtime_, horizon) != ProofStatus::Won)
        return {};
    const auto findsShorter = [&](std::ptrdiff_t plies, int parts) {
        search::Budget share = shortening_->share(1, parts);
        return plies > 3 && share.check() &&
               proof_.prove(share, static_cast<int>(plies) - 2) == ProofStatus::Won;
    };
    // The first move matters most, so it gets most of the search for a shorter win.
    const bool first = ply_ <= 1;
    while (true) {
        const int plies = proof_.plies();
        const Action action = proof_.bestAction();
        if (findsShorter(plies, first ? 3 : 24))
            continue;
        Actions line = lineAfter(action == search::noAction ? attack_.plainWin() : action, plies);
        if ((std::ssize(line) == plies && !first) ||
            !findsShorter(std::ssize(line), first ? 2 : 24))
            return line;
        lines_.clear();
    }
}

/// A proof gives each defence a length that it cannot exceed. The longest is drawn, which may
/// shorten it, until none could be longer than one that is drawn.
ThreatProver::Actions ThreatProver::longestDefence(int horizon) {
    search::ProofMoves moves;
    if (attack_.expand(horizon, moves, *overtime_).status != ProofStatus::Open)
        return {};
    if (moves.empty())
        return lineAfter(vainDefence(), horizon);
    // Of equals, the defence that looks best is shown.
    std::ranges::stable_sort(moves, {}, &search::ProofMove::toSucceed);
    search::ScoredMoves defences;
    for (const search::ProofMove& move : moves) {
        attack_.play(move.action);
        const bool won = proof_.prove(*overtime_, horizon - 1) == ProofStatus::Won;
        attack_.undo();
        if (!won)
            return {};
        defences.push_back({move.action, proof_.plies() + 1});
    }
    std::ranges::stable_sort(defences, std::greater(), &search::ScoredMove::score);
    Actions longest;
    for (const search::ScoredMove& defence : defences) {
        if (defence.score <= std::ssize(longest))
            break;
        Actions line = lineAfter(defence.action, defence.score);
        if (line.empty())
            return {};
        if (line.size() > longest.size())
            longest = std::move(line);
    }
    return longest;
}

/// With no defence left, a block that is not enough; or if that is a foul, any move.
Action ThreatProver::vainDefence() {
    const FiveBoard& board = attack_.board();
    if (board.isLegal(attack_.plainWin()))
        return attack_.plainWin();
    Action any = FiveBoard::pass;
    board.forEachLivePoint([&](int point) {
        if (board.isLegal(point) && board.threat(board.us(), point) < ThreatLevel::Four &&
            (any == FiveBoard::pass ||
             board.threat(board.them(), point) > board.threat(board.them(), any)))
            any = point;
    });
    return any;
}

} // namespace inarow::ai
