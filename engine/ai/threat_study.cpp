#include "engine/ai/threat_study.hpp"

#include "engine/ai/threat_prover.hpp"
#include "engine/rules/legal_moves.hpp"
#include "engine/rules/opening.hpp"
#include "engine/rules/threats.hpp"

namespace inarow::ai {
namespace {

/// The same stones, with the other colour on move.
Position afterNullMove(const Position& position) {
    const Board& board = position.board();
    Setup setup{.toMove = rivalOf(position.toMove())};
    for (const Cell cell : stonesIn(board, Area::of(board)))
        setup.stones.push_back({cell, board.at(cell)});
    return Position(withoutOpening(position.spec()), setup);
}

/// Asks for the wins of one position after another, with one table of proofs.
class ThreatStudy {
public:
    using Budget = search::Budget;
    using Result = ForcedWin::Result;
    using Effect = Defence::Effect;

    explicit ThreatStudy(const Budget& budget) : proofs_(budget.nodesToCome() / 4, 64 << 20) {}

    ForcedWin win(const Position& position, Attack most, Budget& budget) {
        constexpr std::int64_t shortening = 100'000;
        ForcedWin win;
        for (const Attack attack : {Attack::Five, Attack::Vcf, Attack::Vct}) {
            if (attack > most || win.found())
                break;
            Budget share = budget.share(attack == most ? 100 : 50);
            ThreatProver prover = proverOf(position, position.toMove(), attack);
            win = {resultOf(prover, attack, share), attack};
            if (Budget drawing = budget.atMost(shortening); win.found())
                win.line = prover.line(drawing);
        }
        return win.found() && win.line.empty() ? ForcedWin{} : win;
    }

    Defences defences(Position position, Budget& budget) {
        const Position idle = afterNullMove(position);
        Budget threatShare = budget.share(50);
        Defences defences{win(idle, Attack::Vct, threatShare)};
        if (!defences.threat.found())
            return defences;
        listCandidates(position, idle, defences, budget);

        // A move that is hard to settle must not starve those after it.
        const auto isOpen = [](const Defence& each) { return each.effect == Effect::Unsettled; };
        for (std::int64_t nodes = 2000; std::ranges::any_of(defences.moves, isOpen); nodes *= 4) {
            bool wantsMore = false;
            std::vector<Defence> kept;
            for (const Defence& each : defences.moves) {
                Budget look = budget.atMost(nodes);
                const std::optional<Effect> effect =
                    isOpen(each) && look.check()
                        ? effectOf(position, each.move, defences.threat.attack, look)
                        : each.effect;
                if (effect)
                    kept.push_back({each.move, *effect});
                wantsMore = wantsMore || (effect == Effect::Unsettled && look.spent());
            }
            defences.moves = std::move(kept);
            if (!wantsMore || !budget.check())
                break;
        }
        return defences;
    }

private:
    ThreatProver proverOf(const Position& position, Colour attacker, Attack attack) {
        return {position, attacker,
                attack == Attack::Vct ? ThreatAttack::Mode::Vct : ThreatAttack::Mode::Vcf, proofs_};
    }

    static Result resultOf(ThreatProver& prover, Attack attack, Budget& budget) {
        const search::ProofStatus status =
            prover.prove(budget, attack == Attack::Five ? 1 : search::anyPlies);
        if (status == search::ProofStatus::Won)
            return Result::Found;
        return status == search::ProofStatus::Failed && prover.seesWholeBoard() ? Result::None
                                                                                : Result::NoneFound;
    }

    /// For the colour on move.
    Result attempt(const Position& position, Attack attack, Budget& budget) {
        ThreatProver prover = proverOf(position, position.toMove(), attack);
        return resultOf(prover, attack, budget);
    }

    /// A stone outside the threat's relevance zone leaves it as it is.
    void listCandidates(const Position& position, const Position& idle, Defences& defences,
                        Budget& budget) {
        ThreatProver prover = proverOf(idle, idle.toMove(), defences.threat.attack);
        Budget share = budget.share(50);
        std::optional<std::vector<Cell>> cells = prover.spoilers(share);
        defences.complete = prover.seesWholeBoard();
        if (!cells) {
            constexpr int reach = 32;
            const Cell first = defences.threat.line.front().cell();
            const Area area = Area{first, first}.grown(reach, position.board());
            defences.complete = area == Area::of(position.board());
            cells.emplace();
            area.forEachCell([&](Cell cell) { cells->push_back(cell); });
        }
        for (const Cell cell : *cells) {
            if (position.check(Move::stone(cell)) == Refusal::None)
                defences.moves.push_back({Move::stone(cell)});
        }
        if (mayDrawByPassing(position))
            defences.moves.push_back({Move::pass(), Effect::Holds});
    }

    /// Nothing, if the move leaves a win of the threat's kind.
    std::optional<Effect> effectOf(Position& position, Move move, Attack threat, Budget& budget) {
        const Threats made = threatsOfStone(position, move.cell(), position.toMove());
        std::ignore = position.play(move);
        const std::optional<Effect> effect = position.outcome().over()
                                                 ? Effect::Holds
                                                 : effectOnOpponent(position, made, threat, budget);
        position.undo();
        return effect;
    }

    std::optional<Effect> effectOnOpponent(const Position& position, const Threats& made,
                                           Attack threat, Budget& budget) {
        Result result = Result::NoneFound;
        for (const Attack attack : {Attack::Five, Attack::Vcf, Attack::Vct}) {
            result = attempt(position, attack, budget);
            if (result == Result::Found && attack <= threat)
                return std::nullopt;
            if (result == Result::Found)
                break;
            if (budget.spent())
                return Effect::Unsettled;
        }
        const bool loses = result == Result::Found;
        if (made.completions.size() == 1 && threat != Attack::Five) {
            const Result stands = standsAfterBlock(position, made.completions[0], threat, budget);
            if (stands == Result::Found)
                return Effect::Delays;
            result = std::max(result, stands);
        }
        if (loses)
            return Effect::Loses;
        return result == Result::None ? Effect::Holds : Effect::Unsettled;
    }

    /// Whether the threat is still there once a four is blocked, with no win by fours to beat it.
    Result standsAfterBlock(Position position, Cell block, Attack threat, Budget& budget) {
        if (position.play(Move::stone(block)) != Refusal::None || position.outcome().over() ||
            attempt(position, Attack::Vcf, budget) == Result::Found)
            return Result::None;
        const Position idle = afterNullMove(position);
        const Result byFours = attempt(idle, Attack::Vcf, budget);
        return byFours == Result::Found || threat != Attack::Vct ? byFours
                                                                 : attempt(idle, threat, budget);
    }

    search::Proofs proofs_;
};

} // namespace

bool suitsThreatStudy(const Position& position) {
    return isGameOfFive(position.spec()) && !position.inOpening() && !position.outcome().over();
}

ForcedWin findWin(const Position& position, Attack most, search::Budget& budget) {
    return ThreatStudy(budget).win(position, most, budget);
}

ForcedWin findThreat(const Position& position, search::Budget& budget) {
    return findWin(afterNullMove(position), Attack::Vct, budget);
}

Defences findDefences(const Position& position, search::Budget& budget) {
    return ThreatStudy(budget).defences(position, budget);
}

} // namespace inarow::ai
