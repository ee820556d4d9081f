#pragma once

#include "app/model/game_controller.hpp"

namespace inarow {

/// Promotes and deletes the variation on view, and takes deletions back.
class VariationEditor : public QObject {
    Q_OBJECT

public:
    explicit VariationEditor(GameController& controller, QObject* parent = nullptr);

    bool canPromote() const;
    /// Makes the line on view the main line, and so the game's. Beside a final record it becomes
    /// the first variation.
    void promote();

    bool canRemove() const;
    /// Deletes the move on view and all that follows it, unless it is in a final record.
    void remove();

    bool canUndo() const;
    void undo();

private:
    /// A move's place among its siblings.
    struct Place {
        NodeId node;
        int place;
    };

    struct Removal {
        NodeId node;
        int place;
        /// Where the head was, if it had to leave.
        NodeId head;
    };

    /// The moves of the line on view that promoting it would raise.
    std::vector<Place> placesToLeave() const;

    GameController& controller_;
    GameModel& model_;
    std::vector<Removal> removals_;
};

} // namespace inarow
