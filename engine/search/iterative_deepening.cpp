#include "engine/search/iterative_deepening.hpp"

namespace inarow::search {

IterativeDeepening::IterativeDeepening(std::vector<RootMove> moves, Config config)
    : moves_(std::move(moves)), config_(config), result_{{moves_.front().action}},
      pvs_(maxPly + 1) {}

const Result& IterativeDeepening::deepen(Budget& budget, int depth) {
    depth = std::min(depth, config_.deepest);
    for (int decisive = 0; result_.depth < depth && decisive < config_.confirmations;) {
        if (!searchTo(result_.depth + 1, budget))
            break;
        decisive = isDecisive(result_.score) ? decisive + 1 : 0;
    }
    return result_;
}

bool IterativeDeepening::searchTo(int depth, Budget& budget) {
    constexpr int steadyDepth = 3;
    constexpr Score widestGuess = 1000;
    budget_ = &budget;
    const Score guess = result_.score;
    const bool steady = result_.depth >= steadyDepth && !isDecisive(guess);
    Score below = steady ? config_.aspiration : winScore;
    Score above = below;
    while (true) {
        const Window window{below > widestGuess ? -winScore : guess - below,
                            above > widestGuess ? winScore : guess + above};
        const Score score = searchWithin(window, depth);
        if (budget.spent())
            return false;
        if (score <= window.alpha && window.alpha > -winScore)
            below *= 3;
        else if (score >= window.beta && window.beta < winScore)
            above *= 3;
        else
            break;
    }
    result_.depth = depth;
    return true;
}

Score IterativeDeepening::searchWithin(Window window, int depth) {
    Score& alpha = window.alpha;
    for (auto move = moves_.begin(); move != moves_.end() && alpha < window.beta; ++move) {
        const int index = static_cast<int>(move - moves_.begin());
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
        result_.pv = pvs_[0];
        result_.score = score;
        std::rotate(moves_.begin(), move, move + 1);
    }
    return alpha;
}

bool IterativeDeepening::dropBest() {
    if (moves_.size() == 1)
        return false;
    moves_.erase(moves_.begin());
    result_ = {{moves_.front().action}, result_.score};
    return true;
}

void IterativeDeepening::extendPv(int ply, Action action) {
    std::vector<Action>& pv = pvs_[ply];
    pv.assign(1, action);
    pv.insert(pv.end(), pvs_[ply + 1].begin(), pvs_[ply + 1].end());
}

} // namespace inarow::search
