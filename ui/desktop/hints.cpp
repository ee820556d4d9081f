#include "ui/desktop/hints.hpp"

#include "app/analysis/coach.hpp"
#include "app/analysis/even_move_finder.hpp"
#include "app/analysis/four_watch.hpp"
#include "app/analysis/second_look.hpp"
#include "engine/rules/opening.hpp"
#include "engine/rules/threats.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/board_navigator.hpp"
#include "ui/widgets/edge_arrows.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/opening_actions.hpp"
#include "ui/widgets/play_area.hpp"
#include "ui/widgets/status_banner.hpp"
#include "ui/widgets/view_actions.hpp"

#include <QMenu>

namespace inarow {
namespace {

void plugHintAction(MainWindow& window, GameController& controller, Coach* coach) {
    QAction* const hint = makeAction(coach, "hint", Coach::tr("H&int"),
                                     [coach, &controller] {
                                         controller.noteHelp();
                                         coach->hint();
                                     },
                                     {Coach::tr("Ctrl+H")});
    hint->setIcon(icon("hint"));
    window.plug(MainWindow::Slot::Analysis, hint);
    window.plug(MainWindow::Slot::ToolBar, hint);
    QObject::connect(&controller, &GameController::changed, hint, [hint, &controller] {
        hint->setEnabled(controller.takesInput() && controller.hintsAllowed());
    });

    PlayArea* const area = &window.playArea();
    QObject::connect(
        coach, &Coach::hintGiven, area, [area](const QString& text, const Overlay& overlay) {
            area->remark(text, overlay);
            if (!overlay.area.isEmpty())
                area->board().reveal({overlay.area.center().x(), overlay.area.center().y()});
        });
}

// Only a referee that gives hints unasked allows it, and so no room does.
void plugEvenMove(MainWindow& window, GameController& controller, Milliseconds thinking) {
    auto* const finder = new EvenMoveFinder(controller.model(), thinking, &window);
    QAction* const find = makeAction(finder, "evenMove", EvenMoveFinder::tr("Find an even move"),
                                     [finder, &controller] {
                                         controller.noteHelp();
                                         finder->find();
                                     },
                                     {EvenMoveFinder::tr("Ctrl+Shift+H")});
    window.plug(MainWindow::Slot::Analysis, find);
    const auto offer = [find, finder, &controller] {
        find->setEnabled(controller.takesInput() && controller.permissions().hints &&
                         controller.hintsAllowed() && finder->canFind());
        const GameSpec& spec = controller.model().record().spec;
        find->setVisible(isGameOfFive(spec) || openingRule(spec.opening).swapsColours());
    };
    QObject::connect(&controller, &GameController::changed, find, offer);
    offer();
    window.playArea().banner().opening().setEvenMoveAction(find);
    QObject::connect(finder, &EvenMoveFinder::told, &window.playArea(), &PlayArea::remark);
}

void plugThreats(MainWindow& window, GameController& controller, Settings& settings, Coach* coach) {
    window.plug(MainWindow::Slot::Analysis, makeToggle(coach, settings, &Preferences::showThreats,
                                                       "showThreats", Coach::tr("Mark &threats")));
    BoardWidget* const board = &window.playArea().board();
    const auto mark = [board, coach, &controller, &settings] {
        const BoardCamera& camera = board->camera();
        const bool wanted =
            settings->showThreats && controller.hintsAllowed() && !Mosaic::suits(camera);
        const Overlay marks =
            wanted ? coach->threats(camera.cellsIn(camera.viewport())) : Overlay();
        board->setOverlay(BoardWidget::Layer::Threats, marks);
        if (!marks.threats.empty())
            controller.noteHelp();
    };
    QObject::connect(&controller, &GameController::changed, coach, mark);
    QObject::connect(board, &BoardWidget::cameraChanged, coach, mark);
    QObject::connect(&settings, &Settings::changed, coach, mark);
}

// An arrow would give away any four to whoever pans it out of view, so it counts as a hint.
void plugFourArrows(MainWindow& window, GameController& controller) {
    auto* const watch = new FourWatch(controller.model(), &window);
    EdgeArrows* const arrows = &window.playArea().navigator().arrows();
    const auto point = [watch, arrows, &controller] {
        const Position& position = controller.model().viewed();
        const Cell from = lastStone(position).value_or(position.board().centre());
        arrows->setFours(controller.hintsAllowed() ? watch->nearest(from)
                                                   : std::vector<StandingThreat>());
    };
    QObject::connect(watch, &FourWatch::changed, arrows, point);
    QObject::connect(&controller, &GameController::changed, arrows,
                     [point, &controller, allowed = std::optional<bool>()]() mutable {
                         if (std::exchange(allowed, controller.hintsAllowed()) !=
                             controller.hintsAllowed())
                             point();
                     });
    point();
}

void plugSecondLook(MainWindow& window, GameController& controller, Settings& settings) {
    auto* const look = new SecondLook(controller, settings, &window);
    const QList<QAction*> answers{
        makeAction(look, "lookAgain", SecondLook::tr("Look again"), [look] { look->accept(); }),
        makeAction(look, "keepMove", SecondLook::tr("Keep my move"), [look] { look->decline(); })};
    StatusBanner* const banner = &window.playArea().banner();
    QObject::connect(look, &SecondLook::changed, banner, [look, banner, answers] {
        std::optional<Banner::Content> question;
        if (!look->warning().isEmpty())
            question = {.headline = SecondLook::tr("Look again?"),
                        .detail = look->warning(),
                        .actions = answers};
        banner->setQuestion(question);
    });
    window.plug(MainWindow::Slot::Analysis, makeCoachMenu(&window, settings)->menuAction());
}

} // namespace

void plugHints(MainWindow& window, GameController& controller, Settings& settings,
               ThinkingTimes times) {
    auto* const coach = new Coach(controller.model(), times.thinking / 3, &window);
    plugHintAction(window, controller, coach);
    plugEvenMove(window, controller, times.thinking);
    plugThreats(window, controller, settings, coach);
    plugFourArrows(window, controller);
    plugSecondLook(window, controller, settings);
}

} // namespace inarow
