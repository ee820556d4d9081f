#include "engine/rules/win_strategy.hpp"

namespace inarow {
namespace {

int signOf(Colour colour) {
    return colour == Colour::Black ? 1 : -1;
}

/// How many stones of the colour follow this one, counting no further than the limit.
int runFrom(const Colour* stone, std::ptrdiff_t stride, Colour colour, int limit) {
    int length = 0;
    for (stone += stride; *stone == colour && length < limit; stone += stride)
        ++length;
    return length;
}

} // namespace

std::optional<Row> SignedCounters::place(const Board& /*board*/, Cell cell, Colour colour) {
    return counters_.add(cell, signOf(colour));
}

void SignedCounters::undo(Cell cell, Colour colour) {
    counters_.add(cell, -signOf(colour));
}

std::unique_ptr<WinStrategy> SignedCounters::clone() const {
    return std::make_unique<SignedCounters>(*this);
}

std::optional<Row> PlayerCounters::place(const Board& /*board*/, Cell cell, Colour colour) {
    return counters_[indexOf(colour)].add(cell, 1);
}

void PlayerCounters::undo(Cell cell, Colour colour) {
    counters_[indexOf(colour)].add(cell, -1);
}

std::unique_ptr<WinStrategy> PlayerCounters::clone() const {
    return std::make_unique<PlayerCounters>(*this);
}

std::optional<Row> OutwardScan::place(const Board& board, Cell cell, Colour colour) {
    const Colour* const stone = &board.at(cell);
    const auto reachesK = [&](Direction direction) {
        const std::ptrdiff_t stride = board.stride(direction);
        return runFrom(stone, -stride, colour, spec_.k) + 1 +
                   runFrom(stone, stride, colour, spec_.k) >=
               spec_.k;
    };
    if (reachesK(directions[0]) || reachesK(directions[1]) || reachesK(directions[2]) ||
        reachesK(directions[3]))
        return rowThrough(board, cell);
    return std::nullopt;
}

std::optional<Row> OutwardScan::rowThrough(const Board& board, Cell cell) const {
    const Colour* const stone = &board.at(cell);
    for (const Direction direction : directions) {
        // K stones on one side already make an overline, so the walk can stop there.
        const std::ptrdiff_t stride = board.stride(direction);
        int behind = runFrom(stone, -stride, *stone, spec_.k);
        int ahead = runFrom(stone, stride, *stone, spec_.k);
        const int length = behind + 1 + ahead;
        if (length < spec_.k || !runCounts(spec_, *stone, length, stone[-stride * (behind + 1)],
                                           stone[stride * (ahead + 1)]))
            continue;
        // A run that was set up can be longer than the walk.
        behind = runFrom(stone, -stride, *stone, maxSide);
        ahead = runFrom(stone, stride, *stone, maxSide);
        return Row{step(cell, direction, -behind), direction, behind + 1 + ahead};
    }
    return std::nullopt;
}

std::unique_ptr<WinStrategy> OutwardScan::clone() const {
    return std::make_unique<OutwardScan>(*this);
}

std::unique_ptr<WinStrategy> makeWinStrategy(const GameSpec& spec) {
    // A row that spans a square board can be neither too long nor blocked, so the counters
    // suit every win condition.
    if (spec.width != spec.k || spec.height != spec.k)
        return std::make_unique<OutwardScan>(spec);
    if (spec.players == 2)
        return std::make_unique<SignedCounters>(spec.k);
    return std::make_unique<PlayerCounters>(spec.k, spec.players);
}

bool runCounts(const GameSpec& spec, Colour colour, int length, Colour before, Colour after) {
    const bool exact = length == spec.k;
    const bool blocked = before != Colour::None && after != Colour::None;
    switch (spec.win) {
    case WinCondition::Exactly:
        return exact;
    case WinCondition::Caro:
        return exact && !blocked;
    case WinCondition::CaroOverline:
        return !exact || !blocked;
    case WinCondition::AtLeast:
    case WinCondition::Misere:
        break;
    }
    return exact || spec.restriction != Restriction::Renju || colour != Colour::Black;
}

} // namespace inarow
