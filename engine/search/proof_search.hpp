#pragma once

#include "engine/search/budget.hpp"
#include "engine/search/scored_move.hpp"
#include "engine/search/transposition_table.hpp"

#include <concepts>

namespace inarow::search {

enum class ProofStatus : std::uint8_t { Open, Won, Failed };

/// One side's attempt to win. The attacker may be offered any of its moves, but the defender must
/// be offered every move that does not plainly lose. A side with no moves has lost the argument.
/// The sides take turns, and no position comes twice.
template <typename A>
concept Attack = requires(A attack, Action action, ScoredMoves moves) {
    { attack.hash() } -> std::same_as<std::uint64_t>;
    { attack.hashAfter(action) } -> std::same_as<std::uint64_t>;
    { attack.attackerToMove() } -> std::same_as<bool>;
    { attack.status() } -> std::same_as<ProofStatus>;
    /// A move's score is minus a guess at the work of proving it good.
    attack.generateMoves(moves);
    attack.play(action);
    attack.undo();
};

/// The least work that would show a position to be won (phi), or not (delta), by the side on move.
struct ProofNumbers {
    static constexpr std::uint32_t never = 1U << 30;

    std::uint64_t key;
    std::uint32_t phi;
    std::uint32_t delta;
    /// The nodes spent below it.
    std::uint32_t work;
    /// Once it is settled, the plies to the end with the best moves found.
    std::uint32_t plies;

    bool settled() const { return phi == 0 || delta == 0; }
    std::uint32_t worth() const { return work; }
};

using Proofs = TranspositionTable<ProofNumbers>;

/// Depth-first proof-number search (df-pn). It follows the lines that leave the defender fewest
/// replies, and so finds wins far too long for alpha-beta.
template <Attack A>
class ProofSearch {
public:
    ProofSearch(A& attack, Proofs& proofs, Budget& budget)
        : attack_(attack), proofs_(proofs), budget_(budget) {}

    /// Open means that the budget ran out.
    ProofStatus prove() {
        const ProofNumbers root = expand(never, never);
        if (!root.settled())
            return ProofStatus::Open;
        return (root.phi == 0) == attack_.attackerToMove() ? ProofStatus::Won : ProofStatus::Failed;
    }

    /// After a proof, the winner's quickest move or the loser's most stubborn one, as far as the
    /// search knows. There is none where the verdict is plain.
    Action bestAction() {
        best_ = noAction;
        return expand(never, never).settled() ? best_ : noAction;
    }

private:
    static constexpr std::uint32_t never = ProofNumbers::never;

    struct Child {
        Action action;
        ProofNumbers numbers;
    };

    /// Works on the position until one of its numbers reaches its limit.
    ProofNumbers expand(std::uint32_t phiLimit, std::uint32_t deltaLimit) {
        const std::int64_t nodesBefore = budget_.nodes();
        budget_.spend();
        ProofNumbers node{attack_.hash(), 0, never, 0, 0};
        best_ = noAction;
        if (const ProofStatus status = attack_.status(); status != ProofStatus::Open) {
            if ((status == ProofStatus::Won) != attack_.attackerToMove())
                std::swap(node.phi, node.delta);
            proofs_.store(node);
            return node;
        }

        const std::size_t first = children_.size();
        addChildren();
        while (true) {
            const auto [best, runnerUp] = sumUp(node, first);
            if (node.phi >= phiLimit || node.delta >= deltaLimit || budget_.spent()) {
                best_ = best < children_.size() ? children_[best].action : noAction;
                break;
            }
            // The slack of a quarter saves switching to and fro between two close rivals.
            const Child child = children_[best];
            attack_.play(child.action);
            const ProofNumbers numbers = expand(deltaLimit - node.delta + child.numbers.phi,
                                                std::min(phiLimit, runnerUp + runnerUp / 4 + 1));
            attack_.undo();
            children_[best].numbers = numbers;
        }
        children_.resize(first);
        const std::optional<ProofNumbers> known = proofs_.find(node.key);
        node.work = static_cast<std::uint32_t>(std::min<std::int64_t>(
            (known ? known->work : 0) + budget_.nodes() - nodesBefore, never));
        proofs_.store(node);
        return node;
    }

    void addChildren() {
        moves_.clear();
        attack_.generateMoves(moves_);
        for (const ScoredMove& candidate : moves_) {
            const std::uint64_t key = attack_.hashAfter(candidate.action);
            const std::optional<ProofNumbers> known = proofs_.find(key);
            const ProofNumbers guess{key, 1, static_cast<std::uint32_t>(-candidate.score), 0, 0};
            children_.push_back({candidate.action, known.value_or(guess)});
        }
    }

    /// Sets the node's numbers from its children. Returns the child to work on or to play, and
    /// the number of its closest rival.
    std::pair<std::size_t, std::uint32_t> sumUp(ProofNumbers& node, std::size_t first) const {
        std::size_t best = children_.size();
        std::uint32_t runnerUp = never;
        std::uint64_t delta = 0;
        node.phi = never;
        for (std::size_t i = first; i < children_.size(); ++i) {
            const ProofNumbers& child = children_[i].numbers;
            delta += child.phi;
            runnerUp = std::min(runnerUp, std::max(node.phi, child.delta));
            if (i == first || isBetter(child, children_[best].numbers))
                best = i;
            node.phi = children_[best].numbers.delta;
        }
        node.delta = node.phi == 0
                         ? never
                         : static_cast<std::uint32_t>(std::min<std::uint64_t>(delta, never - 1));
        node.plies = best < children_.size() ? children_[best].numbers.plies + 1 : 0;
        return {best, runnerUp};
    }

    static bool isBetter(const ProofNumbers& child, const ProofNumbers& other) {
        if (child.delta != other.delta || !child.settled())
            return child.delta < other.delta;
        return child.delta == 0 ? child.plies < other.plies : child.plies > other.plies;
    }

    A& attack_;
    Proofs& proofs_;
    Budget& budget_;
    ScoredMoves moves_;
    /// Those of every position on the path, one after another.
    std::vector<Child> children_;
    Action best_ = noAction;
};

} // namespace inarow::search
