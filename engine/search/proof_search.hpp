#pragma once

#include "engine/search/budget.hpp"
#include "engine/search/proofs.hpp"

#include <concepts>
#include <utility>

namespace inarow::search {

enum class ProofStatus : std::uint8_t { Open, Won, Failed };

/// The horizon of a search that takes a win of any length.
inline constexpr int anyPlies = 1 << 20;

/// The horizon one move later.
constexpr int nearer(int horizon) {
    return horizon == anyPlies ? horizon : horizon - 1;
}

/// A move, with a guess at the work of showing that it succeeds for its player, and that it fails.
struct ProofMove {
    Action action = noAction;
    std::uint32_t toSucceed = 1;
    std::uint32_t toFail = 1;
};

using ProofMoves = std::vector<ProofMove>;

/// What an attack knows of a position without searching it.
struct Expansion {
    ProofStatus status = ProofStatus::Open;
    /// The length of a plain win; or of the win after any defence that is not offered.
    int plies = 0;
    /// If not 0, the defences are not known yet, and this is a guess at the attacker's work. Asked
    /// again, the attack will know more.
    std::uint32_t pending = 0;
};

/// One side's attempt to win. The attacker may be offered any of its moves, but the defender must
/// be offered every move that is not known to lose. A side with no moves has lost the argument.
/// The sides take turns, and no position comes twice.
template <typename A>
concept Attack = requires(A attack, Action action, int horizon, ProofMoves moves, Budget budget) {
    { attack.hash() } -> std::same_as<std::uint64_t>;
    { attack.hashAfter(action) } -> std::same_as<std::uint64_t>;
    { attack.attackerToMove() } -> std::same_as<bool>;
    /// It adds moves only to an open position, and claims no win beyond the horizon.
    { attack.expand(horizon, moves, budget) } -> std::same_as<Expansion>;
    attack.play(action);
    attack.undo();
};

/// Depth-first proof-number search (df-pn). It follows the lines that leave the defender fewest
/// replies, and so finds wins far too long for alpha-beta.
template <Attack A>
class ProofSearch {
public:
    ProofSearch(A& attack, Proofs& proofs) : attack_(attack), proofs_(proofs) {}

    /// For one of two searches that work together, 0 or 1. At the first choice of defences on its
    /// path it leaves half to the other.
    void takeHalf(int half) { half_ = half; }

    /// Looks for a win within the horizon. Open means that the budget ran out.
    ProofStatus prove(Budget& budget, int horizon = anyPlies) {
        budget_ = &budget;
        const bool attacks = attack_.attackerToMove();
        const std::optional<ProofNumbers> known = lookUp(attack_.hash(), attacks, horizon);
        root_ = known.value_or(ProofNumbers{0, 1, 1, 0, 0, 0, noAction});
        for (bool first = true; !root_.settled() && (first || !budget.spent()); first = false)
            root_ = search(never, never, horizon);
        if (!root_.settled())
            return ProofStatus::Open;
        return (root_.phi == 0) == attacks ? ProofStatus::Won : ProofStatus::Failed;
    }

    /// These are of the last position that was proved won.
    int plies() const { return root_.plies; }
    Action bestAction() const { return root_.move; }
    /// The nodes spent so far on the last position, in this search and in earlier ones.
    std::uint32_t work() const { return root_.work; }

private:
    static constexpr std::uint32_t never = ProofNumbers::never;

    struct Child {
        Action action;
        ProofNumbers numbers;
    };

    static void settle(ProofNumbers& node, bool moverSucceeds) {
        node.phi = moverSucceeds ? 0 : never;
        node.delta = moverSucceeds ? never : 0;
    }

    /// A win holds under any horizon that it fits, and a failure under any nearer one.
    std::optional<ProofNumbers> lookUp(std::uint64_t key, bool attacks, int horizon) const {
        std::optional<ProofNumbers> known = proofs_.find(key);
        if (!known)
            return known;
        if (known->isWonWithin(horizon)) {
            settle(*known, attacks);
            return known;
        }
        const bool failed = (attacks ? known->delta : known->phi) == 0;
        const bool holds =
            failed ? known->horizon >= horizon : known->horizon == horizon && !known->settled();
        return holds ? known : std::nullopt;
    }

