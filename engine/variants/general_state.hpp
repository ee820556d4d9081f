#pragma once

#include "engine/search/search_state.hpp"
#include "engine/variants/window_board.hpp"

namespace inarow::ai {

/// What each colour may hope for, from 0 to 1. A draw is shared out.
using Chances = std::array<float, maxPlayers>;

/// Every rule set, as a game of two sides: the colour first on move against all the others.
class GeneralState {
public:
    enum class Mode : std::uint8_t {
        Paranoid, ///< To play. The others each take their turn, and all aim at the first.
        Mcts,     ///< To play, by mcts(). Everyone has all their moves.
        Proof,    ///< Every move that could matter, no estimates, and one hash for mirror images.
        Threats,  ///< For a GeneralAttack, which finds the quiet moves itself.
    };

    static constexpr search::Action pass = -2;
    /// In Mode::Threats, windows are nearly full with so many stones missing.
    static constexpr int threatsMissing = 3;

    GeneralState(const CroppedPosition& crop, Mode mode);

    std::uint64_t hash() const;
    int side() const { return int{turn().colour != hero_}; }
    bool isOver() const { return turn().end != End::None; }
    int pliesLeft() const;
    search::Bounds bounds() const;
    search::Tension tension() const;
    search::Score evaluate() const;
    int quickWin(search::Budget& /*budget*/) const { return 0; }
    void generateMoves(search::ScoredMoves& moves) const;
    void play(search::Action action);
    void undo();

    Colour toMove() const { return turn().colour; }
    /// A pass, before any has been played.
    Move lastMove() const { return moveOf(turn().reachedBy); }
    const WindowBoard& windows() const { return windows_; }
    /// Exact once the game is over. It does not apply to misère.
    Chances chances() const;

    /// These use the crop's cells.
    search::Action actionOf(Cell cell) const { return windows_.pointOf(cell); }
    Move moveOf(search::Action action) const;
    /// What a move does for the mover's own rows, with no thought of anyone else's.
    int ambition(search::Action action) const;

private:
    static constexpr int mirrors = 8;

    enum class End : std::uint8_t { None, HeroWon, HeroLost, Draw };

    struct Turn {
        Colour colour;
        int stonesLeft;
        unsigned playing;
        bool afterPass;
        End end = End::None;
        search::Action reachedBy = pass;
        /// Of the stones, as seen in each mirror.
        std::array<std::uint64_t, mirrors> hashes{};
    };

    const Turn& turn() const { return turns_.back(); }
    const Board& board() const { return windows_.board(); }
    bool isMisere() const { return spec_.win == WinCondition::Misere; }
    Colour after(Colour colour, unsigned playing) const;

    std::vector<Cell> findField() const;
    void hashStone(Turn& turn, Cell cell, Colour colour) const;
    void judgeRow(Turn& next, Colour maker) const;
    std::optional<Prospect> winInHand(Colour colour, int stones) const;
    std::optional<Prospect> threatToStop() const;
    bool canStillWin(Colour colour) const;

    void addCellsOf(const Row& row, search::ScoredMoves& moves) const;
    void addFreeMoves(search::ScoredMoves& moves) const;
    void add(Cell cell, search::ScoredMoves& moves) const;

    GameSpec spec_;
    Mode mode_;
    Colour hero_;
    std::uint64_t salt_;
    int mirrorsUsed_ = 1;
    WindowBoard windows_;
    /// Where quiet moves are looked for.
    std::vector<Cell> field_;
    std::vector<Turn> turns_;
};

} // namespace inarow::ai
