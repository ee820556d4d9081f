#include "engine/variants/general_state.hpp"

#include "engine/rules/symmetry.hpp"
#include "engine/rules/threats.hpp"
#include "engine/search/random.hpp"

#include <inarow/renju.hpp>

#include <span>

namespace inarow::ai {
namespace {

using search::Bounds;
using search::Tension;

/// A longer row lies in so many windows that it needs weights and moves of its own.
constexpr int longestShortRow = 16;
/// The stones that a long row may lack and still be fought over.
constexpr int longRowMissing = 4;
/// Weights stay far enough below this for a sum of them to fit.
constexpr int mostDoublings = 20;
/// Searches multiply a move's score.
constexpr int topMoveScore = 10'000'000;

/// Each stone doubles a window's weight, which makes a colour's worth its Erdős–Selfridge sum. The
/// first stones of a very long row are counted as there already, which can only raise that.
WindowWeights doublingWeights(int k) {
    WindowWeights weights;
    for (int stones = 0; stones <= k; ++stones)
        weights.push_back(1 << std::max(stones - std::max(k - mostDoublings, 0), 0));
    return weights;
}

/// The weight that makes one point of score.
int weightUnit(int k) {
    return k <= longestShortRow ? 1 : std::min(k * k / 2, 2048);
}

WindowWeights playingWeights(const GameSpec& spec) {
    // By the stones missing. With two a turn, lacking one is hardly better than lacking two.
    constexpr std::array oneStone{0, 150, 50, 14, 4};
    constexpr std::array twoStones{0, 130, 120, 50, 18, 5};
    const auto nearEnd = spec.stonesPerTurn == 1 ? std::span<const int>(oneStone) : twoStones;
    WindowWeights weights{1};
    for (int missing = spec.k - 1; missing >= 0; --missing) {
        const int stones = spec.k - missing;
        const bool near = missing < std::ssize(nearEnd);
        if (spec.k <= longestShortRow)
            weights.push_back(near ? nearEnd[missing] : 2 + stones / 4);
        else
            weights.push_back(1 + stones * std::min(stones, longestShortRow) +
                              (near ? nearEnd[missing] * weightUnit(spec.k) : 0));
    }
    return weights;
}

/// The empty cells that have a stone within reach, or all of them if none has.
std::vector<Cell> cellsNearStones(const WindowBoard& windows, int reach) {
    const Board& board = windows.board();
    std::vector<bool> isNear(reach > 0 ? board.width() * board.height() : 0);
    for (const Cell stone : reach > 0 ? stonesIn(board, Area::of(board)) : std::vector<Cell>()) {
        Area{stone, stone}.grown(reach, board).forEachCell([&](Cell cell) {
            isNear[windows.pointOf(cell)] = true;
        });
    }
    std::vector<Cell> cells;
    windows.grid().forEachCell([&](Cell cell) {
        if (board.at(cell) == Colour::None && (reach == 0 || isNear[windows.pointOf(cell)]))
            cells.push_back(cell);
    });
    return cells.empty() && reach > 0 ? cellsNearStones(windows, 0) : cells;
}

/// For a long row: the hottest few empty cells (in misère, the coldest), and every gap in a window
/// that is nearly full.
std::vector<Cell> likeliestCells(const WindowBoard& windows, const GameSpec& spec) {
    constexpr std::ptrdiff_t few = 32;
    const int sign = spec.win == WinCondition::Misere ? 1 : -1;
    std::vector<Cell> cells = cellsNearStones(windows, 0);
    const auto kept = cells.begin() + std::min(few, std::ssize(cells));
    std::ranges::partial_sort(cells, kept, {}, [&](Cell cell) {
        return std::pair(sign * windows.heat(windows.pointOf(cell)), cell);
    });
    cells.erase(kept, cells.end());
    for (int index = 0; index < spec.players; ++index) {
        windows.findNearlyFull(colourAt(index), [&](const Row& row, int /*missing*/) {
            std::ranges::copy_if(row.cells(), std::back_inserter(cells), [&](Cell cell) {
                return windows.board().at(cell) == Colour::None;
            });
            return false;
        });
    }
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    return cells;
}

int nearlyFullIn(const GameSpec& spec, GeneralState::Mode mode) {
    if (mode == GeneralState::Mode::Threats)
        return GeneralState::threatsMissing;
    return spec.k > longestShortRow ? longRowMissing : spec.stonesPerTurn;
}

} // namespace

GeneralState::GeneralState(const CroppedPosition& crop, Mode mode)
    : spec_(crop.spec), mode_(mode), hero_(crop.toMove),
      salt_(search::splitMix64(crop.salt() + indexOf(hero_))),
      windows_(crop, mode == Mode::Proof ? doublingWeights(spec_.k) : playingWeights(spec_),
               nearlyFullIn(spec_, mode)),
      field_(findField()), turns_{{crop.toMove, crop.stonesLeft, crop.playing, crop.afterPass}} {
    if (mode == Mode::Proof)
        mirrorsUsed_ = static_cast<int>(symmetriesOf(spec_).size());
    for (const Cell cell : stonesIn(board(), Area::of(board())))
        hashStone(turns_.back(), cell, board().at(cell));
}

std::vector<Cell> GeneralState::findField() const {
    constexpr int fewCells = 64;
    if (spec_.restriction == Restriction::Gravity || mode_ == Mode::Threats)
        return {};
    if (mode_ == Mode::Proof || board().emptyCells() <= fewCells)
        return cellsNearStones(windows_, 0);
    if (spec_.k > longestShortRow)
        return likeliestCells(windows_, spec_);
    return cellsNearStones(windows_, isMisere() ? 0 : 3);
}

void GeneralState::hashStone(Turn& turn, Cell cell, Colour colour) const {
    for (int mirror = 0; mirror < mirrorsUsed_; ++mirror) {
        const Cell image = imageOf(cell, allSymmetries[mirror], spec_);
        turn.hashes[mirror] ^=
            search::splitMix64(windows_.pointOf(image) * maxPlayers + indexOf(colour));
    }
}

std::uint64_t GeneralState::hash() const {
    const Turn& now = turn();
    const unsigned state =
        now.playing << 8 | indexOf(now.colour) << 4 | now.stonesLeft << 1 | int{now.afterPass};
    return *std::min_element(now.hashes.begin(), now.hashes.begin() + mirrorsUsed_) ^
           search::splitMix64(salt_ + state);
}

int GeneralState::pliesLeft() const {
    // Under Renju a pass may come before each stone.
    return board().emptyCells() * (spec_.restriction == Restriction::Renju ? 2 : 1);
}

Colour GeneralState::after(Colour colour, unsigned playing) const {
    int index = indexOf(colour);
    do {
        index = index + 1 == spec_.players ? 0 : index + 1;
    } while ((playing >> index & 1) == 0);
    return colourAt(index);
}

std::optional<Prospect> GeneralState::winInHand(Colour colour, int stones) const {
    std::optional<Prospect> win;
    if (isMisere())
        return win;
    windows_.findNearlyFull(colour, [&](const Row& row, int missing) {
        if (missing > stones || !wouldCount(spec_, board(), row, colour))
            return false;
        for (int i = 0; spec_.restriction == Restriction::Gravity && i < row.length; ++i) {
            if (!isSupported(spec_, board(), step(row.first, row.direction, i)))
                return false;
        }
        win = {row, colour, missing};
        stones = missing - 1;
        return stones == 0;
    });
    return win;
}

std::optional<Prospect> GeneralState::threatToStop() const {
    const Turn& now = turn();
    const Colour next = after(now.colour, now.playing);
    // Two stones can win, or defend, in ways that no window shows: one on top of the other, or
    // both in an empty window.
    if (now.stonesLeft > 1 && (spec_.restriction == Restriction::Gravity || spec_.k == 2))
        return std::nullopt;
    // In play everyone stops the next player. A proof may not count on that.
    if (mode_ == Mode::Proof && now.colour != hero_ && next != hero_)
        return std::nullopt;
    return winInHand(next, spec_.stonesPerTurn);
}

/// Erdős and Selfridge: a blocker who always takes the hottest cell keeps the sum from growing.
bool GeneralState::canStillWin(Colour colour) const {
    // The empty windows are many, so what doublingWeights() adds to them is taken off again.
    const int excess = std::clamp(spec_.k - mostDoublings, 0, 32);
    const std::int64_t empty = windows_.worth(Colour::None) + (std::int64_t{1} << excess) - 1;
    const std::int64_t sum = windows_.worth(colour) + (empty >> excess);
    const bool freeToBlock = spec_.restriction == Restriction::None && spec_.stonesPerTurn == 1;
    if (!freeToBlock)
        return sum > 0;
    return (colour == turn().colour ? 2 * sum : sum) >= 1 << std::min(spec_.k, mostDoublings);
}

Bounds GeneralState::bounds() const {
    const Turn& now = turn();
    if (now.end == End::Draw)
        return Bounds::exactly(0);
    if (now.end != End::None)
        return Bounds::exactly((now.end == End::HeroWon) == (side() == 0) ? search::winIn(0)
                                                                          : search::lossIn(0));
    if (const std::optional<Prospect> win = winInHand(now.colour, now.stonesLeft))
        return Bounds::exactly(search::winIn(win->missing));
    Bounds bounds{search::lossIn(1), search::winIn(1)};
    if (mode_ == Mode::Proof && std::popcount(now.playing) == 2 && !isMisere()) {
        if (!canStillWin(now.colour))
            bounds.high = 0;
        if (!canStillWin(after(now.colour, now.playing)))
            bounds.low = 0;
    }
    return bounds;
}

Tension GeneralState::tension() const {
    if (threatToStop())
        return Tension::Forced;
    return turn().stonesLeft < spec_.stonesPerTurn ? Tension::MidTurn : Tension::Calm;
}

search::Score GeneralState::evaluate() const {
    if (mode_ == Mode::Proof)
        return 0;
    std::int64_t lead = 0;
    for (int index = 0; index < spec_.players; ++index) {
        const Colour colour = colourAt(index);
        if ((turn().playing >> index & 1) == 0)
            continue;
        // Whoever is on move gets to build on their windows first.
        const std::int64_t worth =
            windows_.worth(colour) * (colour == turn().colour && !isMisere() ? 5 : 4);
        lead += colour == hero_ ? worth * (std::popcount(turn().playing) - 1) : -worth;
    }
    lead /= std::int64_t{4} * weightUnit(spec_.k) * (std::popcount(turn().playing) - 1);
    return static_cast<search::Score>(
        std::clamp<std::int64_t>((side() == 0) != isMisere() ? lead : -lead,
                                 -search::maxEstimate / 2, search::maxEstimate / 2));
}

Chances GeneralState::chances() const {
    Chances chances{};
    if (isOver() && turn().end != End::Draw) {
        chances.at(indexOf(turns_[turns_.size() - 2].colour)) = 1;
        return chances;
    }
    constexpr float even = 200;
    const auto unit = static_cast<float>(weightUnit(spec_.k));
    float sum = 0;
    for (int index = 0; index < spec_.players; ++index) {
        if ((turn().playing >> index & 1) != 0)
            sum += chances.at(index) =
                even + static_cast<float>(windows_.worth(colourAt(index))) / unit;
    }
    for (float& chance : chances)
        chance /= sum;
    return chances;
}

void GeneralState::generateMoves(search::ScoredMoves& moves) const {
    if (const std::optional<Prospect> win = winInHand(turn().colour, turn().stonesLeft)) {
        addCellsOf(win->row, moves);
    } else if (const std::optional<Prospect> threat = threatToStop()) {
        addCellsOf(isCaro(spec_) ? withEnds(threat->row) : threat->row, moves);
    } else {
        addFreeMoves(moves);
        // Rivals who tried everything together would always win, and no move would seem better than
        // another.
        constexpr int naturalMoves = 5;
        if (mode_ == Mode::Paranoid && side() == 1 && std::popcount(turn().playing) > 2 &&
            std::ssize(moves) > naturalMoves) {
            std::ranges::partial_sort(moves, moves.begin() + naturalMoves, std::greater(),
                                      &search::ScoredMove::score);
            moves.resize(naturalMoves);
        }
    }
}

void GeneralState::addCellsOf(const Row& row, search::ScoredMoves& moves) const {
    for (int i = 0; i < row.length; ++i) {
        const Cell cell = step(row.first, row.direction, i);
        if (windows_.grid().contains(cell) && isSupported(spec_, board(), cell))
            add(cell, moves);
    }
}

void GeneralState::addFreeMoves(search::ScoredMoves& moves) const {
    for (int column = 0; spec_.restriction == Restriction::Gravity && column < spec_.width;
         ++column) {
        if (const std::optional<Cell> cell = board().lowestEmpty(column);
            cell && windows_.grid().contains(*cell))
            add(*cell, moves);
    }
    for (const Cell cell : field_)
        add(cell, moves);
    if (spec_.restriction == Restriction::Renju && board().stones() >= 3)
        moves.push_back({pass, -1});
    // Where an extra stone never hurts, a cell that no row can use is the worst of moves.
    const auto isDead = [](const search::ScoredMove& candidate) { return candidate.score == 0; };
    if (spec_.win == WinCondition::AtLeast && spec_.restriction == Restriction::None &&
        spec_.players == 2 && !std::ranges::all_of(moves, isDead))
        std::erase_if(moves, isDead);
}

inline void GeneralState::add(Cell cell, search::ScoredMoves& moves) const {
    if (board().at(cell) != Colour::None)
        return;
    if (spec_.restriction == Restriction::Renju && turn().colour == Colour::Black &&
        renjuFoul(board(), cell) != Refusal::None)
        return;
    const int point = windows_.pointOf(cell);
    moves.push_back(
        {point, isMisere() ? ambition(point) : std::min(windows_.heat(point), topMoveScore)});
}

int GeneralState::ambition(search::Action action) const {
    if (action == pass)
        return 0;
    const int heat =
        std::min(windows_.heatFor(windows_.cellOf(action), turn().colour), topMoveScore);
    return isMisere() ? -heat : heat;
}

void GeneralState::play(search::Action action) {
    Turn next = turn();
    next.reachedBy = action;
    next.afterPass = action == pass;
    if (action == pass) {
        next.end = turn().afterPass ? End::Draw : End::None;
    } else {
        const Cell cell = windows_.cellOf(action);
        const Colour colour = turn().colour;
        hashStone(next, cell, colour);
        if (windows_.place(cell, colour) && rowCompletedAt(spec_, board(), cell, colour))
            judgeRow(next, colour);
        if (next.end == End::None && board().full())
            next.end = End::Draw;
    }
    if (--next.stonesLeft == 0 || next.playing != turn().playing) {
        next.colour = after(next.colour, next.playing);
        next.stonesLeft = spec_.stonesPerTurn;
    }
    turns_.push_back(next);
}

void GeneralState::judgeRow(Turn& next, Colour maker) const {
    if (!isMisere()) {
        next.end = maker == hero_ ? End::HeroWon : End::HeroLost;
        return;
    }
    next.playing &= ~(1U << indexOf(maker));
    if (maker == hero_)
        next.end = End::HeroLost;
    else if (std::popcount(next.playing) == 1)
        next.end = End::HeroWon;
}

void GeneralState::undo() {
    if (turn().reachedBy != pass)
        windows_.remove(windows_.cellOf(turn().reachedBy));
    turns_.pop_back();
}

Move GeneralState::moveOf(search::Action action) const {
    return action == pass ? Move::pass() : Move::stone(windows_.cellOf(action));
}

} // namespace inarow::ai
