#include "engine/variants/five_game.hpp"

#include "engine/variants/five_threats.hpp"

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
    constexpr search::Score tempo = 51;
    return std::clamp(board_.balance() / 8 + tempo, -search::maxEstimate / 2,
                      search::maxEstimate / 2);
}

int FiveGame::quickWin(search::Budget& budget) {
    return foresight_ ? winByFours(board_, budget) : 0;
}

inline search::Option FiveGame::optionAt(int point) const {
    const Shape& attack = board_.shape(board_.mover(), point);
    const Shape& defence = board_.shape(board_.waiter(), point);
    // A bare four only puts off the next question.
    return {point, attack.worth.urge + defence.worth.menace,
            attack.force >= Force::Three && attack.force != Force::Four};
}

void FiveGame::addCandidates(search::Options& options) const {
    const search::Tension pressure = tension();
    if (pressure != search::Tension::Calm)
        addDefences(board_, options);
    // With no defence left to an open three, any stone in its way puts up a fight.
    if (options.empty() && pressure != search::Tension::Forced) {
        board_.forEachLivePoint([&](int point) {
            if (board_.isLegal(point))
                options.push_back({point});
        });
    }
}

void FiveGame::addOptions(search::Options& options) const {
    addCandidates(options);
    for (search::Option& option : options)
        option = optionAt(option.action);
}

} // namespace inarow::ai
