#include "engine/patterns/pattern_pairs.hpp"

#include "engine/patterns/once_per_rule.hpp"

namespace inarow::ai {

const PatternPairs& PatternPairs::of(const GameSpec& spec) {
    return oncePerRule(spec, [](const GameSpec& rule) { return PatternPairs(rule); });
}

PatternPairs::PatternPairs(const GameSpec& spec) {
    const LinePatterns& black = LinePatterns::of(spec, Colour::Black);
    const LinePatterns& white = LinePatterns::of(spec, Colour::White);
    std::array<std::pair<unsigned, unsigned>, Line::count> arms;
    for (int arm = 0; arm < Line::count; ++arm)
        arms.at(arm) = Line::bitsOf(arm);
    pairs_.reserve(arms.size() * arms.size());
    for (const auto& behind : arms) {
        for (const auto& ahead : arms) {
            const unsigned line = behind.first | ahead.second;
            pairs_.push_back(static_cast<std::uint8_t>(static_cast<int>(black.at(line)) |
                                                       static_cast<int>(white.at(line)) << 4));
        }
    }
}

} // namespace inarow::ai
