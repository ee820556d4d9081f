#pragma once

#include "app/formats/draft.hpp"

namespace inarow::formats {

/// Settles the rules, plays every move of the draft, and leaves out those that are impossible.
LoadedGame replayDraft(Draft draft, const PartialSpec& stated, Progress pace);

} // namespace inarow::formats
