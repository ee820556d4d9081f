#pragma once

#include "engine/nnue/evaluator.hpp"
#include "engine/variants/evaluation_cache.hpp"
#include "engine/variants/pattern_state.hpp"

#include <memory>

namespace inarow::ai {

/// A game of five for the policy search. The patterns say what is forced, and the network judges
/// the rest: how good a position is, and how likely each move is to be the best.
class NnueState {
public:
    /// The network must suit the crop's rules, and outlive the game.
    NnueState(const CroppedPosition& crop, const Network& network)
        : tactics_(crop, true, FiveBoard::Tally::None),
          evaluator_(network, crop.grid, crop.board, crop.toMove) {}

    /// Starts an empty EvaluationCache in place of the first, which is small. A copy of the game
    /// shares the cache, and may be used on another thread.
    void makeCache(std::int64_t nodes, std::size_t bytes) {
        cache_ = std::make_shared<EvaluationCache>(nodes, bytes);
    }

    FiveBoard& board() { return tactics_.board(); }

    /// Not the patterns' own, since both may share a table and their depths differ in kind.
    std::uint64_t hash() const { return ~tactics_.hash(); }
    int side() const { return tactics_.side(); }
    int pliesLeft() const { return tactics_.pliesLeft(); }
    search::Bounds bounds() const { return tactics_.bounds(); }
    search::Tension tension() const { return tactics_.tension(); }
    search::Estimate estimate();
    search::Score evaluate() { return estimate().score; }
    int quickWin(search::Budget& budget);
    void generateMoves(search::ScoredMoves& moves);
    /// Scores each move by the logarithm of its policy among these.
    void scoreByPolicy(search::ScoredMoves& moves);
    void play(search::Action action) {
        tactics_.play(action);
        evaluator_.play(action);
        cache_->prefetch(hash());
    }
    void undo() {
        tactics_.undo();
        evaluator_.undo();
    }

    search::Action actionOf(Cell cell) const { return tactics_.actionOf(cell); }
    Move moveOf(search::Action action) const { return tactics_.moveOf(action); }
    int ambition(search::Action action) const { return tactics_.ambition(action); }

private:
    PatternState tactics_;
    NnueEvaluator evaluator_;
    std::shared_ptr<EvaluationCache> cache_ = std::make_shared<EvaluationCache>(1 << 16, 1 << 20);
    // Kept only to spare allocations.
    std::vector<int> points_;
    std::vector<std::int32_t> policies_;
};

} // namespace inarow::ai
