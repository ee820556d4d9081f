#include "engine/search/iterative_deepening.hpp"

#include <span>

namespace inarow::search {

IterativeDeepening::IterativeDeepening(std::vector<RootMove> moves, Config config)
    : moves_(std::move(moves)), config_(config), pvs_(maxPly + 1) {}

void IterativeDeepening::setMultiPv(int count) {
    multiPv_ = std::min(count, static_cast<int>(moves_.size()));
}

Result IterativeDeepening::deepen(Budget& budget, int depth) {
    depth = std::min(depth, config_.deepest);
    for (int decisive = 0; depth_ < depth && decisive < config_.confirmations;) {
        if (!searchTo(depth_ + 1, budget))
            break;
        const bool settled =
            std::ranges::all_of(std::span(moves_).first(multiPv_), isDecisive, &RootMove::score);
        decisive = settled ? decisive + 1 : 0;
    }
    return result();
}

bool IterativeDeepening::searchTo(int depth, Budget& budget) {
    budget_ = &budget;
    int found = 0;
    while (found < multiPv_ && searchLine(found, depth))
        ++found;
    std::ranges::stable_sort(std::span(moves_).first(multiPv_), std::greater(), &RootMove::score);
    if (found < multiPv_)
        return false;
    depth_ = depth;
    if (onIteration_)
        onIteration_();
    return true;
}

/// Brings the best of the moves from this place on to it, within ever wider aspiration windows.
bool IterativeDeepening::searchLine(int place, int depth) {
    constexpr int steadyDepth = 3;
    constexpr Score widestGuess = 1000;
    const Score guess = moves_[place].score;
    const bool steady = depth_ >= steadyDepth && !isDecisive(guess);
    Score below = steady ? config_.aspiration : winScore;
    Score above = below;
    while (true) {
        const Window window{below > widestGuess ? -winScore : guess - below,
                            above > widestGuess ? winScore : guess + above};
        const Score score = searchWithin(window, place, depth);
        if (budget_->spent())
            return false;
        if (score <= window.alpha && window.alpha > -winScore)
            below *= 3;
        else if (score >= window.beta && window.beta < winScore)
            above *= 3;
        else
            return true;
    }
}

Score IterativeDeepening::searchWithin(Window window, int place, int depth) {
    Score& alpha = window.alpha;
    const auto first = moves_.begin() + place;
    for (auto move = first; move != moves_.end() && alpha < window.beta; ++move) {
        const int index = static_cast<int>(move - first);
        const Score bias = isDecisive(alpha) ? 0 : move->bias;
        const Score beta = isDecisive(window.beta) ? window.beta : window.beta - bias;
        const Score score =
            tryRoot(move->action, {alpha - bias, beta}, depth, index, !isLoss(alpha));
        if (budget_->spent())
            break;
        const Score biased = isDecisive(score) ? score : score + move->bias;
        if (score <= alpha - bias || biased <= alpha)
            continue;
        alpha = biased;
        extendPv(0, move->action);
        // A fail-high has no best reply, and time may end before the wider window finds one.
        const bool addsNothing = std::ranges::mismatch(pvs_[0], move->pv).in1 == pvs_[0].end();
        if (score < beta || isDecisive(score) || !addsNothing)
            move->pv = pvs_[0];
        move->score = score;
        std::rotate(first, move, move + 1);
    }
    return alpha;
}

bool IterativeDeepening::dropBest() {
    if (moves_.size() == 1)
        return false;
    moves_[1] = {moves_[1].action, moves_[1].bias, moves_[0].score};
    moves_.erase(moves_.begin());
    depth_ = 0;
    return true;
}

void IterativeDeepening::extendPv(int ply, Action action) {
    std::vector<Action>& pv = pvs_[ply];
    pv.assign(1, action);
    pv.insert(pv.end(), pvs_[ply + 1].begin(), pvs_[ply + 1].end());
}

} // namespace inarow::search
