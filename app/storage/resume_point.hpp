#pragma once

#include "app/storage/game_library.hpp"

#include <inarow/game_tree.hpp>

namespace inarow {

/// Where the program was: a game's file, and the place in it that was on view.
struct ResumePoint {
    QString path{};
    /// Counts nodes depth first, since ids do not survive saving. With none, the head is on view.
    std::optional<int> view{};

    /// The path is empty if there is nothing to go back to.
    static ResumePoint read(const GameLibrary& library);
    /// Writes nothing if the file says this already.
    [[nodiscard]] DiskError write(const GameLibrary& library) const;

    static int placeOf(const GameTree& tree, NodeId node);
    /// NodeId::None if the tree has no such place.
    static NodeId nodeAt(const GameTree& tree, int place);
};

} // namespace inarow
