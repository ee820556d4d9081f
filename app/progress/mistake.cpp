#include "app/progress/mistake.hpp"

namespace inarow {

std::optional<Position> Mistake::position() const {
    if (validate(spec) || validate(spec, setup))
        return std::nullopt;
    Position reached(spec, setup);
    for (const Move move : moves) {
        if (reached.play(move, Judging::Record) != Refusal::None)
            return std::nullopt;
    }
    return reached;
}

bool Mistake::samePosition(const Mistake& other) const {
    return spec == other.spec && setup == other.setup && moves == other.moves;
}

} // namespace inarow
