#include "engine/variants/general_state.hpp"

#include "engine/search/random.hpp"

#include <inarow/renju.hpp>

namespace inarow::ai {
namespace {

using search::Bounds;
using search::Tension;

/// Each stone doubles a window's weight, which makes a colour's worth its Erdős–Selfridge sum.
WindowWeights doublingWeights(int k) {
    WindowWeights weights;
    for (int stones = 0; stones <= k; ++stones)
        weights.push_back(1 << stones);
    return weights;
}

WindowWeights playingWeights(const GameSpec& spec) {
    // By the stones missing. With two a turn, lacking one is hardly better than lacking two.
    constexpr std::array oneStone{0, 150, 50, 14, 4};
    constexpr std::array twoStones{0, 130, 120, 50, 18, 5};
    WindowWeights weights{1};
    for (int missing = spec.k - 1; missing >= 0; --missing) {
        const int distant = 2 + (spec.k - missing) / 4;
        if (spec.stonesPerTurn == 1)
            weights.push_back(missing < std::ssize(oneStone) ? oneStone.at(missing) : distant);
        else
            weights.push_back(missing < std::ssize(twoStones) ? twoStones.at(missing) : distant);
    }
    return weights;
}

bool isCaro(const GameSpec& spec) {
    return spec.win == WinCondition::Caro || spec.win == WinCondition::CaroOverline;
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

} // namespace

GeneralState::GeneralState(const CroppedPosition& crop, Mode mode)
    : spec_(crop.spec), mode_(mode), hero_(crop.toMove),
      salt_(search::splitMix64(crop.salt() + indexOf(hero_))),
      windows_(crop, mode == Mode::Proof ? doublingWeights(spec_.k) : playingWeights(spec_)),
      turns_{{crop.toMove, crop.stonesLeft, crop.playing, crop.afterPass}} {
    constexpr int fewCells = 64;
    const bool gravity = spec_.restriction == Restriction::Gravity;
    const bool everywhere = mode == Mode::Proof || isMisere() || board().emptyCells() <= fewCells;
    if (!gravity)
        field_ = cellsNearStones(windows_, everywhere ? 0 : 3);
    if (mode == Mode::Proof && gravity)
        mirrorsUsed_ = 2;
    else if (mode == Mode::Proof)
        mirrorsUsed_ = spec_.width == spec_.height ? mirrors : 4;
    for (const Cell cell : stonesIn(board(), Area::of(board())))
        hashStone(turns_.back(), cell, board().at(cell));
}

void GeneralState::hashStone(Turn& turn, Cell cell, Colour colour) const {
    for (int mirror = 0; mirror < mirrorsUsed_; ++mirror) {
        Cell image{(mirror & 1) != 0 ? spec_.width - 1 - cell.column : cell.column,
                   (mirror & 2) != 0 ? spec_.height - 1 - cell.row : cell.row};
        if ((mirror & 4) != 0)
            std::swap(image.column, image.row);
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
    const std::int64_t sum = windows_.worth(colour) + windows_.worth(Colour::None);
    const bool freeToBlock = spec_.restriction == Restriction::None && spec_.stonesPerTurn == 1;
    if (!freeToBlock)
        return sum > 0;
    return (colour == turn().colour ? 2 * sum : sum) >= 1 << spec_.k;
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
    lead /= 4 * (std::popcount(turn().playing) - 1);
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
    float sum = 0;
    for (int index = 0; index < spec_.players; ++index) {
        constexpr int even = 200;
        if ((turn().playing >> index & 1) != 0)
            sum += chances.at(index) = static_cast<float>(even + windows_.worth(colourAt(index)));
    }
    for (float& chance : chances)
        chance /= sum;
    return chances;
}

void GeneralState::generateMoves(search::ScoredMoves& moves) const {
    if (const std::optional<Prospect> win = winInHand(turn().colour, turn().stonesLeft)) {
        addCellsOf(win->row, moves);
    } else if (const std::optional<Prospect> threat = threatToStop()) {
        const Row& row = threat->row;
        // Under Caro a row is also stopped by closing its ends.
        addCellsOf(isCaro(spec_)
                       ? Row{step(row.first, row.direction, -1), row.direction, spec_.k + 2}
                       : row,
                   moves);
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
    moves.push_back({point, isMisere() ? ambition(point) : windows_.heat(point)});
}

int GeneralState::ambition(search::Action action) const {
    if (action == pass)
        return 0;
    const int heat = windows_.heatFor(windows_.cellOf(action), turn().colour);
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
