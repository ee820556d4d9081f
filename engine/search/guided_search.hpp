#pragma once

#include "engine/search/agenda.hpp"
#include "engine/search/claims.hpp"
#include "engine/search/findings.hpp"
#include "engine/search/guided_depth.hpp"
#include "engine/search/move_history.hpp"

namespace inarow::search {

/// Principal-variation search for a game that knows how likely each move is to be the best, and
/// whose sides take turns. An option's rank is minus its doubt: see guided_depth.hpp.
///
/// It counts depth in doubt more than in moves, so it goes far along likely lines and barely looks
/// at the rest.
template <Game G>
class GuidedSearch : public Deepening {
public:
    /// There must be a move to choose. The likeliest should come first. Searches of one position
    /// on several threads share their findings and their claims.
    GuidedSearch(G& game, Findings& findings, std::vector<RootMove> moves,
                 const guided::Tuning& tuning, Claims* claims = nullptr)
        : Deepening(std::move(moves),
                    {.deepest = 2 * game.pliesLeft(), .confirmations = 4, .aspiration = 60}),
          game_(game), findings_(findings), tuning_(tuning), claims_(claims), plies_(maxPly + 1) {
        game.addOptions(plies_[0].options);
    }

private:
    struct Ply {
        Options options;
        Agenda agenda;
        /// The move that last refuted a sibling.
        Action killer = noAction;
    };

    struct Node {
        Window window;
        int depth;
        int ply;
        Tension tension;
        /// The best move of an earlier search.
        Action hint;
    };

    Score tryRoot(Action action, Window window, int depth, int index, bool skimp) override {
        const Options& options = plies_[0].options;
        const auto option = std::ranges::find(options, action, &Option::action);
        const int doubt = option == options.end() ? 0 : -option->rank;
        const int below = (depth - 1) * guided::unit;
        const int reduction =
            skimp && index > 0 ? tuning_.reduction(doubt, index, below, window) : 0;
        return tryMove(action, window, below, 0, index,
                       reduction * tuning_.rootShare / guided::unit);
    }

    Score search(Window window, int depth, int ply) {
        clearLine(ply);
        if (!budget().spend())
            return 0;
        if (const std::optional<Score> score = narrow(window, game_.bounds(), ply))
            return *score;
        const Tension tension = game_.tension();
        const bool forced = tension == Tension::Forced;
        if (ply == maxPly && forced)
            return game_.evaluate();
        if (ply == maxPly || (depth <= 0 && !forced))
            return scoreLeaf(game_, game_.evaluate(), window, ply, budget());

        const std::optional<Finding> known = findings_.find(game_.hash());
        if (known && known->settles(window, guided::coarse(depth), ply))
            return delayed(known->score, ply);
        const Action hint = known ? known->best : noAction;
        const Node node{window, hint == noAction && !forced ? tuning_.withoutHint(depth) : depth,
                        ply, tension, hint};
        const std::optional<Score> score = scoreIfFutile(node);
        return score ? *score : searchOptions(node);
    }

    /// An estimate so far outside the window that no search this shallow would bring it back.
    std::optional<Score> scoreIfFutile(const Node& node) {
        const Window window = node.window;
        if (!window.isNull() || node.tension == Tension::Forced || isDecisive(window.beta))
            return std::nullopt;
        const Score estimate = game_.evaluate();
        if (estimate - guided::Tuning::likelyFall(node.depth, node.tension) >= window.beta)
            return tuning_.tempered(estimate, window.beta, true);
        if (estimate + tuning_.likelyRise(node.depth) <= window.alpha)
            return scoreLeaf(game_, estimate, window, node.ply, budget());
        return std::nullopt;
    }

    Score searchOptions(Node node) {
        const bool forced = node.tension == Tension::Forced;
        Options& options = plies_[node.ply].options;
        options.clear();
        game_.addOptions(options);
        if (options.empty())
            return forced ? lossIn(node.ply + 2) : 0;
        const int topRank = std::ranges::max(options, {}, &Option::rank).rank;
        const int depth = node.depth - tuning_.costOfChoice(node.tension, -topRank);
        favourProvenMoves(options, node);

        Window& window = node.window;
        const bool wasNull = window.isNull();
        Finding finding{game_.hash(), node.hint, 0,
                        static_cast<std::uint8_t>(guided::coarse(node.depth)),
                        Finding::Kind::AtMost};
        Score best = -winScore;
        Agenda& agenda = plies_[node.ply].agenda;
        agenda.begin(options);
        while (const std::optional<int> place = agenda.next()) {
            const Option option = options[*place];
            int reduction = *place == 0 || forced
                                ? 0
                                : tuning_.reduction(topRank - option.rank, *place, depth, window);
            // While every move so far loses, none is left out.
            if (isLoss(best)) {
                reduction /= 2;
            } else if (!forced && depth - reduction < tuning_.hopelessDepth) {
                agenda.dropRest();
                continue;
            }
            // All threads need the first move's score, and a leaf is not worth sharing.
            Claims* const claims = *place > 0 && depth > reduction ? claims_ : nullptr;
            if (claims != nullptr && claims->isClaimed(finding.key, option.action) &&
                agenda.putOff())
                continue;
            const Claims::Claim claim(claims, finding.key, option.action);
            const Score score = tryMove(option.action, window, depth, node.ply, *place, reduction);
            if (budget().spent())
                return 0;
            best = std::max(best, score);
            if (finding.improve(window, score, option.action))
                extendLine(node.ply, option.action);
            if (best >= window.beta) {
                noteRefutation(std::span(options).first(*place + 1), node);
                break;
            }
        }
        if (wasNull)
            best = tuning_.tempered(best, window.beta, false);
        finding.score = static_cast<std::int16_t>(delayed(best, -node.ply));
        findings_.store(finding);
        return best;
    }

    void favourProvenMoves(Options& options, const Node& node) const {
        constexpr int hintRank = 1 << 20;
        constexpr int killerBonus = 50;
        const Action killer = plies_[node.ply].killer;
        for (Option& option : options) {
            option.rank +=
                history_.bonus(game_.side(), option.action) * tuning_.historyShare / guided::unit;
            option.rank += option.action == killer ? killerBonus : 0;
            option.rank = option.action == node.hint ? hintRank : option.rank;
        }
    }

    void noteRefutation(std::span<const Option> tried, const Node& node) {
        if (node.tension == Tension::Calm)
            plies_[node.ply].killer = tried.back().action;
        if (node.tension != Tension::Forced && tried.size() > 1)
            history_.learn(game_.side(), tried, node.depth);
    }

    Score tryMove(Action action, Window window, int depth, int ply, int index, int reduction) {
        game_.play(action);
        findings_.prefetch(game_.hash());
        const Score score = scout(window, index, reduction, [&](Window within, int less) {
            return -search(-within, depth - less, ply + 1);
        });
        game_.undo();
        return score;
    }

    G& game_;
    Findings& findings_;
    const guided::Tuning tuning_;
    Claims* claims_;
    std::vector<Ply> plies_;
    MoveHistory history_;
};

} // namespace inarow::search
