#include "engine/variants/survey.hpp"

#include <cstring>
#include <tuple>

namespace inarow::ai {
namespace {

bool isStone(Colour colour) {
    return colour != Colour::None;
}

constexpr std::array<Colour, maxSide> emptyRow{};

/// Slides K cells along lines of the board, and keeps the soonest prospects.
class Survey {
public:
    Survey(const Position& position, int fewestStones, int mostKept)
        : position_(position), spec_(position.spec()), focus_(lastStone(position)),
          fewestStones_(fewestStones), mostKept_(mostKept),
          missingInRest_(spec_.k - fewestStones + 1) {}

    Prospects result() {
        trim();
        Prospects prospects{{}, missingInRest_};
        for (const Ranked& each : kept_)
            prospects.soonestFirst.push_back(each.prospect);
        return prospects;
    }

    void read(const Row& line) {
        const Colour* const cells = &position_.board().at(line.first);
        const std::ptrdiff_t stride = position_.board().stride(line.direction);
        const int k = spec_.k;
        Colour owner = Colour::None;
        int ownerLast = -1;
        int rivalLast = -1;
        int stones = 0;
        for (int i = 0; i < line.length; ++i) {
            // Arithmetic in place of branches, which a crowded board would mispredict.
            const Colour colour = cells[i * stride];
            const int here = -int{isStone(colour)};
            rivalLast += (ownerLast - rivalLast) & here & -int{colour != owner};
            ownerLast += (i - ownerLast) & here;
            owner = cells[std::max(ownerLast, 0) * stride];
            stones -= here + int{i >= k && isStone(cells[(i - k) * stride])};
            if ((stones & -int{i - rivalLast >= k}) >= fewestStones_ && stones < k)
                consider({step(line.first, line.direction, i - k + 1), line.direction, k}, owner,
                         k - stones);
        }
    }

private:
    using Urgency = std::tuple<int, int, bool, int>;

    struct Ranked {
        Urgency urgency;
        Prospect prospect;
    };

    void consider(const Row& row, Colour colour, int missing) {
        const Board& board = position_.board();
        if (!position_.isPlaying(colour) || !wouldCount(spec_, board, row, colour))
            return;
        if (spec_.restriction == Restriction::Gravity && row.direction.columns != 0) {
            for (int i = 0; i < row.length; ++i)
                missing += int{!isSupported(spec_, board, step(row.first, row.direction, i))};
        }
        const auto isFree = [&](int i) {
            const Cell cell = step(row.first, row.direction, i);
            return board.contains(cell) && !isStone(board.at(cell));
        };
        const bool open = isFree(-1) && isFree(row.length);
        const int wait =
            (indexOf(colour) - indexOf(position_.toMove()) + spec_.players) % spec_.players;
        const int firstTurn = wait == 0 ? position_.stonesLeft() : spec_.stonesPerTurn;
        const int laterTurns =
            (missing - firstTurn + spec_.stonesPerTurn - 1) / spec_.stonesPerTurn;
        const Urgency urgency{laterTurns * spec_.players + wait, missing, !open,
                              distance(row.first, focus_)};
        if (cutoff_ && urgency >= *cutoff_)
            return;
        kept_.push_back({urgency, {row, colour, missing, open}});
        if (std::ssize(kept_) >= 2 * mostKept_)
            trim();
    }

    /// Once enough are kept, only a sooner one is worth considering.
    void trim() {
        std::ranges::stable_sort(kept_, {}, &Ranked::urgency);
        if (std::ssize(kept_) <= mostKept_)
            return;
        kept_.resize(mostKept_);
        cutoff_ = kept_.back().urgency;
        const int laterTurns = std::get<0>(*cutoff_) / spec_.players;
        fewestStones_ = std::max(spec_.k - (laterTurns + 1) * spec_.stonesPerTurn, fewestStones_);
        missingInRest_ =
            std::min(missingInRest_, std::max(laterTurns - 1, 0) * spec_.stonesPerTurn +
                                         (laterTurns > 0 ? position_.stonesLeft() : 0) + 1);
    }

