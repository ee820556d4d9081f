#include "ui/desktop/desktop.hpp"

#include "app/players/player_factory.hpp"
#include "engine/ai/computer.hpp"
#include "ui/desktop/files.hpp"
#include "ui/desktop/hints.hpp"
#include "ui/desktop/online.hpp"
#include "ui/desktop/ratings.hpp"
#include "ui/desktop/sounds.hpp"
#include "ui/explorer/explorer.hpp"
#include "ui/learn/learn.hpp"
#include "ui/study/drill_actions.hpp"
#include "ui/study/study.hpp"

#include <QRandomGenerator>

namespace inarow {
namespace {

/// It grows and shrinks with the computer's thinking time.
review::Effort reviewEffort(ThinkingTimes times) {
    review::Effort effort{.threads = ai::cores()};
    effort.nodes = effort.nodes * times.thinking / ThinkingTimes().thinking;
    return effort;
}

} // namespace

Desktop::Desktop(const Launch& launch, ThinkingTimes times)
    : settings_(launch.folders.config, saves_), progress_(launch.folders.data, saves_),
      controller_(model_,
                  makePlayerFactory(settings_,
                                    launch.seed.value_or(QRandomGenerator::system()->generate64()),
                                    times)),
      autosave_(controller_, GameLibrary(launch.folders.data), saves_) {
    plugHints(window_, controller_, settings_, times);
    const ReviewRunner& reviews = plugStudy(window_, controller_, settings_, reviewEffort(times));
    new DrillActions(window_, controller_, settings_, launch.folders.data, saves_);
    GameSounds* const sounds = plugSounds(window_, controller_, settings_);
    plugLearn(window_, controller_, settings_, progress_, reviews, sounds);
    plugRatings(window_, controller_, settings_, progress_);
    GameOpener& opener = plugFiles(window_, autosave_, settings_, saves_);
    plugExplorer(window_, launch.folders.data, autosave_, opener);
    openFirstGame(launch, opener, controller_, settings_);
    online_ = plugOnline(launch, window_, settings_, autosave_, opener);
}

} // namespace inarow
