#pragma once

#include <cstdint>

namespace inarow::ai {

enum class EvalKind : std::uint8_t { Network, Patterns };

/// The nodes that it takes to search a fixed set of positions to a depth. The count is the same on
/// every machine, and almost any change to the search or the evaluation changes it.
std::int64_t benchNodes(EvalKind kind, int depth);

} // namespace inarow::ai
