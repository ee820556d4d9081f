#include "engine/variants/cropped_position.hpp"

#include "engine/search/random.hpp"

namespace inarow::ai {

constexpr int smallSide = 32;

CroppedPosition::CroppedPosition(const Position& position, const Area& area)
    : spec(position.spec()), board(area.width(), area.height()), origin(area.low),
      toMove(position.toMove()), stonesLeft(position.stonesLeft()),
      afterPass(position.plies() > 0 && position.moveAt(position.plies() - 1) == Move::pass()) {
    spec.width = area.width();
    spec.height = area.height();
    spec.opening = Opening::Free;
    Area::of(board).forEachCell([&](Cell cell) {
        if (const Colour colour = position.board().at(onBoard(cell)); colour != Colour::None)
            board.place(cell, colour);
    });
    for (int index = 0; index < spec.players; ++index)
        playing |= unsigned{position.isPlaying(colourAt(index))} << index;
}

std::uint64_t CroppedPosition::salt() const {
    std::uint64_t salt = 0;
    for (const int part : {spec.width, spec.height, spec.k, spec.stonesPerTurn,
                           static_cast<int>(spec.win), static_cast<int>(spec.restriction)})
        salt = search::splitMix64(salt + part);
    return salt;
}

Area areaOfProof(const Position& position, const Area& occupied) {
    const Board& board = position.board();
    return std::max(board.width(), board.height()) <= smallSide
               ? Area::of(board)
               : occupied.grown(position.spec().k + 10, board);
}

Area areaOfPlay(const Position& position, const Area& occupied,
                const std::optional<Prospect>& soonest, bool roomForProof) {
    constexpr int widestFight = 40;
    const Board& board = position.board();
    const GameSpec& spec = position.spec();
    if (std::max(board.width(), board.height()) <= smallSide)
        return Area::of(board);

    Area fight = occupied;
    if (std::max(fight.width(), fight.height()) > widestFight) {
        const bool pressing =
            soonest &&
            (position.plies() == 0 || soonest->missing <= spec.stonesPerTurn + int{soonest->open});
        const Cell middle = pressing ? step(soonest->row.first, soonest->row.direction, spec.k / 2)
                                     : lastStone(position);
        fight = Area{middle, middle}.grown(widestFight / 4, board);
    } else if (roomForProof && isGameOfFive(spec)) {
        return areaOfProof(position, occupied);
    }
    Area area = fight.grown(spec.k + 5, board);
    if (spec.restriction == Restriction::Gravity)
        area.low.row = 0;
    return area;
}

} // namespace inarow::ai
