#pragma once

#include <inarow/position.hpp>

namespace inarow {

/// Whether the game is the same whichever colour starts. Fouls and openings are Black's.
constexpr bool anyColourMayStart(const GameSpec& spec) {
    return spec.restriction != Restriction::Renju && spec.opening == Opening::Free;
}

/// Whether the setup leaves the usual game, but perhaps for the colour that starts it.
inline bool isUsualStart(const GameSpec& spec, const Setup& setup) {
    return setup.empty() || (setup.stones.empty() && anyColourMayStart(spec));
}

} // namespace inarow
