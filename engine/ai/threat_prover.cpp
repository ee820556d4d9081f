#include "engine/ai/threat_prover.hpp"

namespace inarow::ai {
namespace {

using search::Action;
using search::ProofStatus;

/// A proof on a crop holds on the whole board while no stone can see the cut.
std::optional<Area> interiorOf(const Area& area, const Board& board) {
    if (area == Area::of(board))
        return std::nullopt;
    const auto margin = [](bool cut) { return cut ? LinePatterns::reach : 0; };
    return Area{{margin(area.low.column > 0), margin(area.low.row > 0)},
                {area.width() - 1 - margin(area.high.column < board.width() - 1),
                 area.height() - 1 - margin(area.high.row < board.height() - 1)}};
}

/// The network's sums would outweigh the proof on a board of stones far apart.
std::optional<NnueState> networkFor(const CroppedPosition& crop, ThreatAttack::Mode mode) {
    constexpr int mostCells = 128 * 128;
    const bool useful =
        mode != ThreatAttack::Mode::Vcf && crop.spec.width * crop.spec.height <= mostCells;
    const Network* const network = useful ? Network::standard(crop.spec) : nullptr;
    if (network == nullptr)
        return std::nullopt;
    return NnueState(crop, *network);
}

} // namespace

ThreatProver::ThreatProver(const Position& position, Colour attacker, ThreatAttack::Mode mode,
                           search::Proofs& proofs, const search::SearchTable* seen)
    : ThreatProver(position, areaOfProof(position, occupiedArea(position.board())), attacker, mode,
                   proofs, seen) {}

ThreatProver::ThreatProver(const Position& position, const Area& area, Colour attacker,
                           ThreatAttack::Mode mode, search::Proofs& proofs,
                           const search::SearchTable* seen)
    : crop_(position, area), network_(networkFor(crop_, mode)),
      patterns_(network_ ? std::nullopt : std::optional(FiveBoard(crop_))),
      attack_(network_ ? network_->board() : *patterns_, proofs, indexOf(attacker), mode,
              {network_ ? &*network_ : nullptr, seen, interiorOf(area, position.board())}),
      proof_(attack_, proofs) {}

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
