#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>

namespace inarow {

/// What was just done to the game other than by moving, and how to take each thing back.
class UndoStack {
public:
    enum class Change : std::uint8_t {
        Game,
        Players,
        Promotion,
        Deletion,
        Marks,
        Transformation,
        Merge,
        Title,
    };

    /// An entry may hold a whole game, so only the latest few are kept.
    static constexpr std::size_t depth = 5;

    /// What undo() would take back.
    std::optional<Change> top() const;
    void push(Change change, std::function<void()> revert);
    void undo();
    void clear() { entries_.clear(); }

private:
    struct Entry {
        Change change;
        std::function<void()> revert;
    };

    std::deque<Entry> entries_;
};

} // namespace inarow
