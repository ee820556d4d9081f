#pragma once

#include "app/sound/sound.hpp"

#include <cstdint>
#include <vector>

namespace inarow {

inline constexpr int samplesPerSecond = 48'000;

/// Synthesises a sound, in one channel. A letter that is no sound gives no samples.
std::vector<std::int16_t> waveformOf(Sound sound);

} // namespace inarow
