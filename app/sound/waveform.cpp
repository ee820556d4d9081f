#include "app/sound/waveform.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace inarow {
namespace {

/// A sine that is struck and dies away. Times are in seconds, and full scale is a level of 1.
struct Partial {
    double start;
    double hertz;
    double level;
    double decay;

    /// By then it has fallen below the last bit.
    double end() const { return start + 9 * decay; }

    double at(double time) const {
        const double age = std::max(0.0, time - start);
        const double attack = std::min(1.0, age / 0.001); // Any faster would click.
        return level * attack * std::exp(-age / decay) *
               std::sin(2 * std::numbers::pi * hertz * age);
    }
};

std::vector<Partial> partialsOf(Sound sound) {
    switch (sound) {
    case Sound::Move: // A knock on wood: short, with overtones that are not in tune.
        return {{0, 410, 0.10, 0.016}, {0, 1130, 0.08, 0.009}, {0, 2350, 0.05, 0.004}};
    case Sound::Win: // A major chord that rises with the ripple along the row, and then rings.
        return {{0, 523.25, 0.08, 0.13},    {0.10, 659.26, 0.08, 0.13}, {0.20, 783.99, 0.08, 0.13},
                {0.30, 1046.5, 0.07, 0.13}, {0.46, 523.25, 0.04, 0.16}, {0.46, 783.99, 0.04, 0.16},
                {0.46, 1046.5, 0.05, 0.16}, {0.46, 1318.5, 0.04, 0.16}};
    case Sound::LowTime: // Two pips.
        return {{0, 880, 0.14, 0.04}, {0.18, 880, 0.14, 0.04}};
    }
    return {};
}

} // namespace

std::vector<std::int16_t> waveformOf(Sound sound) {
    const std::vector<Partial> partials = partialsOf(sound);
    double length = 0;
    for (const Partial& partial : partials)
        length = std::max(length, partial.end());

    std::vector<std::int16_t> samples(static_cast<std::size_t>(length * samplesPerSecond));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        double sum = 0;
        for (const Partial& partial : partials)
            sum += partial.at(static_cast<double>(index) / samplesPerSecond);
        samples[index] = static_cast<std::int16_t>(sum * std::numeric_limits<std::int16_t>::max());
    }
    return samples;
}

} // namespace inarow
