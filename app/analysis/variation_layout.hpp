#pragma once

#include "app/model/game_model.hpp"

namespace inarow {

/// Where the moves of a tree go in its graph: a row for each move of the game, and the main line
/// in the first lane.
///
/// A large tree is unfolded only along the line on view, and only near the view, so that the work
/// does not grow with its size.
struct VariationLayout {
    struct Place {
        NodeId node;
        int row;
        int lane;
        int parentLane;
        /// It has moves below it that are left out.
        bool folded;
    };

    explicit VariationLayout(const GameModel& model);

    const Place* find(NodeId node) const;
    const Place* at(int row, int lane) const;

    /// By row, then lane.
    std::vector<Place> places;
    int rows = 0;
    int lanes = 0;
};

} // namespace inarow
