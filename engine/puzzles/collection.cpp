#include "engine/puzzles/collection.hpp"

#include <inarow/rule_sets.hpp>

#include <charconv>
#include <stdexcept>

namespace inarow::puzzles {

std::string_view embeddedCollection();

namespace {

/// Takes the text up to a separator off the front.
std::string_view take(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

std::optional<int> parseCount(std::string_view text) {
    int count = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    return error == std::errc() && end == text.data() + text.size() && count > 0
               ? std::optional(count)
               : std::nullopt;
}

/// Its rules need no explaining, and its win is neither a single move nor a long one.
bool suitsEveryone(const Puzzle& puzzle) {
    return puzzle.kind == Kind::Win && puzzle.turns >= 2 && puzzle.turns <= 4 &&
           puzzle.level <= 5 && puzzle.spec.win == WinCondition::AtLeast &&
           puzzle.spec.restriction != Restriction::Renju && puzzle.spec.stonesPerTurn == 1;
}

} // namespace

std::span<const Puzzle> collection() {
    static const std::vector<Puzzle> puzzles = [] {
        std::vector<Puzzle> all;
        for (std::string_view text = embeddedCollection(); !text.empty();) {
            if (const std::string_view row = take(text, '\n'); !row.starts_with('#'))
                all.push_back(parseRow(row));
        }
        return all;
    }();
    return puzzles;
}

const Puzzle* puzzleWithId(std::string_view id) {
    const std::span<const Puzzle> all = collection();
    const auto found = std::ranges::lower_bound(all, id, std::less(), &Puzzle::id);
    return found != all.end() && found->id == id ? &*found : nullptr;
}

const Puzzle& dailyPuzzle(std::chrono::year_month_day date) {
    std::vector<const Puzzle*> pool;
    for (const Puzzle& puzzle : collection()) {
        if (suitsEveryone(puzzle))
            pool.push_back(&puzzle);
    }
    const std::int64_t day = std::chrono::sys_days(date).time_since_epoch().count();
    const std::int64_t size = std::ssize(pool);
    return *pool.at((day % size + size) % size);
}

std::string rowOf(const Puzzle& puzzle) {
    std::string row = puzzle.id;
    for (const std::string& field :
         {std::string(ruleSetName(puzzle.spec).value()), std::string(kindName(puzzle.kind)),
          std::to_string(puzzle.turns), std::string(themeName(puzzle.theme)),
          std::to_string(puzzle.level), lineName(puzzle.moves), lineName(puzzle.answers),
          lineName(puzzle.line)})
        row += ',' + field;
    return row;
}

Puzzle parseRow(std::string_view row) {
    std::string_view rest = row.substr(0, row.find('\r'));
    const auto field = [&rest] { return take(rest, ','); };
    const std::string_view id = field();
    const std::optional<GameSpec> spec = ruleSetNamed(field());
    const std::optional<Kind> kind = kindNamed(field());
    const std::optional<int> turns = parseCount(field());
    const std::optional<Theme> theme = themeNamed(field());
    const std::optional<int> level = parseCount(field());
    Line moves = parseLine(field());
    Line answers = parseLine(field());
    Line line = parseLine(field());
    if (!spec || !kind || !turns || !theme || !level || line.empty() || !rest.empty())
        throw std::invalid_argument("“" + std::string(row) + "” is not a puzzle");
    return {.spec = *spec,
            .moves = std::move(moves),
            .kind = *kind,
            .turns = *turns,
            .answers = std::move(answers),
            .line = std::move(line),
            .theme = *theme,
            .level = *level,
            .id = std::string(id)};
}

} // namespace inarow::puzzles
