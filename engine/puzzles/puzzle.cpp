#include "engine/puzzles/puzzle.hpp"

#include <stdexcept>

namespace inarow::puzzles {
namespace {

template <typename Enum>
std::optional<Enum> named(std::span<const std::string_view> names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        return std::nullopt;
    return static_cast<Enum>(found - names.begin());
}

} // namespace

std::span<const std::string_view> kindNames() {
    static constexpr auto names = std::to_array<std::string_view>({"win", "defend", "foul"});
    return names;
}

std::span<const std::string_view> themeNames() {
    static constexpr auto names = std::to_array<std::string_view>(
        {"row", "open-four", "double-four", "four-three", "double-three", "vcf", "vct",
         "quiet-move", "fork", "stacked-threats", "forcing-moves", "zugzwang", "triple-threat",
         "vcdt", "double-three-foul", "double-four-foul", "overline-foul"});
    static_assert(names.size() == static_cast<std::size_t>(Theme::OverlineFoul) + 1);
    return names;
}

std::string_view kindName(Kind kind) {
    return kindNames()[static_cast<std::size_t>(kind)];
}

std::string_view themeName(Theme theme) {
    return themeNames()[static_cast<std::size_t>(theme)];
}

std::optional<Kind> kindNamed(std::string_view name) {
    return named<Kind>(kindNames(), name);
}

std::optional<Theme> themeNamed(std::string_view name) {
    return named<Theme>(themeNames(), name);
}

Message describe(Theme theme) {
    const std::array words{Message{"winning row"},
                           Message{"open four"},
                           Message{"double four"},
                           Message{"four-three"},
                           Message{"double three"},
                           Message{"run of fours"},
                           Message{"threes and fours"},
                           Message{"quiet move"},
                           Message{"fork"},
                           Message{"one threat above another"},
                           Message{"run of threats"},
                           Message{"no safe move left"},
                           Message{"triple threat"},
                           Message{"run of double threats"},
                           Message{"double-three foul"},
                           Message{"double-four foul"},
                           Message{"overline foul"}};
    return words.at(static_cast<std::size_t>(theme));
}

Position Puzzle::position() const {
    Position reached(spec, setup);
    for (const Move move : moves) {
        if (const Refusal refusal = reached.play(move, Judging::Record); refusal != Refusal::None)
            throw std::invalid_argument(inarow::describe(refusal, move).text());
    }
    return reached;
}

std::string lineName(const Line& line) {
    std::string text;
    for (const Move move : line)
        text.append(text.empty() ? "" : " ").append(moveName(move));
    return text;
}

Line parseLine(std::string_view text) {
    Line line;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find(' '));
        const std::optional<Move> move = parseMove(word);
        if (!move)
            throw std::invalid_argument("“" + std::string(word) + "” is not a move");
        line.push_back(*move);
        text.remove_prefix(std::min(word.size() + 1, text.size()));
    }
    return line;
}

} // namespace inarow::puzzles
