#pragma once

#include "engine/gravity/null_window_search.hpp"

namespace inarow::gravity {

/// Whether the game is K or more in a row under gravity, for two with a stone a turn, on a board
/// that fits a bitboard.
bool suits(const GameSpec& spec);
/// The same, for a position that is past its opening, is not over, and was not set up with a row.
bool suits(const Position& position);
/// Whether so few cells are left that a search to the end may well finish in seconds.
bool isWithinReach(const Position& position);
/// Whether it is sure to: the position suits the solver, and its game has a book.
bool isSolved(const Position& position);

/// Finds scores by a series of null-window searches. Every position must suit it, and be of its
/// game.
class Solver {
public:
    /// The table must outlive it, and may serve other searches and other threads too.
    Solver(const GameSpec& spec, search::SearchTable& table, Book book);
    Solver(const GameSpec& spec, search::SearchTable& table)
        : Solver(spec, table, Book::standard(spec)) {}

    /// Tells a win, a draw and a loss apart, or gives what it has proved when the budget ends.
    Proof proveValue(const Position& position, search::Budget& budget);
    /// Goes on from a proof to the exact score.
    Proof proveScore(const Position& position, Proof proof, search::Budget& budget);

    /// The proof's move and, if its score is exact, best play from there for as long as the budget
    /// lasts. So a line that ends the game has the right length.
    std::vector<Move> line(Position position, Proof proof, search::Budget& budget);

    /// Whether the move is proved to be sure of the score.
    bool secures(Position position, Move move, int score, search::Budget& budget);

    Key keyOf(const Position& position) const { return search_->keyOf(position); }

private:
    /// Returns false if the budget ended first.
    bool decide(const Position& position, int score, Proof& proof, search::Budget& budget);
    void deepen(const Position& position, Proof& proof, search::Budget& budget);

    std::unique_ptr<NullWindowSearch> search_;
};

} // namespace inarow::gravity
