#include "engine/ai/exhaustive_prover.hpp"

#include "engine/ai/searcher.hpp"
#include "engine/rules/legal_moves.hpp"
#include "engine/rules/threats.hpp"
#include "engine/search/alpha_beta.hpp"
#include "engine/variants/general_attack.hpp"

namespace inarow::ai {
namespace {

/// The value with best play. With no line, the only block is a foul.
template <search::SearchState State>
std::optional<search::Result> searchFully(State& state, search::SearchTable& table,
                                          search::Budget& budget) {
    std::vector<search::RootMove> moves = search::likeliestFirst(state);
    if (moves.empty())
        return search::Result{{},
                              state.tension() == search::Tension::Forced ? search::lossIn(2) : 0};

    search::AlphaBeta search(state, table, search::Breadth::Full, std::move(moves));
    std::optional<search::Result> result;
    for (int depth = 1; depth <= search::maxDepth && !result; depth += 1 + depth / 4) {
        if (!search.searchTo(depth, budget))
            return std::nullopt;
        if (search::isDecisive(search.result().score) || depth >= state.pliesLeft())
            result = search.result();
    }
    // Forced replies cost no depth, so a quieter win may be shorter than the first one seen.
    search::Budget spare = budget.share(25);
    while (result && search::isDecisive(result->score) &&
           result->depth + 2 < search::pliesOf(result->score) &&
           search.searchTo(result->depth + 1, spare))
        result = search.result();
    return result;
}

/// A line from the search stops where the table took over, so it is searched on from there.
template <search::SearchState State>
Solution solutionFrom(const search::Result& first, State& state, const CroppedPosition& crop,
                      Position ahead, search::SearchTable& table, search::Budget& overtime) {
    Solution solution{Value::Draw};
    if (search::isDecisive(first.score))
        solution.value = first.score > 0 ? Value::Win : Value::Loss;
    for (std::optional<search::Result> result = first; result;) {
        const Move move = result->pv.empty() ? nearestMove(ahead, lastStone(ahead))
                                             : crop.onBoard(state.moveOf(result->pv.front()));
        const std::optional<Cell> cell = move.isStone() ? crop.inCrop(move.cell()) : std::nullopt;
        if (ahead.play(move) != Refusal::None)
            break;
        solution.line.push_back(move);
        state.play(cell ? state.actionOf(*cell) : GeneralState::pass);
        result = state.isOver() ? std::nullopt : searchFully(state, table, overtime);
    }
    return solution;
}

/// Searches fully, and draws the line if the score is one that `proves` accepts.
template <search::SearchState State, typename Proves>
Solution proveBy(State state, const CroppedPosition& crop, const Position& position,
                 search::SearchTable& table, search::Budget& budget, Proves proves) {
    const std::int64_t nodesBefore = budget.nodes();
    const std::optional<search::Result> result = searchFully(state, table, budget);
    if (!result || !proves(result->score))
        return {};
    search::Budget overtime = budget.overtime(2 * (budget.nodes() - nodesBefore) + 20'000);
    Solution solution = solutionFrom(*result, state, crop, position, table, overtime);
    budget.charge(overtime.nodes());
    return solution;
}

bool isDrawn(const GeneralState& state) {
    return state.bounds().low == 0 && state.bounds().high == 0;
}

/// No search reaches the end of a long game, but its bounds may show that no one can win.
Solution drawAtSight(GeneralState& state) {
    search::ScoredMoves moves;
    state.generateMoves(moves);
    const search::Action hottest = std::ranges::max(moves, {}, &search::ScoredMove::score).action;
    state.play(hottest);
    return isDrawn(state) ? Solution{Value::Draw, {state.moveOf(hottest)}} : Solution{};
}

bool mayAttack(const Position& position, Colour colour, search::Budget& budget) {
    const int stones = std::max(position.spec().k - GeneralState::threatsMissing, 1);
    const std::vector<Prospect> prospects = prospectsWith(stones, position, budget).soonestFirst;
    return std::ranges::count(prospects, colour, &Prospect::colour) > 0 && budget.check();
}

} // namespace

Solution proveExhaustively(const Position& position, search::SearchTable& table,
                           search::Budget& budget) {
    if (!budget.check())
        return {};
    const CroppedPosition whole(position, Area::of(position.board()));
    GeneralState state(whole, GeneralState::Mode::Proof);
    if (state.pliesLeft() > search::maxDepth && isDrawn(state))
        return drawAtSight(state);
    return proveBy(std::move(state), whole, position, table, budget, [&](search::Score score) {
        return playersLeft(position) == 2 || search::isWin(score);
    });
}

Solution proveByForks(const Position& position, search::SearchTable& table,
                      search::Budget& budget) {
    // On a smaller board, a search of every move gets as far and finds the shortest win.
    constexpr int fewestCells = 128;
    const GameSpec& spec = position.spec();
    if (isGameOfFive(spec) || spec.players != 2 || spec.stonesPerTurn != 1 ||
        spec.win == WinCondition::Misere || position.board().emptyCells() <= fewestCells)
        return {};
    const auto attack = [&](Colour attacker, int percent) {
        search::Budget share = budget.share(percent);
        if (!mayAttack(position, attacker, share))
            return Solution{};
        const CroppedPosition crop = cropOf(position, Margin::ForProof, share);
        if (crop.missingOutside <= 1)
            return Solution{};
        return proveBy(GeneralAttack(crop, attacker), crop, position, table, share,
                       attacker == position.toMove() ? search::isWin : search::isLoss);
    };
    Solution solution = attack(position.toMove(), 60);
    return solution.proved() ? solution : attack(rivalOf(position.toMove()), 100);
}

} // namespace inarow::ai
