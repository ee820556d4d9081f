#pragma once

#include "engine/search/budget.hpp"
#include "engine/search/option.hpp"
#include "engine/search/transposition_table.hpp"

#include <concepts>

namespace inarow::search {

enum class Verdict : std::uint8_t { Open, Won, Failed };

/// One side's attempt to win. The attacker may be offered any of its moves, but the defender must
/// be offered every move that does not plainly lose. A side with no options has lost the argument.
/// The sides take turns, and no position comes twice.
template <typename A>
concept Attack = requires(A attack, Action action, Options options) {
    { attack.hash() } -> std::same_as<std::uint64_t>;
    { attack.hashAfter(action) } -> std::same_as<std::uint64_t>;
    { attack.attackerToMove() } -> std::same_as<bool>;
    { attack.verdict() } -> std::same_as<Verdict>;
    /// An option's rank is minus a guess at the work of proving it good.
    attack.addOptions(options);
    attack.play(action);
    attack.undo();
};

/// The least work that would show a position to be good, or bad, for the side on move.
struct ProofNumbers {
    static constexpr std::uint32_t never = 1U << 30;

    std::uint64_t key;
    std::uint32_t good;
    std::uint32_t bad;
    /// The nodes spent below it.
    std::uint32_t work;
    /// Once it is settled, the plies to the end with the best moves found.
    std::uint32_t plies;

    bool settled() const { return good == 0 || bad == 0; }
    std::uint32_t worth() const { return work; }
};

using Proofs = TranspositionTable<ProofNumbers>;

/// Depth-first proof-number search. It follows the lines that leave the defender fewest replies,
/// and so finds wins far too long for alpha-beta.
template <Attack A>
class ProofSearch {
public:
    ProofSearch(A& attack, Proofs& proofs, Budget& budget)
        : attack_(attack), proofs_(proofs), budget_(budget) {}

    /// Open means that the budget ran out.
    Verdict prove() {
        const ProofNumbers root = expand(never, never);
        if (!root.settled())
            return Verdict::Open;
        return (root.good == 0) == attack_.attackerToMove() ? Verdict::Won : Verdict::Failed;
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
    ProofNumbers expand(std::uint32_t goodLimit, std::uint32_t badLimit) {
        const std::int64_t nodesBefore = budget_.nodes();
        budget_.spend();
        ProofNumbers node{attack_.hash(), 0, never, 0, 0};
        best_ = noAction;
        if (const Verdict verdict = attack_.verdict(); verdict != Verdict::Open) {
            if ((verdict == Verdict::Won) != attack_.attackerToMove())
                std::swap(node.good, node.bad);
            proofs_.store(node);
            return node;
        }

        const std::size_t first = children_.size();
        addChildren();
        while (true) {
            const auto [best, runnerUp] = sumUp(node, first);
            if (node.good >= goodLimit || node.bad >= badLimit || budget_.spent()) {
                best_ = best < children_.size() ? children_[best].action : noAction;
                break;
            }
            // The slack of a quarter saves switching to and fro between two close rivals.
            const Child child = children_[best];
            attack_.play(child.action);
            const ProofNumbers numbers = expand(badLimit - node.bad + child.numbers.good,
                                                std::min(goodLimit, runnerUp + runnerUp / 4 + 1));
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
        options_.clear();
        attack_.addOptions(options_);
        for (const Option& option : options_) {
            const std::uint64_t key = attack_.hashAfter(option.action);
            const std::optional<ProofNumbers> known = proofs_.find(key);
            const ProofNumbers guess{key, 1, static_cast<std::uint32_t>(-option.rank), 0, 0};
            children_.push_back({option.action, known.value_or(guess)});
        }
    }

    /// Sets the node's numbers from its children. Returns the child to work on or to play, and
    /// the number of its closest rival.
    std::pair<std::size_t, std::uint32_t> sumUp(ProofNumbers& node, std::size_t first) const {
        std::size_t best = children_.size();
        std::uint32_t runnerUp = never;
        std::uint64_t bad = 0;
        node.good = never;
        for (std::size_t i = first; i < children_.size(); ++i) {
            const ProofNumbers& child = children_[i].numbers;
            bad += child.good;
            runnerUp = std::min(runnerUp, std::max(node.good, child.bad));
            if (i == first || isBetter(child, children_[best].numbers))
                best = i;
            node.good = children_[best].numbers.bad;
        }
        node.bad = node.good == 0
                       ? never
                       : static_cast<std::uint32_t>(std::min<std::uint64_t>(bad, never - 1));
        node.plies = best < children_.size() ? children_[best].numbers.plies + 1 : 0;
        return {best, runnerUp};
    }

    static bool isBetter(const ProofNumbers& child, const ProofNumbers& other) {
        if (child.bad != other.bad || !child.settled())
            return child.bad < other.bad;
        return child.bad == 0 ? child.plies < other.plies : child.plies > other.plies;
    }

    A& attack_;
    Proofs& proofs_;
    Budget& budget_;
    Options options_;
    /// Those of every position on the path, one after another.
    std::vector<Child> children_;
    Action best_ = noAction;
};

} // namespace inarow::search
