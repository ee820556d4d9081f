#pragma once

#include "engine/search/scored_move.hpp"

#include <optional>

namespace inarow::search {

/// The order in which a node tries its moves: by score, and then those that it deferred.
class MovePicker {
public:
    /// The moves must stay until it begins again.
    void begin(ScoredMoves& moves) {
        moves_ = &moves;
        taken_ = 0;
        wanted_ = static_cast<int>(moves.size());
        deferred_.clear();
        resumed_ = 0;
    }

    /// The next move's place among the moves, which is also its place by score.
    std::optional<int> next() {
        if (taken_ < wanted_) {
            takeNext(*moves_, taken_);
            return taken_++;
        }
        return resumed_ < deferred_.size() ? std::optional(deferred_[resumed_++]) : std::nullopt;
    }

    /// Sends the move just handed out to the end. Returns false if it has been there already.
    bool defer() {
        if (resumed_ == 0)
            deferred_.push_back(taken_ - 1);
        return resumed_ == 0;
    }

    /// Leaves out the moves that have not come up yet.
    void dropRest() { wanted_ = taken_; }

private:
    ScoredMoves* moves_ = nullptr;
    int taken_ = 0;
    int wanted_ = 0;
    std::vector<int> deferred_;
    std::size_t resumed_ = 0;
};

} // namespace inarow::search
