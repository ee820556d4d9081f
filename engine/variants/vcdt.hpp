#pragma once

#include "engine/search/budget.hpp"
#include "engine/search/transposition_table.hpp"
#include "engine/variants/six_board.hpp"

namespace inarow::ai {

/// The relevance zone of a VCDT: the defender's stones that could spoil it, if played before it
/// begins. After any others, it wins by the same moves.
struct SixZone {
    /// Each point where one stone could, once, with a score for how likely that is.
    search::ScoredMoves points;
    /// The pairs of other points that could together, by making a threat in time.
    std::vector<search::Action> pairs;

    /// To add to a point's policy.
    static int bonusOf(search::ScoredMove point) {
        const auto log = std::bit_width(static_cast<unsigned>(point.score));
        return SixWeights::policyScale * static_cast<int>(log) / 3;
    }
};

/// Looks for victory by continuous double threats, depth first. What it finds is proved.
class Vcdt {
public:
    struct Win {
        /// Of the attacker, with the one that makes the row; or 0 if no win was found.
        int turns = 0;
        search::Action first = search::noAction;
    };
    struct Limits {
        /// Those that lead to a win mostly do not count.
        int nodes;
        int turns = longest;
        /// It goes on to look for a shorter win than the first.
        bool shortens = false;
        /// If not, each turn after the first has a stone in line with one of the turn before.
        bool wide = false;
    };

    static constexpr int longest = 24;

    explicit Vcdt(SixBoard& board);

    /// For the side on move.
    Win find(Limits limits, search::Budget& budget);
    /// The turns of the opponent's VCDT if the side on move were to pass, or 0; and its zone, with
    /// pairs if they are asked for. The opponent must have no threat on the board.
    int findThreat(Limits limits, bool withPairs, SixZone& zone, search::Budget& budget);

private:
    /// Where a search was free to play anywhere.
    enum class Width : std::uint8_t { Nowhere, FirstTurn, EveryTurn };

    struct Entry {
        std::uint64_t key;
        search::Action first = 0;
        std::uint8_t winsIn = 0;
        /// A search of this width found no win within so many turns.
        std::uint8_t failedWithin : 6 = 0;
        Width width : 2 = Width::Nowhere;
        /// The nodes that it gave up after, if it did.
        std::uint16_t gaveUpAfter = 0;

        int worth() const { return 0; }
    };

    Win deepen(Limits limits);
    Win attack(int turns, std::optional<Pair> after);
    Win tryAttacks(int turns, std::optional<Pair> after);
    int defend(int turns, Pair attacked);
    bool addToZone(int turns, std::optional<Pair> after, int weight);
    void addCounterThreats(int weight);
    void mark(int point, int weight);

    SixBoard& board_;
    search::TranspositionTable<Entry> table_;
    /// Those of every position on the path, one after another.
    search::ScoredMoves moves_;

    /// The turn that last won, by the turns that were left.
    std::array<search::Action, longest + 1> killers_{};

    // During a search.
    search::Budget* budget_ = nullptr;
    int nodesLeft_ = 0;
    int rewardsLeft_ = 0;
    bool wide_ = false;
    bool metHorizon_ = false;

    // While a zone is drawn.
    SixZone* zone_ = nullptr;
    bool withPairs_ = false;
    /// By point. Outside the zone it is 0.
    std::vector<int> weights_;
};

} // namespace inarow::ai