    const Position& position_;
    const GameSpec& spec_;
    Cell focus_;
    int fewestStones_;
    int mostKept_;
    int missingInRest_;
    std::vector<Ranked> kept_;
    std::optional<Urgency> cutoff_;
};

/// The line from a cell on the area's edge to the far side.
Row lineAcross(const Area& area, Cell first, Direction direction) {
    int length = direction.columns != 0 ? area.high.column - first.column + 1 : area.height();
    if (direction.rows != 0)
        length = std::min(length, direction.rows > 0 ? area.high.row - first.row + 1
                                                     : first.row - area.low.row + 1);
    return {first, direction, length};
}

/// The cells of the area that come before one on its line.
int roomBehind(const Area& area, Cell cell, Direction direction) {
    const int room = direction.columns != 0 ? cell.column - area.low.column : maxSide;
    if (direction.rows == 0)
        return room;
    return std::min(room, direction.rows > 0 ? cell.row - area.low.row : area.high.row - cell.row);
}

std::vector<Row> linesAcross(const Area& area, Direction direction) {
    std::vector<Row> lines;
    const bool sideways = direction.columns != 0;
    for (int row = area.low.row; sideways && row <= area.high.row; ++row)
        lines.push_back(lineAcross(area, {area.low.column, row}, direction));
    for (int column = area.low.column + int{sideways};
         direction.rows != 0 && column <= area.high.column; ++column)
        lines.push_back(lineAcross(
            area, {column, direction.rows > 0 ? area.low.row : area.high.row}, direction));
    return lines;
}

/// The stretches of the area's lines in which K cells may hold so many of the stones.
std::vector<Row> stretchesWith(int fewest, const std::vector<Cell>& stones, const Area& area,
                               Direction direction, int k) {
    struct Stretch {
        Cell first;
        Cell last;
        int stones;
    };
    std::vector<Stretch> stretches;
    std::vector<int> latestOnLine(4 * std::size_t{maxSide}, -1);
    for (const Cell cell : stones) {
        int& latest =
            latestOnLine[cell.row * direction.columns - cell.column * direction.rows + 2 * maxSide];
        if (latest < 0 || distance(stretches[latest].last, cell) >= k) {
            latest = static_cast<int>(stretches.size());
            stretches.push_back({cell, cell, 0});
        }
        stretches[latest].last = cell;
        ++stretches[latest].stones;
    }
    std::vector<Row> rows;
    for (const Stretch& stretch : stretches) {
        if (stretch.stones < fewest)
            continue;
        const auto [first, last] = std::minmax(stretch.first, stretch.last);
        const int lead = std::min(k - 1, roomBehind(area, first, direction));
        Row row = lineAcross(area, step(first, direction, -lead), direction);
        row.length = std::min(row.length, lead + distance(first, last) + k);
        rows.push_back(row);
    }
    return rows;
}

Prospects survey(const Position& position, const Area& occupied, int fewestStones, int mostKept,
                 search::Budget& budget) {
    // Even a hurried player reads this much, which takes well under a frame.
    constexpr int cellsAlwaysRead = 200'000;
    const Board& board = position.board();
    const int k = position.spec().k;
    const Area area = occupied.grown(k - 1, board);
    const bool sparse = area.width() * area.height() > 32 * std::max(board.stones(), 32);
    const std::vector<Cell> stones = sparse ? stonesIn(board, occupied) : std::vector<Cell>();
    Survey reader(position, fewestStones, mostKept);
    int cells = 0;
    for (const Direction direction : directions) {
        for (const Row& line : sparse ? stretchesWith(fewestStones, stones, area, direction, k)
                                      : linesAcross(area, direction)) {
            if (cells >= cellsAlwaysRead && !budget.check())
                return {reader.result().soonestFirst, 1};
            if (line.length >= k) {
                reader.read(line);
                cells += line.length;
            }
        }
    }
    return reader.result();
}

} // namespace

Area occupiedArea(const Board& board) {
    if (board.stones() == 0)
        return {board.centre(), board.centre()};
    Area area{{board.width(), board.height()}, {0, 0}};
    for (int row = 0; row < board.height(); ++row) {
        const Colour* const cells = &board.at({0, row});
        if (std::memcmp(cells, emptyRow.data(), board.width()) == 0)
            continue;
        int left = 0;
        int right = board.width() - 1;
        while (left < area.low.column && !isStone(cells[left]))
            ++left;
        while (right > area.high.column && !isStone(cells[right]))
            --right;
        area = {{left, std::min(area.low.row, row)}, {right, row}};
    }
    return area;
}

std::vector<Cell> stonesIn(const Board& board, const Area& area) {
    constexpr int glance = 32;
    std::vector<Cell> stones;
    for (int row = area.low.row; row <= area.high.row; ++row) {
        for (int first = area.low.column; first <= area.high.column; first += glance) {
            const int count = std::min(glance, area.high.column + 1 - first);
            const Colour* const cells = &board.at({first, row});
            if (std::memcmp(cells, emptyRow.data(), count) == 0)
                continue;
            for (int i = 0; i < count; ++i) {
                if (isStone(cells[i]))
                    stones.push_back({first + i, row});
            }
        }
    }
    return stones;
}

Cell lastStone(const Position& position) {
    for (int ply = position.plies() - 1; ply >= 0; --ply) {
        if (position.moveAt(ply).isStone())
            return position.moveAt(ply).cell();
    }
    return position.board().centre();
}

Cell gapIn(const Prospect& prospect, const Board& board) {
    const Row& row = prospect.row;
    const Cell middle = step(row.first, row.direction, row.length / 2);
    return std::ranges::min(row.cells(), {}, [&](Cell cell) {
        return board.at(cell) == Colour::None ? distance(cell, middle) : maxSide;
    });
}

std::optional<Prospect> soonestProspect(const Position& position, const Area& occupied,
                                        search::Budget& budget) {
    const std::vector<Prospect> soonest = survey(position, occupied, 1, 1, budget).soonestFirst;
    return soonest.empty() ? std::nullopt : std::optional(soonest.front());
}

Prospects prospectsWith(int stones, const Position& position, search::Budget& budget) {
    constexpr int mostKept = 4096;
    return survey(position, occupiedArea(position.board()), stones, mostKept, budget);
}

} // namespace inarow::ai
