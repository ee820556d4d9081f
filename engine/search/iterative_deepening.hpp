#pragma once

#include "engine/search/budget.hpp"
#include "engine/search/score.hpp"
#include "engine/search/scored_move.hpp"

namespace inarow::search {

struct RootMove {
    Action action = noAction;
    /// Added to its score unless that is decisive, to make play vary.
    Score bias = 0;
    /// From the last time that it was among the best.
    Score score = 0;
    std::vector<Action> pv{action};
};

struct Result {
    std::vector<Action> pv{};
    Score score = 0;
    /// Of the last iteration that was completed.
    int depth = 0;
};

inline constexpr int maxDepth = 100;

/// The root of a search: it scores the moves again and again, each time deeper and with the best
/// so far first. A subclass searches what lies below them.
class IterativeDeepening {
public:
    IterativeDeepening(const IterativeDeepening&) = delete;
    IterativeDeepening& operator=(const IterativeDeepening&) = delete;
    virtual ~IterativeDeepening() = default;

    /// Finds so many of the best moves, each with its own line (MultiPV).
    void setMultiPv(int count);
    void setOnIteration(std::function<void()> callback) { onIteration_ = std::move(callback); }

    /// Of the best move, or of the one so many places below it.
    Result result(int place = 0) const { return {moves_[place].pv, moves_[place].score, depth_}; }
    int multiPv() const { return multiPv_; }

    /// Searches ever deeper, until the depth, the end of the budget or a settled result.
    /// It may be called again to go on.
    Result deepen(Budget& budget, int depth = maxDepth);
    /// One iteration. Returns false if the budget ran out first.
    bool searchTo(int depth, Budget& budget);
    /// Gives up the best move, which is known to lose. Returns false if it is the only one.
    bool dropBest();

protected:
    static constexpr int maxPly = 160;

    struct Config {
        /// No deeper iteration could see more.
        int deepest;
        /// A selective search may have missed a defence, so it sees a result so many times before
        /// it believes.
        int confirmations;
        /// How near the last iteration's score the next is expected to be (an aspiration window).
        Score aspiration = 2 * winScore;
    };

    /// There must be a move to choose. The likeliest should come first.
    IterativeDeepening(std::vector<RootMove> moves, Config config);

    /// The score of the move with this place in the order. Nothing may be pruned or reduced while
    /// every move so far loses.
    virtual Score tryRoot(Action action, Window window, int depth, int index, bool mayPrune) = 0;

    Budget& budget() { return *budget_; }
    /// The best line from each ply of the one being searched.
    void clearPv(int ply) { pvs_[ply].clear(); }
    void extendPv(int ply, Action action);

private:
    bool searchLine(int place, int depth);
    Score searchWithin(Window window, int place, int depth);

    std::vector<RootMove> moves_;
    Config config_;
    int multiPv_ = 1;
    std::function<void()> onIteration_;
    int depth_ = 0;
    std::vector<std::vector<Action>> pvs_;
    Budget* budget_ = nullptr;
};

} // namespace inarow::search
