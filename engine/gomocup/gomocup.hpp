#pragma once

#include <inarow/cell.hpp>
#include <inarow/game_spec.hpp>

/// The words of the Gomocup protocol, for both of its ends.
namespace inarow::gomocup {

/// The value of `time_left` that means no limit.
inline constexpr std::int64_t unlimitedTime = 2'147'483'647;

/// What an engine may be offered.
inline constexpr int mostThreads = 256;
inline constexpr int leastMegabytes = 16;
inline constexpr int mostMegabytes = 1 << 20;

/// A line's first word, in capitals, and the rest of it without the blanks round it.
struct SplitLine {
    std::string first;
    std::string rest;
};

SplitLine splitWord(std::string_view line);

/// Whole numbers with commas between them, such as "7,7" or "7, 7, 1". Empty for anything else.
std::vector<std::int64_t> parseNumbers(std::string_view text);

/// The protocol counts x from the left and y from the top, both from 0. The cell may be off the
/// board.
Cell cellAt(std::int64_t x, std::int64_t y, int height);
std::string pointText(Cell cell, int height);
/// One point or several, such as "7,7 8,7". Empty for anything else.
std::vector<Cell> parsePoints(std::string_view text, int height);

/// A pass, in place of a point. It is Rapfi's extension, which many engines lack.
inline constexpr const char* passText = "-1,-1";
bool isPass(std::string_view point);

/// The game that the bit mask of `INFO rule` names on a board of this size. There is none for the
/// continuous game, or for Renju together with Caro.
std::optional<GameSpec> specOfRule(std::int64_t rule, int width, int height);
std::optional<int> ruleOf(const GameSpec& spec);

/// An engine is named by its program's file: "pbrain-oak.exe" is "oak".
std::string engineName(std::string_view fileName);

/// Why the protocol cannot carry the game, or nothing if it can.
std::optional<Message> whyUnplayable(const GameSpec& spec);

} // namespace inarow::gomocup
