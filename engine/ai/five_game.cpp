#include "five_game.hpp"

#include "five_threats.hpp"

namespace inarow::ai {

search::Bounds FiveGame::bounds() const {
    using search::Bounds;
    const int mover = board_.mover();
    const int waiter = board_.waiter();
    if (board_.has(mover, Force::Five))
        return Bounds::exactly(search::winIn(1));
    if (board_.emptyPoints() == 0)
        return Bounds::exactly(0);
    if (!board_.has(waiter, Force::Five)) {
        if (board_.has(mover, Force::OpenFour))
            return Bounds::exactly(search::winIn(3));
        if (foresight_ && board_.has(mover, Force::DoubleThree) && !board_.hasFours(waiter) &&
            !board_.isCaro())
            return Bounds::exactly(search::winIn(5));
    }
    return {search::lossIn(2), search::winIn(3)};
}

search::Tension FiveGame::tension() const {
    if (board_.has(board_.waiter(), Force::Five))
        return search::Tension::Forced;
    return board_.has(board_.waiter(), Force::OpenFour) ? search::Tension::Threatened
                                                        : search::Tension::Calm;
}

search::Score FiveGame::evaluate() const {
    return std::clamp(board_.balance() / 4, -search::maxEstimate / 2, search::maxEstimate / 2);
}

int FiveGame::quickWin(search::Budget& budget) {
    return foresight_ ? winByFours(board_, budget) : 0;
}

void FiveGame::addOptions(search::Options& options) const {
    if (tension() == search::Tension::Calm)
        addFreeMoves(options);
    else
        addDefences(board_, options);
    // With no defence left to an open three, any stone in its way puts up a fight.
    if (options.empty() && tension() == search::Tension::Threatened)
        addFreeMoves(options);
    for (search::Option& option : options) {
        const Shape& attack = board_.shape(board_.mover(), option.action);
        const Shape& defence = board_.shape(board_.waiter(), option.action);
        option.rank = 3 * attack.worth.rank + 2 * defence.worth.rank;
        option.sharp = attack.force >= Force::Three || defence.force >= Force::FourThree;
    }
}

void FiveGame::addFreeMoves(search::Options& options) const {
    addMoves(board_, Force::Slight, Force::OpenFour, options);
    for (int force = static_cast<int>(Force::Slight); force < forceCount; ++force) {
        for (const int point : board_.points(board_.waiter(), static_cast<Force>(force))) {
            if (board_.shape(board_.mover(), point).force == Force::None && board_.isLegal(point))
                options.push_back({point});
        }
    }
}

} // namespace inarow::ai
