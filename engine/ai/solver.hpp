#pragma once

#include "engine/ai/searcher.hpp"
#include "engine/ai/solution.hpp"
#include "engine/search/proof_search.hpp"

#include <future>

namespace inarow::ai {

/// What a look at a position found. Once there is a proof, the ranking may be shallow or empty.
struct Assessment {
    Solution solution{};
    Ranking ranking{};
};

/// Runs the Searcher and the provers together, and keeps what they find for the next position.
/// With a budget of nodes alone, the same calls give the same answers on any machine and with any
/// number of threads. Calls may overlap, at the price of that.
class Solver {
public:
    /// Its tables suit a search of so many nodes. It can use two threads.
    explicit Solver(std::int64_t nodes, int threads = 1);

    /// Searches for the request, and tries to prove the position's value, until either settles it.
    /// Say so if a move that the request leaves out is known not to lose.
    Assessment assess(const Position& position, const SearchRequest& request,
                      search::Budget& budget, bool mayBeLost = true);

    /// Proves the value of a position, with the shortest win that it can find; or gives
    /// Value::Unknown when the budget runs out. Among three or more players, only a win against all
    /// the others together can be proved.
    Solution solve(const Position& position, search::Budget& budget);

    /// The same proved result, by a shorter line if it finds one, or by a whole line for one
    /// that was cut short.
    Solution shorten(const Position& position, Solution solution, search::Budget& budget);

    search::SearchTable& searchTable() { return searched_; }

private:
    Assessment assessByThreats(const Position& position, const SearchRequest& request,
                               bool mayBeLost, search::Budget& budget);
    Solution proveByThreats(const Position& position, std::optional<search::Score> guess,
                            bool mayBeLost, search::Budget& budget);
    Solution proveOnBothThreads(const Position& position, bool moverAttacks, std::int64_t nodes,
                                search::Budget& budget);
    Solution proveAnyGame(const Position& position, search::Budget& budget);
    Solution confirm(const Position& position, search::Score score, search::Budget& budget);
    Solution proveByEveryMove(const Position& position, search::Budget& budget);
    Solution solveOpening(Position position, search::Budget& budget);

    /// How the second thread's work is run.
    std::launch second_;
    search::SearchTable searched_;
    search::SearchTable exhausted_;
    search::Proofs proofs_;
};

/// Whether proofs here come from threats, and so may be shortened, or from every move.
bool isProvedByThreats(const Position& position);

/// With a Solver of its own.
Solution solve(const Position& position, search::Budget& budget, int threads = 1);

} // namespace inarow::ai
