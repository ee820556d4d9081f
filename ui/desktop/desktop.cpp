#include "ui/desktop/desktop.hpp"

#include "app/players/lineup.hpp"
#include "ui/desktop/advice.hpp"
#include "ui/desktop/keeping.hpp"
#include "ui/desktop/online.hpp"
#include "ui/desktop/sounds.hpp"
#include "ui/study/study.hpp"

#include <QRandomGenerator>

namespace inarow {

Desktop::Desktop(const Launch& launch, Pace pace)
    : settings_(launch.folders.config, saves_),
      match_(model_, lineup(settings_,
                            launch.seed.value_or(QRandomGenerator::system()->generate64()), pace)),
      autosave_(match_, Library(launch.folders.data), saves_) {
    plugAdvice(window_, match_, settings_, pace);
    plugStudy(window_, match_, settings_, {.perMove = pace.thinking / 4});
    plugSounds(window_, match_, settings_);
    GameOpener& opener = plugFiles(window_, autosave_, settings_, saves_);
    openFirstGame(launch, opener, match_, settings_);
    online_ = plugOnline(launch, window_, settings_, autosave_, opener);
}

} // namespace inarow
