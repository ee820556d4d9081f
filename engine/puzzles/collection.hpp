#pragma once

#include "engine/puzzles/puzzle.hpp"

#include <chrono>

namespace inarow::puzzles {

/// The puzzles that come with the program, in the order of their ids, which mixes them well. They
/// are read at the first call, from any thread, and last as long as the program.
std::span<const Puzzle> collection();

/// The puzzle of the collection with this id, or null.
const Puzzle* puzzleWithId(std::string_view id);

/// The same for everyone on the same date: a short win that a beginner can find. None comes twice
/// in a year.
const Puzzle& dailyPuzzle(std::chrono::year_month_day date);

/// A row of the collection's file, with no line end. The puzzle must be of a named rule set.
std::string rowOf(const Puzzle& puzzle);
/// Throws std::invalid_argument unless the text is such a row.
Puzzle parseRow(std::string_view row);

} // namespace inarow::puzzles
