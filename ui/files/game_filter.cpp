#include "ui/files/game_filter.hpp"

namespace inarow {

bool GameFilter::keeps(const GameCard& card) const {
    if ((!player.isEmpty() && !card.names.contains(player)) ||
        (!game.isEmpty() && card.game != game))
        return false;
    if (result == Result::Any)
        return true;
    if (result == Result::Unfinished) // A file that cannot be read has no players, and no result.
        return card.ending == Ending::None && !card.names.isEmpty();
    if (!card.winner)
        return result == Result::Drawn && card.ending != Ending::None;
    for (int index = 0; index < card.names.size(); ++index) {
        const bool meant = player.isEmpty() ? card.people[index] || card.people.none()
                                            : card.names[index] == player;
        if (meant && result == (seatAt(index) == *card.winner ? Result::Won : Result::Lost))
            return true;
    }
    return false;
}

} // namespace inarow
