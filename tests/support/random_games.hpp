#pragma once

#include <inarow/game.hpp>

#include <random>

namespace inarow::test {

/// Seeded chance that is the same on every platform, which the standard distributions are not.
/// In a RapidCheck property, take the seed as the argument.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine_(seed) {}

    /// Both ends are included.
    int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }
    bool oneIn(int count) { return between(1, count) == 1; }

    template <typename Items>
    auto pick(const Items& items) {
        return items[between(0, static_cast<int>(std::size(items)) - 1)];
    }

private:
    std::mt19937 engine_;
};

/// A valid spec, of any win condition, restriction, opening and number of players.
/// The longest side must be at least 5.
GameSpec randomSpec(Dice& dice, int longestSide = 9);

/// A valid setup that fills up to a third of the board.
Setup randomSetup(Dice& dice, const GameSpec& spec);

/// A legal stone or choice; a pass only if there is neither. The game must not be over.
Move randomPlacement(Dice& dice, const Position& position);
/// The same, but now and then a pass, a departure or an agreed draw.
Move randomMove(Dice& dice, const Position& position);

/// One line of random moves, to the end of the game or to this many.
Game randomGame(Dice& dice, const GameSpec& spec, int mostPlies = 200);
/// Plays random moves from random nodes. The head is left at the end of the last variation.
void addRandomVariations(Dice& dice, Game& game, int variations);

} // namespace inarow::test
