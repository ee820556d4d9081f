#pragma once

#include "engine/puzzles/puzzle.hpp"

namespace inarow::puzzles {

/// Its texts are whole sentences and titles, with capitals and full stops.
struct Lesson {
    /// One task on the board, for a Judge. Its puzzle has a setup, a kind and a line, and a win has
    /// its turns.
    struct Step {
        /// A sentence or two, shown while the task is tried.
        Message text;
        Puzzle puzzle;
    };

    /// It never changes, so progress can be stored by it.
    std::string_view id;
    /// Such as "Five in a row". The lessons of a chapter stand together.
    Message chapter;
    Message title;
    /// At least one.
    std::vector<Step> steps;
};

/// The course, in the order in which it is taken. It is made at the first call.
std::span<const Lesson> lessons();

/// The lesson with this id, or null.
const Lesson* lessonWithId(std::string_view id);

} // namespace inarow::puzzles
