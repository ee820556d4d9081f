#include "engine/ai/mcts.hpp"

#include <cmath>
#include <span>

namespace inarow::ai {
namespace {

class Mcts {
public:
    Mcts(GeneralState& state, search::Random& random, search::Budget& budget)
        : state_(state), random_(random), budget_(budget) {}

    std::vector<search::Action> run() {
        expand(0);
        while (nodes_[0].children > 1 && nodes_[0].visits < mostVisits && budget_.check())
            visit(0);

        std::vector<search::Action> line;
        for (const Node* node = nodes_.data(); node->children > 0;) {
            node = &*std::ranges::max_element(childrenOf(*node), {}, &Node::visits);
            line.push_back(node->action);
        }
        return line;
    }

private:
    static constexpr int mostVisits = 500'000; ///< Bounds the tree's memory.
    static constexpr int widest = 6; ///< The moves tried in a position; at the root, twice that.
    static constexpr int playoutPlies = 6;
    static constexpr int noise = 60; ///< How far a playout strays from the scores, in percent.
    static constexpr float exploration = 2;

    struct Node {
        search::Action action = search::noAction;
        float prior = 0;
        /// The sum, over its visits, of the chances of whoever chose the action.
        float gain = 0;
        int visits = 0;
        int firstChild = 0;
        int children = 0;
    };

    std::span<const Node> childrenOf(const Node& node) const {
        return std::span(nodes_).subspan(node.firstChild, node.children);
    }

    const search::ScoredMoves& moves() {
        budget_.spend();
        moves_.clear();
        if (!state_.isOver())
            state_.generateMoves(moves_);
        return moves_;
    }

    void expand(int index) {
        moves();
        const int count =
            std::min(static_cast<int>(moves_.size()), index == 0 ? 2 * widest : widest);
        std::ranges::partial_sort(moves_, moves_.begin() + count, std::greater(),
                                  &search::ScoredMove::score);
        moves_.resize(count);
        float sum = 0;
        for (const search::ScoredMove& candidate : moves_)
            sum += static_cast<float>(candidate.score + 1);
        nodes_[index].firstChild = static_cast<int>(nodes_.size());
        nodes_[index].children = count;
        for (const search::ScoredMove& candidate : moves_)
            nodes_.push_back({candidate.action, static_cast<float>(candidate.score + 1) / sum});
    }

    int mostPromising(const Node& parent) const {
        const float reach = exploration * std::sqrt(static_cast<float>(parent.visits + 1));
        const auto promise = [reach](const Node& node) {
            constexpr float untried = 0.3F;
            return (node.gain + untried + reach * node.prior) / static_cast<float>(node.visits + 1);
        };
        const auto children = childrenOf(parent);
        return parent.firstChild +
               static_cast<int>(std::ranges::max_element(children, {}, promise) - children.begin());
    }

    Chances visit(int index) {
        if (nodes_[index].visits == 1 && nodes_[index].children == 0)
            expand(index);
        ++nodes_[index].visits;
        if (nodes_[index].children == 0)
            return playOut();
        const int child = mostPromising(nodes_[index]);
        const int mover = indexOf(state_.toMove());
        state_.play(nodes_[child].action);
        const Chances chances = visit(child);
        state_.undo();
        nodes_[child].gain += chances.at(mover);
        return chances;
    }

    /// A few more natural moves, and any that are forced, show what the position is worth.
    Chances playOut() {
        int played = 0;
        for (; (played < playoutPlies || state_.tension() != search::Tension::Calm) &&
               !moves().empty();
             ++played) {
            search::ScoredMove best{.score = -1};
            for (const search::ScoredMove& candidate : moves_) {
                if (candidate.score * (100 + noise) <= best.score)
                    continue;
                if (const int rank = candidate.score * (100 + random_.below(noise));
                    rank > best.score)
                    best = {candidate.action, rank};
            }
            state_.play(best.action);
        }
        const Chances chances = state_.chances();
        for (; played > 0; --played)
            state_.undo();
        return chances;
    }

    GeneralState& state_;
    search::Random& random_;
    search::Budget& budget_;
    std::vector<Node> nodes_{Node()};
    search::ScoredMoves moves_;
};

} // namespace

std::vector<search::Action> mcts(GeneralState& state, search::Random& random,
                                 search::Budget& budget) {
    return Mcts(state, random, budget).run();
}

} // namespace inarow::ai
