#pragma once

#include "engine/search/proof_search.hpp"
#include "engine/search/search_table.hpp"
#include "engine/variants/nnue_state.hpp"

#include <span>
#include <unordered_map>

namespace inarow::ai {

/// One side's attempt to win a game of five by threats, for a proof search.
class ThreatAttack {
public:
    enum class Mode : std::uint8_t {
        Vcf,   ///< Victory by continuous fours.
        Vct,   ///< By threes and fours.
        Quiet, ///< Also by any move that threatens a VCT.
    };

    /// What the attack may learn from, and where it may go.
    struct Guide {
        /// It must own the board. Its policy and value say which lines look cheapest to prove.
        NnueState* network = nullptr;
        /// The wins that the main search has seen are tried first.
        const search::SearchTable* seen = nullptr;
        /// On a cropped board, the cells that are too far from the cut for it to matter.
        std::span<const Area> interior{};
    };

    ThreatAttack(FiveBoard& board, search::Proofs& proofs, int attacker, Mode mode,
                 const Guide& guide);

    FiveBoard& board() { return board_; }
    std::uint64_t hash() const { return board_.hash() ^ saltOf(mode_); }
    std::uint64_t hashAfter(search::Action action) const {
        return board_.hashAfter(action) ^ saltOf(mode_);
    }
    bool attackerToMove() const { return board_.us() == attacker_; }
    search::Expansion expand(int horizon, search::ProofMoves& moves, search::Budget& budget);
    void play(search::Action action);
    void undo();

    /// Where the attacker's win is plain: the five, or else the open four.
    search::Action plainWin() const;

private:
    /// The defences that may stop a quiet move's threat, and the length of that threat.
    struct Threat {
        std::vector<int> defences;
        int plies;
    };

    /// A position on the path.
    struct Step {
        std::uint64_t hash = 0;
        /// Turns its hash into that of the same position without the defender's last idle stones.
        std::uint64_t twin = 0;
        enum class Facing : std::uint8_t { Other, Three, QuietMove } facing = Facing::Other;
        /// Its mover must block a four.
        bool blocks = false;
    };

    std::uint64_t saltOf(Mode mode) const { return salts_[static_cast<int>(mode)]; }
    bool isInside(int point) const;

    search::Expansion expandAttack(int horizon, search::ProofMoves& moves);
    search::Expansion expandDefence(int horizon, search::ProofMoves& moves, search::Budget& budget);
    search::Expansion answerQuietMove(int horizon, search::Budget& budget);
    search::Expansion findThreat(int horizon, search::Budget& budget);
    search::Action expectedWin() const;
    void weighAttacks(int horizon, search::ProofMoves& moves);
    void weighByPatterns(search::Action expected, bool calm, search::ProofMoves& moves);
    void weighDefences(search::ProofMoves& moves);

    FiveBoard& board_;
    search::Proofs& proofs_;
    int attacker_;
    Mode mode_;
    Guide guide_;
    std::array<std::uint64_t, 3> salts_{};
    std::vector<Step> path_;
    search::ScoredMoves candidates_;
    std::unordered_map<std::uint64_t, Threat> threats_;
};

} // namespace inarow::ai
