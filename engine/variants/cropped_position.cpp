#include "engine/variants/cropped_position.hpp"

#include "engine/search/random.hpp"

namespace inarow::ai {
namespace {

Grid gridOf(const std::vector<Area>& areas) {
    Grid grid;
    for (const Area& area : areas)
        grid.append(area.width(), area.height());
    return grid;
}

Cell carried(Cell cell, const Area& from, const Area& to) {
    return {cell.column - from.low.column + to.low.column, cell.row - from.low.row + to.low.row};
}

Area interiorOf(const CroppedPosition::Part& part, const Board& board, int reach) {
    const auto [low, high] = part.inCrop;
    const auto margin = [&](bool cut) { return cut ? reach : 0; };
    return {{low.column + margin(part.onBoard.low.column > 0),
             low.row + margin(part.onBoard.low.row > 0)},
            {high.column - margin(part.onBoard.high.column < board.width() - 1),
             high.row - margin(part.onBoard.high.row < board.height() - 1)}};
}

/// Gathers areas of a board, and joins those that overlap.
class AreaCover {
public:
    bool empty() const { return areas_.empty(); }
    int cells() const { return cellsOf(areas_); }

    /// Refuses an area that would bring the crop above so many cells, unless it is the first.
    bool add(Area area, int mostCells) {
        if (std::ranges::any_of(areas_, [&](const Area& held) { return held.contains(area); }))
            return true;
        std::vector<Area> joined = areas_;
        const auto overlaps = [&](const Area& other) { return area.overlaps(other); };
        for (auto other = std::ranges::find_if(joined, overlaps); other != joined.end();
             other = std::ranges::find_if(joined, overlaps)) {
            area = area.joined(*other);
            joined.erase(other);
        }
        joined.push_back(area);
        if (!empty() && cellsOf(joined) > mostCells)
            return false;
        areas_ = std::move(joined);
        return true;
    }

    /// In an order that does not depend on how they were added.
    std::vector<Area> areas() const {
        std::vector<Area> sorted = areas_;
        std::ranges::sort(sorted, {}, &Area::low);
        return sorted;
    }

private:
    static int cellsOf(const std::vector<Area>& areas) {
        int width = 0;
        int height = 0;
        for (const Area& area : areas) {
            width += area.width() + Grid::wall;
            height = std::max(height, area.height());
        }
        return width * height;
    }

