#pragma once

#include "engine/search/budget.hpp"
#include "engine/search/option.hpp"
#include "engine/search/score.hpp"

namespace inarow::search {

struct RootMove {
    Action action = noAction;
    /// Added to its score unless that is decisive, to make play vary.
    Score bias = 0;
};

struct Result {
    std::vector<Action> line{};
    Score score = 0;
    /// Of the last iteration that was completed.
    int depth = 0;
};

inline constexpr int maxDepth = 100;

/// The root of a search: it scores the moves again and again, each time deeper and with the best
/// so far first. A subclass searches what lies below them.
class Deepening {
public:
    Deepening(const Deepening&) = delete;
    Deepening& operator=(const Deepening&) = delete;
    virtual ~Deepening() = default;

    const Result& result() const { return result_; }

    /// Searches ever deeper, until the depth, the end of the budget or a settled result.
    /// It may be called again to go on.
    const Result& deepen(Budget& budget, int depth = maxDepth);
    /// One iteration. Returns false if the budget ran out first.
    bool searchTo(int depth, Budget& budget);
    /// Gives up the best move, which is known to lose. Returns false if it is the only one.
    bool dropBest();

protected:
    static constexpr int maxPly = 160;

    struct Habits {
        /// No deeper iteration could see more.
        int deepest;
        /// A selective search may have missed a defence, so it sees a result so many times before
        /// it believes.
        int confirmations;
        /// How near the last iteration's score the next is expected to be (an aspiration window).
        Score aspiration = 2 * winScore;
    };

    /// There must be a move to choose. The likeliest should come first.
    Deepening(std::vector<RootMove> moves, Habits habits);

    /// The score of the move with this place in the order. Nothing may be skimped while every move
    /// so far loses.
    virtual Score tryRoot(Action action, Window window, int depth, int index, bool skimp) = 0;

    Budget& budget() { return *budget_; }
    /// The best line from each ply of the one being searched.
    void clearLine(int ply) { lines_[ply].clear(); }
    void extendLine(int ply, Action action);

private:
    Score searchWithin(Window window, int depth);

    std::vector<RootMove> moves_;
    Habits habits_;
    Result result_;
    std::vector<std::vector<Action>> lines_;
    Budget* budget_ = nullptr;
};

} // namespace inarow::search
