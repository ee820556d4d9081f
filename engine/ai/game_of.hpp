#pragma once

#include "engine/variants/general_state.hpp"
#include "engine/variants/nnue_state.hpp"

namespace inarow::ai {

/// How a crop is to be judged, in the games that have a choice. The defaults are the strongest.
struct Eye {
    bool useNnue = true;
    bool useVcf = true;
    GeneralState::Mode outlook = GeneralState::Mode::Paranoid;
};

/// Makes the kind of game that suits the crop, and returns what `use` makes of it.
template <typename Use>
auto withState(const CroppedPosition& crop, Eye eye, Use use) {
    if (!isGameOfFive(crop.spec)) {
        GeneralState state(crop, eye.outlook);
        return use(state);
    }
    if (const Network* const network = eye.useNnue ? Network::standard(crop.spec) : nullptr) {
        NnueState state(crop, *network);
        return use(state);
    }
    PatternState state(crop, eye.useVcf);
    return use(state);
}

} // namespace inarow::ai
