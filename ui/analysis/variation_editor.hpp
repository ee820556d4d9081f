#pragma once

#include "match.hpp"

namespace inarow {

/// Promotes and deletes the variation on view, and takes deletions back.
class VariationEditor : public QObject {
    Q_OBJECT

public:
    explicit VariationEditor(Match& match, QObject* parent = nullptr);

    bool canPromote() const;
    /// Makes the line on view the main line, and so the game's.
    void promote();

    bool canRemove() const;
    /// Deletes the move on view and all that follows it.
    void remove();

    bool canUndo() const;
    void undo();

signals:
    void removed();

private:
    struct Removal {
        NodeId node;
        int place;
        /// Where the head was, if it had to leave.
        NodeId head;
    };

    Match& match_;
    GameModel& model_;
    std::vector<Removal> removals_;
};

} // namespace inarow
