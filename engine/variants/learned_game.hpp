#pragma once

#include "engine/nnue/appraiser.hpp"
#include "engine/variants/five_game.hpp"

namespace inarow::ai {

/// A game of five for the guided search. The patterns say what is forced, and the network judges
/// the rest: how good a position is, and how likely each move is to be the best.
class LearnedGame {
public:
    /// The network must suit the scene's rules, and outlive the game.
    LearnedGame(const Scene& scene, const Network& network)
        : tactics_(scene, true, FiveBoard::Tally::None),
          appraiser_(network, scene.board, scene.toMove) {}

    FiveBoard& board() { return tactics_.board(); }

    /// Not the patterns' own, since both may share a table and their depths differ in kind.
    std::uint64_t hash() const { return ~tactics_.hash(); }
    int side() const { return tactics_.side(); }
    int pliesLeft() const { return tactics_.pliesLeft(); }
    search::Bounds bounds() const { return tactics_.bounds(); }
    search::Tension tension() const { return tactics_.tension(); }
    search::Score evaluate();
    int quickWin(search::Budget& budget) { return tactics_.quickWin(budget); }
    void addOptions(search::Options& options);
    void play(search::Action action) {
        tactics_.play(action);
        appraiser_.play(action);
    }
    void undo() {
        tactics_.undo();
        appraiser_.undo();
    }

    search::Action actionOf(Cell cell) const { return tactics_.actionOf(cell); }
    Move moveOf(search::Action action) const { return tactics_.moveOf(action); }
    int ambition(search::Action action) const { return tactics_.ambition(action); }

private:
    FiveGame tactics_;
    Appraiser appraiser_;
    // Kept only to spare allocations.
    std::vector<int> points_;
    std::vector<std::int32_t> urges_;
};

} // namespace inarow::ai
