#include "engine/ai/exhaustive_prover.hpp"

#include "engine/ai/searcher.hpp"
#include "engine/rules/legal_moves.hpp"
#include "engine/search/alpha_beta.hpp"
#include "engine/variants/general_state.hpp"

namespace inarow::ai {
namespace {

/// The value with best play. With no line, the only block is a foul.
std::optional<search::Result> searchFully(GeneralState& state, search::SearchTable& table,
                                          search::Budget& budget) {
    std::vector<search::RootMove> moves = search::likeliestFirst(state);
    if (moves.empty())
        return search::Result{{}, search::lossIn(2)};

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

} // namespace

Solution proveExhaustively(const Position& position, search::SearchTable& table,
                           search::Budget& budget) {
    if (position.spec().k > longestSearchedRow || !budget.check())
        return {};
    GeneralState state(CroppedPosition(position, Area::of(position.board())),
                       GeneralState::Mode::Proof);
    const std::int64_t nodesBefore = budget.nodes();
    std::optional<search::Result> result = searchFully(state, table, budget);
    if (!result || (playersLeft(position) > 2 && !search::isWin(result->score)))
        return {};
    Solution solution{Value::Draw};
    if (search::isDecisive(result->score))
        solution.value = result->score > 0 ? Value::Win : Value::Loss;

    // A line from the search stops where the table took over, so it is searched on from there.
    search::Budget overtime = budget.overtime(2 * (budget.nodes() - nodesBefore) + 20'000);
    Position ahead = position;
    while (result) {
        const Move move = result->pv.empty() ? nearestMove(ahead, lastStone(ahead))
                                             : state.moveOf(result->pv.front());
        if (ahead.play(move) != Refusal::None)
            break;
        solution.line.push_back(move);
        state.play(move.isStone() ? state.actionOf(move.cell()) : GeneralState::pass);
        result = state.isOver() ? std::nullopt : searchFully(state, table, overtime);
    }
    budget.charge(overtime.nodes());
    return solution;
}

} // namespace inarow::ai
