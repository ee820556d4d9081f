#include "desktop.hpp"

#include "advice.hpp"
#include "lineup.hpp"

#include <QRandomGenerator>

namespace inarow {

Desktop::Desktop(const Launch& launch, Pace pace)
    : settings_(launch.folders.config, saves_),
      match_(model_, lineup(settings_,
                            launch.seed.value_or(QRandomGenerator::system()->generate64()), pace)) {
    plugAdvice(window_, match_, settings_, pace);
    match_.start({.spec = launch.game.spec});
}

} // namespace inarow
