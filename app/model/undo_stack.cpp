#include "app/model/undo_stack.hpp"

namespace inarow {

std::optional<UndoStack::Change> UndoStack::top() const {
    return entries_.empty() ? std::nullopt : std::optional(entries_.back().change);
}

void UndoStack::push(Change change, std::function<void()> revert) {
    entries_.push_back({change, std::move(revert)});
    if (entries_.size() > depth)
        entries_.pop_front();
}

void UndoStack::undo() {
    const Entry entry = std::move(entries_.back());
    entries_.pop_back();
    entry.revert();
}

} // namespace inarow
