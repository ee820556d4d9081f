#pragma once

#include "engine/review/review.hpp"

#include <inarow/record.hpp>

/// A review is kept with its game as a property of each node, so it adds no move to the tree.
namespace inarow::review {

/// The notes with this step in place of any that they held.
Notes withStep(Notes notes, const Step& step, int players);

/// The step kept at a node, unless there is none or it makes no sense.
std::optional<Step> stepAt(const Record& record, NodeId node);

} // namespace inarow::review
