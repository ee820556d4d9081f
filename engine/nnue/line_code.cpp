#include "engine/nnue/line_code.hpp"

#include "engine/rules/threats.hpp"

namespace inarow::ai {
namespace {

int runOf(const LineArms::Squares& squares, Colour colour) {
    int stones = 0;
    int room = 0;
    for (; room < armLength; ++room) {
        if (squares.at(room) == static_cast<Square>(colour))
            stones |= 1 << room;
        else if (squares.at(room) != Square::Empty)
            break;
    }
    return (1 << room | stones) - 1;
}

/// A line reads the same from either end, so the order of its two runs must not matter.
int pairOf(int one, int other) {
    const auto [low, high] = std::minmax(one, other);
    return high * (high + 1) / 2 + low;
}

} // namespace

bool isBare(LineCode lineCode) {
    return lineCode == LineArms::bareLine(LineArms::roomIn(lineCode / armCount),
                                          LineArms::roomIn(lineCode % armCount));
}

Role roleOf(const GameSpec& spec, Colour colour) {
    if (spec.restriction == Restriction::Renju)
        return colour == Colour::Black ? Role::RenjuBlack : Role::RenjuWhite;
    const bool exact = spec.win == WinCondition::Exactly || spec.win == WinCondition::Caro;
    return exact ? Role::Standard : Role::Freestyle;
}

InputFeatures::InputFeatures(const GameSpec& spec, Colour colour)
    : role_(roleOf(spec, colour)), patterns_{&LinePatterns::of(spec, colour),
                                             &LinePatterns::of(spec, rivalOf(colour))} {
    for (int number = 0; number < armCount; ++number)
        arms_.at(number) = describe(number, colour);
}

InputFeatures::Arm InputFeatures::describe(int number, Colour colour) {
    const LineArms::Squares squares = LineArms::squaresOf(number);
    Arm arm{LineArms::bare(LineArms::roomIn(number)),
            {runOf(squares, colour), runOf(squares, rivalOf(colour))},
            LineArms::bitsOf(number)};
    for (int steps = 1; steps <= armLength; ++steps) {
        const Square square = squares.at(steps - 1);
        if (square == Square::Black || square == Square::White)
            arm.number +=
                (square == static_cast<Square>(colour) ? 1 : 2) * LineArms::placeValue(steps);
    }
    return arm;
}

InputFeatures::List InputFeatures::of(LineCode lineCode) const {
    const Arm& behind = arms_[lineCode / armCount];
    const Arm& ahead = arms_[lineCode % armCount];
    const unsigned line = behind.bits.first | ahead.bits.second;
    const auto own = static_cast<int>(patterns_[0]->at(line));
    const auto rival = static_cast<int>(patterns_[1]->at(line));
    const int inRole = static_cast<int>(role_) * patternCount;

    List list{};
    auto* next = list.data();
    int first = 0;
    // Each kind of input is numbered on from the kind before.
    const auto add = [&](int input, int ofItsKind) {
        *next++ = static_cast<std::uint16_t>(first + input);
        first += ofItsKind;
    };
    add(behind.number, 0);
    add(ahead.number, armCount);
    add(pairOf(behind.runs[0], ahead.runs[0]), runCount);
    add(pairOf(behind.runs[1], ahead.runs[1]), runCount);
    add(own * patternCount + rival, patternCount * patternCount);
    add(inRole + own, roleCount * patternCount);
    add(inRole + rival, roleCount * patternCount);
    return list;
}

} // namespace inarow::ai
