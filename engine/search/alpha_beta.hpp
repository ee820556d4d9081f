#pragma once

#include "budget.hpp"
#include "option.hpp"
#include "score.hpp"
#include "transposition_table.hpp"

#include <concepts>

namespace inarow::search {

/// How freely the side on move can choose.
enum class Tension : std::uint8_t {
    Calm,
    Threatened, ///< It loses soon unless it defends.
    MidTurn,    ///< It has begun a turn of several moves.
    Forced,     ///< It loses at once unless it defends. With no options, it has lost.
};

/// A game of two sides, which need not take turns. Scores are for the side on move, and their
/// plies count from the current position.
template <typename G>
concept Game = requires(G game, Action action, Options options, Budget budget) {
    { game.hash() } -> std::same_as<std::uint64_t>;
    { game.side() } -> std::same_as<int>;
    /// No game from here is longer.
    { game.pliesLeft() } -> std::same_as<int>;
    /// They must meet when the game is over.
    { game.bounds() } -> std::same_as<Bounds>;
    { game.tension() } -> std::same_as<Tension>;
    { game.evaluate() } -> std::same_as<Score>;
    /// The plies of a win that is cheap to find, or 0.
    { game.quickWin(budget) } -> std::same_as<int>;
    game.addOptions(options);
    game.play(action);
    game.undo();
};

/// A searched position.
struct Finding {
    enum class Kind : std::uint8_t { AtMost, AtLeast, Exact };

    std::uint64_t key;
    Action best;
    std::int16_t score;
    std::uint8_t depth;
    Kind kind;

    int worth() const { return depth; }
    bool settles(Score alpha, Score beta, Score value) const {
        return kind == Kind::Exact || (kind == Kind::AtLeast ? value >= beta : value <= alpha);
    }
};

using Findings = TranspositionTable<Finding>;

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

enum class Breadth : std::uint8_t {
    Full,      ///< Returns what minimax would, so a decisive score is a proof.
    Selective, ///< Spends little on unlikely moves, and sees much further.
};

inline constexpr int maxDepth = 100;

/// Principal-variation search with iterative deepening.
template <Game G>
class AlphaBeta {
public:
    /// There must be a move to choose. The likeliest should come first.
    AlphaBeta(G& game, Findings& findings, Breadth breadth, std::vector<RootMove> moves)
        : game_(game), findings_(findings), selective_(breadth == Breadth::Selective),
          moves_(std::move(moves)), result_{{moves_.front().action}}, plies_(maxPly + 1) {}

    const Result& result() const { return result_; }

    /// Searches ever deeper, until the depth, the end of the budget or a settled result.
    /// It may be called again to go on.
    const Result& deepen(Budget& budget, int depth = maxDepth) {
        // A selective search may have missed a defence, so it looks again before it believes.
        const int confirmations = selective_ ? 4 : 1;
        depth = std::min(depth, selective_ ? 2 * game_.pliesLeft() : game_.pliesLeft());
        for (int decisive = 0; result_.depth < depth && decisive < confirmations;) {
            if (!searchTo(result_.depth + 1, budget))
                break;
            decisive = isDecisive(result_.score) ? decisive + 1 : 0;
        }
        return result_;
    }

    /// One iteration. Returns false if the budget ran out first.
    bool searchTo(int depth, Budget& budget) {
        budget_ = &budget;
        Score alpha = -winScore;
        for (auto move = moves_.begin(); move != moves_.end(); ++move) {
            const int index = static_cast<int>(move - moves_.begin());
            const Score bias = isDecisive(alpha) ? 0 : move->bias;
            const int reduction = selective_ && !isLoss(alpha) ? lateness(depth, index) / 2 : 0;
            const Score score =
                tryMove(move->action, {alpha - bias, winScore}, depth - 1, 0, index, reduction);
            if (budget.spent())
                return false;
            const Score biased = isDecisive(score) ? score : score + move->bias;
            if (score <= alpha - bias || biased <= alpha)
                continue;
            alpha = biased;
            extendLine(0, move->action);
            result_.line = plies_[0].line;
            result_.score = score;
            std::rotate(moves_.begin(), move, move + 1);
        }
        result_.depth = depth;
        return true;
    }

    /// Gives up the best move, which is known to lose. Returns false if it is the only one.
    bool dropBest() {
        if (moves_.size() == 1)
            return false;
        moves_.erase(moves_.begin());
        result_ = {{moves_.front().action}, result_.score};
        return true;
    }

private:
    static constexpr int maxPly = 160;
    static constexpr std::size_t manyOptions = 300;
    static constexpr int firstRank = std::numeric_limits<int>::max();

    struct Window {
        Score alpha;
        Score beta;

        bool isNull() const { return beta - alpha == 1; }
    };

    struct Ply {
        Options options;
        std::vector<Action> line;
        /// The move that last refuted a sibling.
        Action killer = noAction;
    };

    Score search(Window window, int depth, int ply) {
        plies_[ply].line.clear();
        if (!budget_->spend())
            return 0;
        const Bounds bounds = game_.bounds();
        const Score low = delayed(bounds.low, ply);
        const Score high = delayed(bounds.high, ply);
        if (low == high || low >= window.beta)
            return low;
        if (high <= window.alpha)
            return high;

        const Tension tension = game_.tension();
        if (ply == maxPly || (depth <= 0 && tension < Tension::MidTurn))
            return scoreLeaf(window, ply);
        depth = std::clamp(depth, 0, selective_ ? maxDepth : game_.pliesLeft());

        Action hint = noAction;
        if (const Finding* const known = findings_.find(game_.hash())) {
            const Score score = delayed(known->score, ply);
            if ((known->depth >= depth || isProof(*known)) && window.isNull() &&
                known->settles(window.alpha, window.beta, score))
                return score;
            hint = known->best;
        }
        // With no move to try first, a deep search is dear. The next iteration will have one.
        if (selective_ && hint == noAction && depth >= 6 && tension != Tension::Forced)
            --depth;
        if (selective_ && window.isNull() && tension < Tension::MidTurn &&
            !isDecisive(window.beta)) {
            const Score estimate = game_.evaluate();
            if (tension == Tension::Calm && estimate - margin(depth) >= window.beta)
                return estimate;
            if (estimate + 2 * margin(depth) <= window.alpha)
                return scoreLeaf(window, ply);
        }
        return searchOptions({window.alpha, std::min(window.beta, high)}, depth, ply, tension,
                             hint);
    }

