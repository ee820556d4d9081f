#include "engine/variants/general_attack.hpp"

#include "engine/rules/threats.hpp"
#include "engine/search/random.hpp"

namespace inarow::ai {

GeneralAttack::GeneralAttack(const CroppedPosition& crop, Colour attacker)
    : crop_(crop), attacker_(attacker),
      salt_(search::splitMix64(2 * indexOf(attacker) + int{crop.missingOutside > 2})),
      state_(crop, GeneralState::Mode::Threats) {}

search::Bounds GeneralAttack::bounds() const {
    const Move last = state_.lastMove();
    const auto holdsLast = [&](const Area& area) { return area.contains(last.cell()); };
    const bool nearCut = last.isStone() && !crop_.interior.empty() &&
                         std::ranges::none_of(crop_.interior, holdsLast);
    return nearCut && !isOver() ? search::Bounds::exactly(0) : state_.bounds();
}

void GeneralAttack::generateMoves(search::ScoredMoves& moves) {
    if (tension() == search::Tension::Forced || search::isWin(state_.bounds().low))
        state_.generateMoves(moves);
    else if (state_.toMove() == attacker_)
        addGaps(attacker_, GeneralState::threatsMissing, moves);
    else if (crop_.missingOutside > 2)
        addDefences(moves);
}

/// Against a fork to come: a stone in the way of its rows, or a threat of the defender's own.
void GeneralAttack::addDefences(search::ScoredMoves& moves) {
    const std::optional<Cell> fork = findFork();
    if (!fork)
        return;
    const bool caro = isCaro(crop_.spec);
    const bool gravity = crop_.spec.restriction == Restriction::Gravity;
    state_.windows().findNearlyFull(attacker_, [&](const Row& row, int missing) {
        // A falling stone also threatens by bringing the cell above it within reach.
        if (missing <= 2 && (gravity || std::ranges::count(row.cells(), *fork) > 0))
            addGaps(caro ? withEnds(row) : row, moves);
        return false;
    });
    addGaps(state_.toMove(), 2, moves);
}

/// A null move shows the threat: where the attacker would make two that no one stone stops.
std::optional<Cell> GeneralAttack::findFork() {
    search::ScoredMoves tries;
    addGaps(attacker_, 2, tries);
    play(GeneralState::pass);
    const auto fork = std::ranges::find_if(
        tries, [&](const search::ScoredMove& move) { return !isOver() && isFork(move.action); });
    undo();
    return fork == tries.end() ? std::nullopt : std::optional(state_.moveOf(fork->action).cell());
}

bool GeneralAttack::isFork(search::Action action) {
    play(action);
    search::ScoredMoves blocks;
    if (const search::Bounds known = bounds();
        known.low < known.high && tension() == search::Tension::Forced)
        state_.generateMoves(blocks);
    const bool wins =
        !blocks.empty() && std::ranges::all_of(blocks, [&](const search::ScoredMove& block) {
            play(block.action);
            const bool fails = search::isWin(bounds().low);
            undo();
            return fails;
        });
    undo();
    return wins;
}

void GeneralAttack::addGaps(Colour colour, int mostMissing, search::ScoredMoves& moves) const {
    state_.windows().findNearlyFull(colour, [&](const Row& row, int missing) {
        if (missing <= mostMissing)
            addGaps(row, moves);
        return false;
    });
}

/// Under gravity, a gap stands for the move in its column.
void GeneralAttack::addGaps(const Row& row, search::ScoredMoves& moves) const {
    const WindowBoard& windows = state_.windows();
    for (int i = 0; i < row.length; ++i) {
        Cell cell = step(row.first, row.direction, i);
        if (!windows.grid().contains(cell) || windows.board().at(cell) != Colour::None)
            continue;
        while (!isSupported(crop_.spec, windows.board(), cell))
            --cell.row;
        const int point = windows.pointOf(cell);
        if (std::ranges::count(moves, point, &search::ScoredMove::action) == 0)
            moves.push_back({point, windows.heat(point)});
    }
}

} // namespace inarow::ai