    /// Works on the position until one of its numbers reaches its limit.
    ProofNumbers search(std::uint32_t phiLimit, std::uint32_t deltaLimit, int horizon) {
        const std::int64_t nodesBefore = budget_->nodes();
        budget_->spend();
        const bool attacks = attack_.attackerToMove();
        ProofNumbers node{attack_.hash(), 1, 1, 0, horizon, 0, noAction};
        moves_.clear();
        const Expansion expansion = attack_.expand(horizon, moves_, *budget_);
        Action best = noAction;
        int plies = expansion.plies;
        if (expansion.pending > 0) {
            (attacks ? node.phi : node.delta) = std::min(expansion.pending, never - 1);
        } else if (expansion.status == ProofStatus::Open) {
            if (const std::optional<Child> child = searchChildren(node, phiLimit, deltaLimit)) {
                best = child->action;
                plies = std::max(plies, child->numbers.plies + 1);
            }
        } else {
            settle(node, (expansion.status == ProofStatus::Won) == attacks);
        }

        const ProofNumbers known = proofs_.find(node.key).value_or(node);
        const bool won = (attacks ? node.phi : node.delta) == 0;
        const bool shorter = won && !known.isWonWithin(plies - 1);
        node.plies = shorter ? plies : known.plies;
        node.move = shorter ? best : known.move;
        node.work = static_cast<std::uint32_t>(
            std::min<std::int64_t>(known.work + budget_->nodes() - nodesBefore, never));
        proofs_.store(node);
        return node;
    }

    /// Returns the best child, if there is any.
    std::optional<Child> searchChildren(ProofNumbers& node, std::uint32_t phiLimit,
                                        std::uint32_t deltaLimit) {
        const std::size_t first = children_.size();
        addChildren(nearer(node.horizon));
        while (true) {
            const std::optional<int> half = divides(first) ? half_ : std::nullopt;
            const auto [best, runnerUp] = sumUp(node, first, half);
            const std::optional<Child> child =
                best < children_.size() ? std::optional(children_[best]) : std::nullopt;
            if (node.phi >= phiLimit || node.delta >= deltaLimit || budget_->spent()) {
                children_.resize(first);
                return child;
            }
            // The slack saves switching to and fro between two close rivals (the 1 + ε trick).
            const std::uint64_t rival = runnerUp + std::uint64_t{runnerUp} / 4 + 1;
            const std::optional<int> above = std::exchange(half_, half ? std::nullopt : half_);
            attack_.play(child->action);
            const ProofNumbers numbers =
                search(deltaLimit - node.delta + child->numbers.phi,
                       static_cast<std::uint32_t>(std::min<std::uint64_t>(phiLimit, rival)),
                       nearer(node.horizon));
            attack_.undo();
            half_ = above;
            children_[best].numbers = numbers;
        }
    }

    void addChildren(int horizon) {
        const std::size_t first = children_.size();
        for (const ProofMove& move : moves_) {
            const std::uint64_t key = attack_.hashAfter(move.action);
            proofs_.prefetch(key);
            children_.push_back(
                {move.action, {key, move.toFail, move.toSucceed, 0, horizon, 0, noAction}});
        }
        const bool attacks = !attack_.attackerToMove();
        for (std::size_t i = first; i < children_.size(); ++i) {
            ProofNumbers& numbers = children_[i].numbers;
            numbers = lookUp(numbers.key, attacks, horizon).value_or(numbers);
        }
    }

    /// Whether there are defences left for both of two searches.
    bool divides(std::size_t first) const {
        if (!half_ || attack_.attackerToMove())
            return false;
        std::array<bool, 2> open{};
        for (std::size_t i = first; i < children_.size(); ++i)
            open[(i - first) % 2] |= !children_[i].numbers.settled();
        return open[0] && open[1];
    }

    /// Sets the node's numbers from its children. Returns the child to work on or to play, and
    /// the number of its closest rival.
    std::pair<std::size_t, std::uint32_t> sumUp(ProofNumbers& node, std::size_t first,
                                                std::optional<int> half) const {
        std::size_t best = children_.size();
        std::uint32_t runnerUp = never;
        std::uint64_t delta = 0;
        node.phi = never;
        for (std::size_t i = first; i < children_.size(); ++i) {
            const ProofNumbers& child = children_[i].numbers;
            delta += child.phi;
            if (half && static_cast<int>(i - first) % 2 != *half && !child.settled())
                continue;
            runnerUp = std::min(runnerUp, std::max(node.phi, child.delta));
            if (best == children_.size() || isBetter(child, children_[best].numbers))
                best = i;
            node.phi = children_[best].numbers.delta;
        }
        node.delta = node.phi == 0
                         ? never
                         : static_cast<std::uint32_t>(std::min<std::uint64_t>(delta, never - 1));
        return {best, runnerUp};
    }

    static bool isBetter(const ProofNumbers& child, const ProofNumbers& other) {
        if (child.delta != other.delta || !child.settled())
            return child.delta < other.delta;
        return child.delta == 0 ? child.plies < other.plies : child.plies > other.plies;
    }

    A& attack_;
    Proofs& proofs_;
    Budget* budget_ = nullptr;
    ProofMoves moves_;
    /// Those of every position on the path, one after another.
    std::vector<Child> children_;
    ProofNumbers root_{};
    std::optional<int> half_;
};

} // namespace inarow::search
