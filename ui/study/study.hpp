#pragma once

#include "engine/review/review.hpp"
#include "ui/widgets/main_window.hpp"

namespace inarow {

class ReviewRunner;

/// Gives the window its review, analysis, variation tree, comments and marks, and the ways to
/// search, name and turn a game.
const ReviewRunner& plugStudy(MainWindow& window, GameController& controller, Settings& settings,
                              review::Effort effort = {});

} // namespace inarow
