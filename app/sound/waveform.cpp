#include "app/sound/waveform.hpp"

#include <QDataStream>
#include <QIODevice>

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

std::vector<std::int16_t> paddedWaveformOf(Sound sound) {
    std::vector<std::int16_t> samples = waveformOf(sound);
    samples.insert(samples.begin(), samplesPerSecond / 40, 0);
    samples.resize(samples.size() + samplesPerSecond / 2);
    return samples;
}

QByteArray waveFileOf(Sound sound) {
    constexpr quint16 pcm = 1;
    constexpr quint16 channels = 1;
    constexpr quint16 sampleBytes = sizeof(std::int16_t);
    constexpr quint32 formatBytes = 16;
    constexpr quint32 restOfHeaderBytes = 36;
    const std::vector<std::int16_t> samples = paddedWaveformOf(sound);
    const auto dataBytes = static_cast<quint32>(samples.size() * sampleBytes);

    QByteArray file;
    QDataStream out(&file, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << restOfHeaderBytes + dataBytes;
    out.writeRawData("WAVEfmt ", 8);
    out << formatBytes << pcm << channels << quint32{samplesPerSecond}
        << quint32{samplesPerSecond * sampleBytes} << sampleBytes << quint16{8 * sampleBytes};
    out.writeRawData("data", 4);
    out << dataBytes;
    for (const qint16 sample : samples)
        out << sample;
    return file;
}

} // namespace inarow
