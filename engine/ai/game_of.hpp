#pragma once

#include "engine/variants/general_game.hpp"
#include "engine/variants/learned_game.hpp"

namespace inarow::ai {

/// How a scene is to be judged, in the games that have a choice. The defaults are the strongest.
struct Eye {
    bool learned = true;
    bool foresight = true;
    GeneralGame::Purpose outlook = GeneralGame::Purpose::Paranoid;
};

/// Makes the kind of game that suits the scene, and returns what `use` makes of it.
template <typename Use>
auto withGameOf(const Scene& scene, Eye eye, Use use) {
    if (!isGameOfFive(scene.spec)) {
        GeneralGame game(scene, eye.outlook);
        return use(game);
    }
    if (const Network* const network = eye.learned ? Network::standard(scene.spec) : nullptr) {
        LearnedGame game(scene, *network);
        return use(game);
    }
    FiveGame game(scene, eye.foresight);
    return use(game);
}

} // namespace inarow::ai
