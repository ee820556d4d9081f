#include "ui/learn/learn.hpp"

#include "app/analysis/review_runner.hpp"
#include "app/practice/mistakes.hpp"
#include "app/sound/game_sounds.hpp"
#include "ui/learn/learn_pages.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/icons.hpp"

namespace inarow {

void plugLearn(MainWindow& window, GameController& controller, const Settings& settings,
               Progress& progress, const ReviewRunner& reviews, GameSounds* sounds) {
    const auto goHome = [&, sounds] {
        auto* const pages =
            new LearnPages(window, controller.model(), progress, settings, reviews.effort());
        window.showInsteadOfGame(pages, pages->menu());
        if (sounds != nullptr)
            QObject::connect(pages, &LearnPages::soundWanted, sounds, &GameSounds::play);
        QObject::connect(&controller, &GameController::changed, pages, [&, pages] {
            if (!controller.canBeHeld() && pages->isVisible())
                window.showGame();
        });
    };
    QAction* const home =
        makeAction(&window, "home", LearnPages::tr("Ho&me"), goHome, {LearnPages::tr("Alt+Home")});
    home->setIcon(icon("home"));
    home->setIconText(LearnPages::tr("Home"));
    home->setToolTip(LearnPages::tr("Home: games, puzzles and lessons"));
    window.plug(MainWindow::Slot::Pages, home);
    window.plug(MainWindow::Slot::ToolBarStart, home);
    QObject::connect(&controller, &GameController::changed, home,
                     [home, &controller] { home->setEnabled(controller.canBeHeld()); });

    QObject::connect(&reviews, &ReviewRunner::finished, &window, [&] {
        collectMistakes(controller, reviews.nodes(), reviews.steps(), progress);
    });
}

} // namespace inarow
