#pragma once

#include "engine/search/guided_depth.hpp"

#include <cstdint>

namespace inarow::ai {

enum class Judgement : std::uint8_t { Network, Patterns };

/// The nodes that it takes to search a fixed set of positions to a depth. The count is the same on
/// every machine, and almost any change to the search or the evaluation changes it.
std::int64_t fingerprint(Judgement judgement, int depth,
                         const search::guided::Tuning& tuning = search::guided::ample);

} // namespace inarow::ai