    Score scoreLeaf(Window window, int ply) {
        const Score estimate = game_.evaluate();
        const int plies = estimate < window.beta ? game_.quickWin(*budget_) : 0;
        return plies > 0 ? winIn(ply + plies) : estimate;
    }

    Score searchOptions(Window window, int depth, int ply, Tension tension, Action hint) {
        Options& options = orderedOptions(ply, hint);
        if (options.empty())
            return tension == Tension::Forced ? lossIn(ply + 2) : 0;
        // A forced reply is free, so that a run of threats is followed to its end.
        const int childDepth = tension == Tension::Forced ? depth : depth - 1;
        Finding finding{game_.hash(), hint, 0, static_cast<std::uint8_t>(std::min(depth, 255)),
                        Finding::Kind::AtMost};
        Score best = -winScore;
        for (int index = 0; index < std::ssize(options) && best < window.beta; ++index) {
            // Nothing is skimped while every move so far loses.
            const bool skimp = selective_ && !isLoss(best) && tension != Tension::Forced;
            if (skimp && index >= movesWorthTrying(depth))
                break;
            const Option option = takeNext(options, index);
            const int reduction = skimp ? reductionOf(option, window, depth, index) : 0;
            const Score score = tryMove(option.action, window, childDepth, ply, index, reduction);
            if (budget_->spent())
                return 0;
            best = std::max(best, score);
            if (score <= window.alpha)
                continue;
            window.alpha = score;
            finding.best = option.action;
            finding.kind = score >= window.beta ? Finding::Kind::AtLeast : Finding::Kind::Exact;
            extendLine(ply, option.action);
        }
        if (finding.kind == Finding::Kind::AtLeast && tension == Tension::Calm)
            plies_[ply].killer = finding.best;
        finding.score = static_cast<std::int16_t>(delayed(best, -ply));
        findings_.store(finding);
        return best;
    }

    /// Every move but the first is expected to fail, which a null window shows cheaply.
    Score tryMove(Action action, Window window, int depth, int ply, int index, int reduction) {
        const int side = game_.side();
        game_.play(action);
        findings_.prefetch(game_.hash());
        const auto scoreWithin = [&](Score alpha, Score beta, int childDepth) {
            return game_.side() == side ? search({alpha, beta}, childDepth, ply + 1)
                                        : -search({-beta, -alpha}, childDepth, ply + 1);
        };
        Score score = winScore;
        if (reduction > 0)
            score = scoreWithin(window.alpha, window.alpha + 1, depth - reduction);
        if (score > window.alpha && index > 0)
            score = scoreWithin(window.alpha, window.alpha + 1, depth);
        if (index == 0 || (score > window.alpha && score < window.beta))
            score = scoreWithin(window.alpha, window.beta, depth);
        game_.undo();
        return score;
    }

    Options& orderedOptions(int ply, Action hint) {
        Options& options = plies_[ply].options;
        options.clear();
        game_.addOptions(options);
        // On a wide board, too long would pass between the budget's own looks at the clock.
        if (options.size() > manyOptions)
            budget_->check();
        for (Option& option : options) {
            if (option.action == hint)
                option.rank = firstRank;
            else if (selective_ && option.action == plies_[ply].killer)
                option.rank += std::abs(option.rank);
        }
        return options;
    }

    /// Most nodes need only their first few options, so they are not sorted.
    static Option takeNext(Options& options, int index) {
        const auto next = options.begin() + index;
        std::iter_swap(next, std::ranges::max_element(next, options.end(), {}, &Option::rank));
        return *next;
    }

    void extendLine(int ply, Action action) {
        std::vector<Action>& line = plies_[ply].line;
        line.assign(1, action);
        line.insert(line.end(), plies_[ply + 1].line.begin(), plies_[ply + 1].line.end());
    }

    /// A win or a loss holds however deep one looks.
    static bool isProof(const Finding& finding) {
        return finding.kind !=
                   (finding.score > 0 ? Finding::Kind::AtMost : Finding::Kind::AtLeast) &&
               isDecisive(finding.score);
    }

    /// How far a search of this depth is likely to move the estimate.
    static Score margin(int depth) { return 60 * depth + 10 * depth * depth; }

    static int movesWorthTrying(int depth) { return 3 + (7 + depth) * depth / 4; }

    /// Grows with the logarithms of the depth and of the move's place in the order.
    static int lateness(int depth, int index) {
        const auto log = [](int value) {
            return static_cast<int>(std::bit_width(unsigned(value * value)));
        };
        return depth < 2 || index == 0 ? 0 : log(depth) * log(index + 1) / 12;
    }

    static int reductionOf(Option option, Window window, int depth, int index) {
        return std::max(lateness(depth, index) - int{option.sharp} - int{!window.isNull()}, 0);
    }

    G& game_;
    Findings& findings_;
    Budget* budget_ = nullptr;
    bool selective_;
    std::vector<RootMove> moves_;
    Result result_;
    std::vector<Ply> plies_;
};

} // namespace inarow::search
