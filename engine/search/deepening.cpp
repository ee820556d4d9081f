#include "engine/search/deepening.hpp"

namespace inarow::search {

Deepening::Deepening(std::vector<RootMove> moves, Habits habits)
    : moves_(std::move(moves)), habits_(habits), result_{{moves_.front().action}},
      lines_(maxPly + 1) {}

const Result& Deepening::deepen(Budget& budget, int depth) {
    depth = std::min(depth, habits_.deepest);
    for (int decisive = 0; result_.depth < depth && decisive < habits_.confirmations;) {
        if (!searchTo(result_.depth + 1, budget))
            break;
        decisive = isDecisive(result_.score) ? decisive + 1 : 0;
    }
    return result_;
}

bool Deepening::searchTo(int depth, Budget& budget) {
    constexpr int steadyDepth = 3;
    constexpr Score widestGuess = 1000;
    budget_ = &budget;
    const Score guess = result_.score;
    const bool steady = result_.depth >= steadyDepth && !isDecisive(guess);
    Score below = steady ? habits_.aspiration : winScore;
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

Score Deepening::searchWithin(Window window, int depth) {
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
        extendLine(0, move->action);
        result_.line = lines_[0];
        result_.score = score;
        std::rotate(moves_.begin(), move, move + 1);
    }
    return alpha;
}

bool Deepening::dropBest() {
    if (moves_.size() == 1)
        return false;
    moves_.erase(moves_.begin());
    result_ = {{moves_.front().action}, result_.score};
    return true;
}

void Deepening::extendLine(int ply, Action action) {
    std::vector<Action>& line = lines_[ply];
    line.assign(1, action);
    line.insert(line.end(), lines_[ply + 1].begin(), lines_[ply + 1].end());
}

} // namespace inarow::search
