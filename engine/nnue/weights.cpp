#include "engine/nnue/weights.hpp"

#include "engine/rules/threats.hpp"

#include <cmath>

namespace inarow::ai {

/// Made by the build from resources/weights.
std::string_view fiveWeights();
std::string_view caroWeights();

namespace {

constexpr float stepsPerUnit = 8192;

} // namespace

Weights::Weights() : numbers_(policyBiases.end()) {}

std::string Weights::toBytes() const {
    std::string bytes;
    for (const float number : numbers_) {
        const auto steps = static_cast<std::uint16_t>(std::lround(number * stepsPerUnit));
        bytes += static_cast<char>(steps & 255);
        bytes += static_cast<char>(steps >> 8);
    }
    return bytes;
}

std::optional<Weights> Weights::fromBytes(std::string_view bytes) {
    Weights weights;
    if (bytes.size() != 2 * weights.numbers_.size())
        return std::nullopt;
    for (float& number : weights.numbers_) {
        const auto steps = static_cast<std::int16_t>(static_cast<std::uint8_t>(bytes[0]) |
                                                     static_cast<std::uint8_t>(bytes[1]) << 8);
        number = static_cast<float>(steps) / stepsPerUnit;
        if (std::abs(number) > topWeight)
            return std::nullopt;
        bytes.remove_prefix(2);
    }
    if (std::ranges::min(weights.all(thresholds)) < 0)
        return std::nullopt;
    return weights;
}

const Weights& Weights::standard(const GameSpec& spec) {
    if (isCaro(spec)) {
        static const Weights caro = fromBytes(caroWeights()).value();
        return caro;
    }
    static const Weights five = fromBytes(fiveWeights()).value();
    return five;
}

} // namespace inarow::ai
