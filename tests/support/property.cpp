#include "tests/support/property.hpp"

#include <rapidcheck.h>

namespace inarow::test {

bool holdsForAnyDice(const std::function<void(Dice&)>& property) {
    // A smaller seed is no simpler a case, so seeds are drawn at full size and never shrunk.
    const auto seeds =
        rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>()));
    return rc::check([&] {
        Dice dice(*seeds);
        property(dice);
    });
}

} // namespace inarow::test