    std::vector<Area> areas_;
};

/// A falling stone needs all that lies below it.
Area grounded(Area area, const GameSpec& spec) {
    if (spec.restriction == Restriction::Gravity)
        area.low.row = 0;
    return area;
}

Area surroundingsOf(const Prospect& prospect, const Position& position, Margin margin) {
    constexpr int widest = 16;
    const Board& board = position.board();
    const Row& row = prospect.row;
    int first = 0;
    int last = row.length - 1;
    while (board.at(step(row.first, row.direction, first)) == Colour::None)
        ++first;
    while (board.at(step(row.first, row.direction, last)) == Colour::None)
        --last;
    const Area stones =
        Area::between(step(row.first, row.direction, first), step(row.first, row.direction, last));
    // A proof keeps K cells from the cut.
    const int room =
        margin == Margin::ForProof ? row.length + 10 : std::min(row.length, widest) + 5;
    return grounded(
        stones.grown(room, board).joined(Area::between(row.first, row.last()).grown(1, board)),
        position.spec());
}

/// Two stones with no others near them are not yet a fight.
bool isBarePair(const Prospect& prospect, const Board& board) {
    const Row& row = prospect.row;
    const Cell middle = step(row.first, row.direction, row.length / 2);
    return row.length - prospect.missing == 2 &&
           stonesIn(board, Area{middle, middle}.grown(4, board)).size() <= 2;
}

/// What a short search can afford to set up. A stone costs far more than an empty cell.
int affordableCells(const Board& board) {
    constexpr std::int64_t emptyCells = 12'000;
    constexpr int stoneCost = 16;
    const int cells = board.width() * board.height();
    return static_cast<int>(emptyCells * cells / (cells + stoneCost * board.stones()));
}

} // namespace

CroppedPosition::CroppedPosition(const Position& position, const std::vector<Area>& areas,
                                 int leastMissing)
    : grid(gridOf(areas)), spec(position.spec()), board(grid.width(), grid.height()),
      toMove(position.toMove()), stonesLeft(position.stonesLeft()),
      afterPass(position.plies() > 0 && position.moveAt(position.plies() - 1) == Move::pass()),
      missingOutside(leastMissing) {
    spec.width = grid.width();
    spec.height = grid.height();
    spec.opening = Opening::Free;
    for (const Area& area : areas) {
        const int left = parts.empty() ? 0 : parts.back().inCrop.high.column + 1 + Grid::wall;
        const Part part{{{left, 0}, {left + area.width() - 1, area.height() - 1}}, area};
        parts.push_back(part);
        for (const Cell cell : stonesIn(position.board(), area))
            board.place(carried(cell, area, part.inCrop), position.board().at(cell));
        if (area != Area::of(position.board()))
            interior.push_back(interiorOf(part, position.board(), spec.k));
    }
    for (int index = 0; index < spec.players; ++index)
        playing |= unsigned{position.isPlaying(colourAt(index))} << index;
}

Cell CroppedPosition::onBoard(Cell cell) const {
    const Part& part = *std::ranges::lower_bound(
        parts, cell.column, {}, [](const Part& each) { return each.inCrop.high.column; });
    return carried(cell, part.inCrop, part.onBoard);
}

std::optional<Cell> CroppedPosition::inCrop(Cell cell) const {
    for (const Part& part : parts) {
        if (part.onBoard.contains(cell))
            return carried(cell, part.onBoard, part.inCrop);
    }
    return std::nullopt;
}

std::uint64_t CroppedPosition::salt() const {
    std::uint64_t salt = 0;
    const auto mix = [&](int number) { salt = search::splitMix64(salt + number); };
    for (const Part& part : parts) {
        mix(part.inCrop.width());
        mix(part.inCrop.height());
    }
    // A crop of the same shape may lie against the board's edge, or in the open.
    for (const Area& area : interior) {
        for (const int side : {area.low.column, area.low.row, area.high.column, area.high.row})
            mix(side);
    }
    for (const int rule : {spec.k, spec.stonesPerTurn, static_cast<int>(spec.win),
                           static_cast<int>(spec.restriction)})
        mix(rule);
    return salt;
}

CroppedPosition cropOf(const Position& position, Margin margin, search::Budget& budget) {
    constexpr int smallSide = 32;
    const Board& board = position.board();
    const GameSpec& spec = position.spec();
    if (std::max(board.width(), board.height()) <= smallSide)
        return {position, Area::of(board)};

    // A row that lacks no more than two turns' stones forces the play.
    const int forcing = 2 * spec.stonesPerTurn;
    Prospects prospects = prospectsWith(spec.k - 1 <= forcing ? 1 : 2, position, budget);
    std::vector<Prospect>& wanted = prospects.soonestFirst;
    std::stable_partition(wanted.begin(), wanted.end(), [&](const Prospect& prospect) {
        return prospect.missing <= forcing || !isBarePair(prospect, board);
    });
    AreaCover cover;
    int mostCells = affordableCells(board);
    for (const Prospect& prospect : wanted) {
        const bool first = cover.empty();
        // Those that are pressing get more room, which long rows need when they cross.
        const bool pressing = prospect.missing <= std::max(forcing, spec.k / 4);
        if (!cover.add(surroundingsOf(prospect, position, margin),
                       pressing ? 4 * std::max(mostCells, 4 * spec.k * spec.k) : mostCells))
            prospects.missingInRest = std::min(prospects.missingInRest, prospect.missing);
        if (first)
            mostCells = std::max(mostCells, 2 * cover.cells());
    }
    if (cover.empty()) {
        const auto addRound = [&](Cell cell) {
            cover.add(grounded(Area{cell, cell}.grown(spec.k + 5, board), spec), mostCells);
        };
        addRound(lastStone(position));
        if (const auto soonest = soonestProspect(position, occupiedArea(board), budget))
            addRound(gapIn(*soonest, board));
    }
    return {position, cover.areas(), prospects.missingInRest};
}

CroppedPosition cropOf(const Position& position, Margin margin) {
    search::Budget unlimited(search::anyTime, search::anyNodes);
    return cropOf(position, margin, unlimited);
}

} // namespace inarow::ai
