#pragma once

#include "engine/search/findings.hpp"
#include "engine/search/game.hpp"

namespace inarow::search {

enum class Breadth : std::uint8_t {
    Full,      ///< Returns what minimax would, so a decisive score is a proof.
    Selective, ///< Spends little on unlikely moves, and sees much further.
};

/// Principal-variation search, which counts its depth in moves.
template <Game G>
class AlphaBeta : public Deepening {
public:
    /// There must be a move to choose. The likeliest should come first.
    AlphaBeta(G& game, Findings& findings, Breadth breadth, std::vector<RootMove> moves)
        : Deepening(std::move(moves), breadth == Breadth::Full ? Habits{game.pliesLeft(), 1}
                                                               : Habits{2 * game.pliesLeft(), 4}),
          game_(game), findings_(findings), selective_(breadth == Breadth::Selective),
          plies_(maxPly + 1) {}

private:
    static constexpr std::size_t manyOptions = 300;
    static constexpr int firstRank = std::numeric_limits<int>::max();

    struct Ply {
        Options options;
        /// The move that last refuted a sibling.
        Action killer = noAction;
    };

    Score tryRoot(Action action, Window window, int depth, int index, bool skimp) override {
        const int reduction = selective_ && skimp ? lateness(depth, index) / 2 : 0;
        return tryMove(action, window, depth - 1, 0, index, reduction);
    }

    Score search(Window window, int depth, int ply) {
        clearLine(ply);
        if (!budget().spend())
            return 0;
        if (const std::optional<Score> score = narrow(window, game_.bounds(), ply))
            return *score;

        const Tension tension = game_.tension();
        if (ply == maxPly || (depth <= 0 && tension < Tension::MidTurn))
            return scoreLeaf(game_, game_.evaluate(), window, ply, budget());
        depth = std::clamp(depth, 0, selective_ ? maxDepth : game_.pliesLeft());

        Action hint = noAction;
        if (const std::optional<Finding> known = findings_.find(game_.hash())) {
            if (known->settles(window, depth, ply))
                return delayed(known->score, ply);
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
                return scoreLeaf(game_, estimate, window, ply, budget());
        }
        return searchOptions(window, depth, ply, tension, hint);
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
            if (budget().spent())
                return 0;
            best = std::max(best, score);
            if (finding.improve(window, score, option.action))
                extendLine(ply, option.action);
        }
        if (finding.kind == Finding::Kind::AtLeast && tension == Tension::Calm)
            plies_[ply].killer = finding.best;
        finding.score = static_cast<std::int16_t>(delayed(best, -ply));
        findings_.store(finding);
        return best;
    }

    Score tryMove(Action action, Window window, int depth, int ply, int index, int reduction) {
        const int side = game_.side();
        game_.play(action);
        findings_.prefetch(game_.hash());
        const Score score = scout(window, index, reduction, [&](Window within, int less) {
            return game_.side() == side ? search(within, depth - less, ply + 1)
                                        : -search(-within, depth - less, ply + 1);
        });
        game_.undo();
        return score;
    }

    Options& orderedOptions(int ply, Action hint) {
        Options& options = plies_[ply].options;
        options.clear();
        game_.addOptions(options);
        // On a wide board, too long would pass between the budget's own looks at the clock.
        if (options.size() > manyOptions)
            budget().check();
        for (Option& option : options) {
            if (option.action == hint)
                option.rank = firstRank;
            else if (selective_ && option.action == plies_[ply].killer)
                option.rank += std::abs(option.rank);
        }
        return options;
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
    bool selective_;
    std::vector<Ply> plies_;
};

} // namespace inarow::search
