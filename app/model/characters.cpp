#include "app/model/characters.hpp"

#include "app/model/settings.hpp"

#include <algorithm>

namespace inarow {

Character Character::at(int level) {
    // A name is put into sentences such as "%1 wins", and should be short and easy for a child.
    switch (std::clamp(level, 1, topLevel)) {
    case 1:
        //: The name of a chick.
        return {tr("Pip"), tr("A chick who has just hatched, and forgets to block.")};
    case 2:
        //: The name of a rabbit.
        return {tr("Clover"), tr("A rabbit who hops first and looks afterwards.")};
    case 3:
        //: The name of a frog.
        return {tr("Moss"), tr("A frog who blocks your rows, but never sees a fork coming.")};
    case 4:
        //: The name of a cat.
        return {tr("Ginger"), tr("A cat who waits for a slip, and pounces.")};
    case 5:
        //: The name of a panda.
        return {tr("Bamboo"), tr("A panda who takes it slowly, and plans a few moves ahead.")};
    case 6:
        //: The name of a fox.
        return {tr("Rusty"), tr("A fox who sets traps all over the board.")};
    case 7:
        //: The name of an owl.
        return {tr("Sage"), tr("An owl who sees a win from far away.")};
    default:
        //: The name of a dragon.
        return {tr("Ember"), tr("A dragon who guards the top of the ladder.")};
    }
}

} // namespace inarow
