#include "engine/gravity/null_window_search.hpp"

#include "engine/gravity/follow_up.hpp"
#include "engine/gravity/move_order.hpp"

#include <span>

namespace inarow::gravity {
namespace {

using search::Budget;
using search::TTEntry;

/// Every value is fail-soft: a lower bound if it reaches beta, and otherwise an upper bound.
template <typename Grid>
class BitboardSearch final : public NullWindowSearch {
public:
    BitboardSearch(const GameSpec& spec, search::SearchTable& table, Book book)
        : grid_(spec), table_(table), book_(book), children_((grid_.cells() + 1) * grid_.width()) {}

    Proof atSight(const Position& position) const override {
        const Node<Word> node = nodeOf(grid_, position);
        const int win = quickestWin(node.cellsLeft);
        const int loss = quickestLoss(node.cellsLeft);
        const Word playable = grid_.playable(node.empty);
        if (const Word wins = playable & node.mover.threats; wins != 0)
            return {win, win, columnOf(wins)};
        const Word moves = safeMoves(grid_, node);
        if (const Word blocks = playable & node.rival.threats; moves == 0)
            return {loss, loss, columnOf(blocks != 0 ? blocks : playable)};
        Proof proof{std::min(loss + 1, 0), win - 1, columnOf(moves)};
        if (const std::optional<Proof> known = lookUp(node, gravity::keyOf(grid_, node)))
            proof.add(*known);
        return proof;
    }

    Proof test(const Position& position, int score, Budget& budget) override {
        Proof proof = atSight(position);
        if (proof.decides(score) || !budget.spend())
            return proof;
        const Node<Word> node = nodeOf(grid_, position);
        const Best best = searchNode(node, gravity::keyOf(grid_, node), score, budget);
        if (best.value >= score && !budget.spent())
            proof.add({best.value, proof.high, columnOf(best.cell)});
        else if (!budget.spent())
            proof.high = best.value;
        return proof;
    }

    Key keyOf(const Position& position) const override {
        return gravity::keyOf(grid_, nodeOf(grid_, position));
    }

private:
    using Word = typename Grid::Word;

    static constexpr int belowAnyScore = -bitsIn<Word>;
    static constexpr int fullHistory = 1024;

    /// A move, and the node that it leads to once forced moves have been played.
    struct Child {
        Node<Word> node;
        Word cell;
        Word threats;
        Key key;
        int order;
        /// 1 if the same player is to move there, and otherwise -1.
        int sign;

        int betaFor(int beta) const { return sign > 0 ? beta : 1 - beta; }
    };

    struct Best {
        int value = belowAnyScore;
        Word cell = 0;

        void improve(int other, Word move) {
            if (other > value)
                *this = {other, move};
        }
    };

    int columnOf(Word cells) const { return grid_.cellAt(indexOfBit(cells)).column; }

    std::optional<Proof> lookUp(const Node<Word>& node, Key key) const {
        return book_.find(key, grid_.cells() - node.cellsLeft);
    }

    /// Plays the child's forced moves. Gives its value if the rules alone decide it.
    std::optional<int> settle(Child& child, int parentBeta) const {
        for (Node<Word>& node = child.node; node.cellsLeft > 0; child.sign = -child.sign) {
            const Word moves = safeMoves(grid_, node);
            const int loss = quickestLoss(node.cellsLeft);
            if (moves == 0)
                return loss;
            const int beta = child.betaFor(parentBeta);
            if (const int low = node.rival.canWin() ? std::min(loss + 1, 0) : 0; low >= beta)
                return low;
            if (const int high = node.mover.canWin() ? quickestWin(node.cellsLeft) - 1 : 0;
                high < beta)
                return high;
            if (withoutLowest(moves) != 0)
                return rivalSecures(grid_, node, 1 - beta) ? std::optional(std::min(beta - 1, 0))
                                                           : std::nullopt;
            node = played(grid_, node, moves);
        }
        return 0;
    }

    /// The child's value, if the book or the table decides it.
    std::optional<int> recall(const Child& child, int beta) const {
        if (const auto proof = lookUp(child.node, child.key); proof && proof->decides(beta))
            return proof->low >= beta ? proof->low : proof->high;
        const std::optional<TTEntry> entry = table_.find(child.key.hash);
        const auto useless =
            entry && entry->score >= beta ? TTEntry::Bound::Upper : TTEntry::Bound::Lower;
        return entry && entry->bound != useless ? std::optional<int>(entry->score) : std::nullopt;
    }

    /// The children that the rules do not decide. There are none once `best` reaches beta.
    [[gnu::flatten]] std::span<Child> expand(const Node<Word>& node, int beta, Best& best) {
        Child* const first = &children_[node.cellsLeft * grid_.width()];
        Child* child = first;
        for (Word moves = safeMoves(grid_, node); moves != 0; moves = withoutLowest(moves)) {
            child->cell = lowest(moves);
            child->node = played(grid_, node, child->cell);
            child->threats = child->node.rival.threats & ~node.mover.threats;
            child->sign = -1;
            if (const std::optional<int> value = settle(*child, beta)) {
                best.improve(child->sign * *value, child->cell);
                if (best.value >= beta)
                    return {};
            } else {
                child->key = gravity::keyOf(grid_, child->node);
                table_.prefetch(child->key.hash);
                ++child;
            }
        }
        return {first, child};
    }

