#pragma once

#include "app/analysis/puzzle.hpp"
#include "engine/puzzles/puzzle.hpp"

#include <QCoreApplication>

namespace inarow {

/// What a puzzle asks and is about, in words.
class PuzzleText {
    Q_DECLARE_TR_FUNCTIONS(PuzzleText)

public:
    /// "Win in 3".
    static QString task(const puzzles::Puzzle& puzzle);
    /// The same for a mistake to try again.
    static QString task(Puzzle::Goal goal);
    /// "Four-three".
    static QString theme(puzzles::Theme theme);
    /// "Exactly five", as Home calls it.
    static QString game(const GameSpec& spec);
    /// That game's rule in a sentence, or for a game with no name its measures.
    static QString rule(const GameSpec& spec);
};

} // namespace inarow
