#include "app/database/canonical_position.hpp"

#include "app/database/hash.hpp"

#include <functional>

namespace inarow::database {
namespace {

constexpr MoveCode passCode = 1;
constexpr MoveCode firstCellCode = 2;
static_assert(firstCellCode + maxSide * maxSide <= 1U << moveCodeBits);

std::uint64_t hashOfBoard(const GameSpec& spec) {
    std::uint64_t hash = 0;
    for (const int part :
         {spec.width, spec.height, spec.k, spec.players, spec.stonesPerTurn,
          int{spec.restriction == Restriction::Gravity}, int{spec.win == WinCondition::Misere}})
        hash = chained(hash, part);
    return hash;
}

} // namespace

bool sameBoard(const GameSpec& a, const GameSpec& b) {
    return hashOfBoard(a) == hashOfBoard(b);
}

Colour moverIn(const Position& position) {
    if (!position.outcome().over())
        return position.toMove();
    if (position.plies() == 0 || position.moveAt(position.plies() - 1).isNumbered())
        return Colour::None;
    Position before = position;
    before.undo();
    return before.toMove();
}

CanonicalPosition::CanonicalPosition(const GameSpec& spec, const Setup& setup)
    : spec_(spec), symmetries_(symmetriesOf(spec)), boardHash_(hashOfBoard(spec)),
      mover_(setup.toMove) {
    for (const Stone& stone : setup.stones)
        add(stone);
}

CanonicalPosition::CanonicalPosition(const Position& position)
    : CanonicalPosition(position.spec(), {.toMove = moverIn(position)}) {
    for (Cell cell; cell.row < spec_.height; ++cell.row) {
        for (cell.column = 0; cell.column < spec_.width; ++cell.column) {
            if (const Colour colour = position.board().at(cell); colour != Colour::None)
                add({cell, colour});
        }
    }
}

void CanonicalPosition::add(Stone stone) {
    const auto colour = static_cast<std::uint64_t>(stone.colour) << moveCodeBits;
    for (std::size_t i = 0; i < symmetries_.size(); ++i)
        hashes_[i] ^= mixed(colour | codeOf(imageOf(stone.cell, symmetries_[i], spec_)));
}

std::uint64_t CanonicalPosition::leastHash() const {
    return std::ranges::min(std::span(hashes_).first(symmetries_.size()));
}

Key CanonicalPosition::key() const {
    return chained(boardHash_ + static_cast<std::uint64_t>(mover_), leastHash()) >> (64 - keyBits);
}

MoveCode CanonicalPosition::codeOf(Cell cell) const {
    return firstCellCode + cell.row * spec_.width + cell.column;
}

MoveCode CanonicalPosition::codes() const {
    return firstCellCode + spec_.width * spec_.height;
}

// A symmetrical position has its least hash in several orientations.
MoveCode CanonicalPosition::codeOf(Move move) const {
    if (!move.isStone())
        return passCode;
    const std::uint64_t least = leastHash();
    MoveCode code = codes();
    for (std::size_t i = 0; i < symmetries_.size(); ++i) {
        if (hashes_[i] == least)
            code = std::min(code, codeOf(imageOf(move.cell(), symmetries_[i], spec_)));
    }
    return code;
}

std::vector<Move> CanonicalPosition::movesOf(MoveCode code) const {
    if (code == passCode)
        return {Move::pass()};
    const auto index = static_cast<int>(code - firstCellCode);
    const Cell canonical{index % spec_.width, index / spec_.width};
    const std::uint64_t least = leastHash();
    std::vector<Move> moves;
    for (std::size_t i = 0; i < symmetries_.size(); ++i) {
        const Move move = Move::stone(imageOf(canonical, inverse(symmetries_[i]), spec_));
        if (hashes_[i] == least && std::ranges::count(moves, move) == 0)
            moves.push_back(move);
    }
    std::ranges::sort(moves, std::greater(), [this](Move move) { return codeOf(move.cell()); });
    return moves;
}

} // namespace inarow::database
