#include "tests/support/random_games.hpp"

#include "engine/rules/fifth_moves.hpp"

#include <stdexcept>

namespace inarow::test {
namespace {

GameSpec randomParts(Dice& dice, int longestSide) {
    GameSpec spec;
    spec.width = dice.between(minSide, longestSide);
    spec.height = dice.between(minSide, longestSide);
    // Long rows are seldom made by chance, so most games get short ones.
    const int longer = std::max(spec.width, spec.height);
    spec.k = dice.between(minK, dice.oneIn(5) ? longer : std::min(longer, 5));
    if (dice.oneIn(6))
        spec.width = spec.height = spec.k;
    spec.players = dice.oneIn(2) ? 2 : dice.between(minPlayers, maxPlayers);
    spec.win = static_cast<WinCondition>(dice.between(0, static_cast<int>(WinCondition::Misere)));
    spec.stonesPerTurn = dice.oneIn(4) ? 2 : 1;
    if (dice.oneIn(5))
        spec.restriction = Restriction::Gravity;
    else if (dice.oneIn(6))
        spec = {spec.width, spec.height, 5, 2, WinCondition::AtLeast, Restriction::Renju};
    return spec;
}

void playOn(Dice& dice, Game& game, int plies) {
    for (; plies > 0 && !game.position().outcome().over(); --plies) {
        const Move move = randomMove(dice, game.position());
        if (const Refusal refusal = game.play(move); refusal != Refusal::None)
            throw std::logic_error(describe(refusal, move).text());
    }
}

} // namespace

GameSpec randomSpec(Dice& dice, int longestSide) {
    // The opening is drawn once, or those that suit few games would hardly appear.
    auto opening = Opening::Free;
    if (dice.oneIn(2))
        opening =
            dice.pick(std::array{Opening::Pro, Opening::LongPro, Opening::Swap, Opening::Swap2});
    for (int tries = 0;; ++tries) {
        GameSpec spec = randomParts(dice, longestSide);
        spec.opening = tries < 200 ? opening : Opening::Free;
        if (!validate(spec))
            return spec;
    }
}

Setup randomSetup(Dice& dice, const GameSpec& spec) {
    const auto anyColour = [&] { return colourAt(dice.between(0, spec.players - 1)); };
    Setup setup{.toMove = anyColour()};
    Board board(spec.width, spec.height);
    for (int tries = dice.between(1, board.emptyCells() / 3); tries > 0; --tries) {
        Cell cell{dice.between(0, spec.width - 1), dice.between(0, spec.height - 1)};
        if (spec.restriction == Restriction::Gravity)
            cell = board.lowestEmpty(cell.column).value_or(cell);
        if (board.at(cell) == Colour::None) {
            setup.stones.push_back({cell, anyColour()});
            board.place(cell, setup.stones.back().colour);
        }
    }
    return setup;
}

Move randomPlacement(Dice& dice, const Position& position) {
    if (const std::vector<Move> choices = position.choices(); !choices.empty())
        return dice.pick(choices);
    if (position.openingStep().kind == OpeningStep::Kind::Select)
        return Move::stone(dice.pick(position.offers()));
    const int width = position.spec().width;
    const int cells = width * position.spec().height;
    const int start = dice.between(0, cells - 1);
    // A few fair tries, then a sweep that is sure to find the last legal cell.
    for (int i = -20; i < cells; ++i) {
        const int index = i < 0 ? dice.between(0, cells - 1) : (start + i) % cells;
        const Move move = moveOn(position, {index % width, index / width});
        if (position.check(move) == Refusal::None)
            return move;
    }
    return Move::pass();
}

Move randomMove(Dice& dice, const Position& position) {
    Move move = Move::pass();
    if (dice.oneIn(60)) {
        const Seat seat = seatAt(dice.between(0, position.spec().players - 1));
        move = dice.pick(std::array{Move::resign(seat), Move::timeout(seat), Move::forfeit(seat),
                                    Move::agreeDraw()});
    } else if (!dice.oneIn(12)) {
        return randomPlacement(dice, position);
    }
    return position.check(move) == Refusal::None ? move : randomPlacement(dice, position);
}

Game randomGame(Dice& dice, const GameSpec& spec, int mostPlies) {
    Game game({.spec = spec});
    playOn(dice, game, mostPlies);
    return game;
}

void addRandomVariations(Dice& dice, Game& game, int variations) {
    for (; variations > 0; --variations) {
        const int lastNode = static_cast<int>(game.tree().size()) - 1;
        game.continueFrom(static_cast<NodeId>(dice.between(0, lastNode)));
        playOn(dice, game, dice.between(1, 6));
    }
}

} // namespace inarow::test