    /// Enhanced transposition cutoffs: as expand(), for the children that are already known.
    std::span<Child> dropKnown(std::span<Child> children, int beta, Best& best) const {
        std::size_t kept = 0;
        for (const Child& child : children) {
            if (const std::optional<int> value = recall(child, child.betaFor(beta)))
                best.improve(child.sign * *value, child.cell);
            else
                children[kept++] = child;
        }
        return children.first(best.value >= beta ? 0 : kept);
    }

    int& historyOf(const Node<Word>& node, Word cell) {
        return history_[node.cellsLeft % 2][indexOfBit(cell)];
    }

    [[gnu::flatten]] void order(const Node<Word>& node, std::span<Child> children, int formerBest) {
        const MoveOrder guess(grid_, node);
        for (Child& child : children)
            child.order = guess.score(child.cell, child.threats, child.node) +
                          50 * historyOf(node, child.cell) / fullHistory +
                          39 * (columnOf(child.cell) == formerBest);
    }

    void reward(const Node<Word>& node, Word cell, std::span<const Child> failures) {
        constexpr int inertia = 20;
        for (const Child& failure : failures) {
            historyOf(node, cell) += (fullHistory - historyOf(node, cell)) / inertia;
            historyOf(node, failure.cell) -=
                (fullHistory + historyOf(node, failure.cell)) / inertia;
        }
    }

    /// The mover has a safe move, and no win in one. The result is void if the budget is spent.
    Best searchNode(const Node<Word>& node, Key key, int beta, Budget& budget) {
        Best best;
        const std::span<Child> children = dropKnown(expand(node, beta, best), beta, best);
        if (children.empty())
            return best;
        const std::optional<TTEntry> former = table_.find(key.hash);
        const int formerBest = former ? former->best : search::noAction;
        if (children.size() > 1)
            order(node, children, key.column(formerBest, grid_.width()));

        const std::int64_t nodesBefore = budget.nodes();
        for (auto child = children.begin(); child != children.end() && best.value < beta; ++child) {
            std::iter_swap(child,
                           std::ranges::max_element(child, children.end(), {}, &Child::order));
            const int childBeta = child->betaFor(beta);
            // An elder sibling's search may have come upon it.
            std::optional<int> value =
                child != children.begin() ? recall(*child, childBeta) : std::nullopt;
            if (!value && budget.spend())
                value = searchNode(child->node, child->key, childBeta, budget).value;
            if (budget.spent())
                return {};
            best.improve(child->sign * *value, child->cell);
            if (best.value >= beta)
                reward(node, best.cell, {children.begin(), child});
        }

        const bool cut = best.value >= beta;
        TTEntry entry{key.hash, cut ? key.column(columnOf(best.cell), grid_.width()) : formerBest,
                      static_cast<std::int16_t>(best.value), workOf(budget.nodes() - nodesBefore),
                      cut ? TTEntry::Bound::Lower : TTEntry::Bound::Upper};
        table_.store(former ? merged(entry, *former) : entry);
        return best;
    }

    /// It stands for the depth, so that the table keeps what was dearest to find.
    static std::uint8_t workOf(std::int64_t nodes) {
        return static_cast<std::uint8_t>(std::bit_width(static_cast<std::uint64_t>(nodes)));
    }

    static TTEntry merged(TTEntry entry, const TTEntry& former) {
        entry.depth = std::max(entry.depth, former.depth);
        if (former.bound == TTEntry::Bound::Exact ||
            (former.score == entry.score && former.bound != entry.bound)) {
            entry.score = former.score;
            entry.bound = TTEntry::Bound::Exact;
        }
        return entry;
    }

    Grid grid_;
    search::SearchTable& table_;
    Book book_;
    /// A row of them for each number of cells left.
    std::vector<Child> children_;
    /// By player and cell, how well a stone there has done in other nodes.
    std::array<std::array<int, bitsIn<Word>>, 2> history_{};
};

} // namespace

std::unique_ptr<NullWindowSearch> NullWindowSearch::make(const GameSpec& spec,
                                                         search::SearchTable& table, Book book) {
    if (spec.width * spec.height > bitsIn<Narrow>)
        return std::make_unique<BitboardSearch<Grid<Wide>>>(spec, table, book);
    if (spec.height == 6 && spec.k == 4)
        return std::make_unique<BitboardSearch<Grid<Narrow, 6, 4>>>(spec, table, book);
    return std::make_unique<BitboardSearch<Grid<Narrow>>>(spec, table, book);
}

} // namespace inarow::gravity
