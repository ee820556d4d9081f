#include "engine/rules/fifth_moves.hpp"

#include "engine/rules/symmetry.hpp"

namespace inarow {
namespace {

std::vector<Cell> stonesPlayed(const Position& position) {
    std::vector<Cell> cells;
    for (int ply = 0; ply < position.plies(); ++ply) {
        if (position.moveAt(ply).isStone())
            cells.push_back(position.moveAt(ply).cell());
    }
    return cells;
}

/// The pivot's coordinates are doubled, so that it can lie between cells. So may the image, and
/// then there is none.
std::optional<Cell> imageAbout(Cell pivot, Cell cell, Symmetry symmetry) {
    const Cell arm =
        imageOf({2 * cell.column - pivot.column, 2 * cell.row - pivot.row}, symmetry, 1, 1);
    const Cell doubled{pivot.column + arm.column, pivot.row + arm.row};
    if (doubled.column % 2 != 0 || doubled.row % 2 != 0)
        return std::nullopt;
    return Cell{doubled.column / 2, doubled.row / 2};
}

std::vector<Cell> twinsAbout(Cell pivot, const Position& position, Cell cell) {
    const Board& board = position.board();
    const std::vector<Cell> stones = stonesPlayed(position);
    std::vector<Cell> twins;
    for (const Symmetry symmetry : allSymmetries) {
        const auto hasMatch = [&](Cell stone) {
            const std::optional<Cell> image = imageAbout(pivot, stone, symmetry);
            return image && board.contains(*image) && board.at(*image) == board.at(stone);
        };
        const std::optional<Cell> twin = imageAbout(pivot, cell, symmetry);
        if (twin && twin != cell && std::ranges::all_of(stones, hasMatch))
            twins.push_back(*twin);
    }
    return twins;
}

} // namespace

std::vector<Cell> twinsOf(const Position& position, Cell cell) {
    const std::vector<Cell> stones = stonesPlayed(position);
    if (stones.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(stones, {}, &Cell::column);
    const auto [bottom, top] = std::ranges::minmax(stones, {}, &Cell::row);
    return twinsAbout({left.column + right.column, bottom.row + top.row}, position, cell);
}

std::optional<Cell> symmetricalOffer(const Position& position, Cell cell) {
    const Cell centre = position.board().centre();
    const std::vector<Cell> twins = twinsAbout({2 * centre.column, 2 * centre.row}, position, cell);
    const std::vector<Cell> offers = position.offers();
    const auto found = std::ranges::find_first_of(offers, twins);
    return found == offers.end() ? std::nullopt : std::optional(*found);
}

Move moveOn(const Position& position, Cell cell) {
    const OpeningStep step = position.openingStep();
    return step.kind == OpeningStep::Kind::Offer && !step.mayPlay ? Move::offer(cell)
                                                                  : Move::stone(cell);
}

} // namespace inarow
