#pragma once

#include "app/sound/sound.hpp"

#include <QByteArray>

#include <cstdint>
#include <vector>

namespace inarow {

inline constexpr int samplesPerSecond = 48'000;

/// Synthesises a sound, in one channel. A letter that is no sound gives no samples.
std::vector<std::int16_t> waveformOf(Sound sound);
/// The same with silence around it. A device that is waking loses the start of a stream, and one
/// that is closed loses the end.
std::vector<std::int16_t> paddedWaveformOf(Sound sound);
/// That, as a WAV file.
QByteArray waveFileOf(Sound sound);

} // namespace inarow
