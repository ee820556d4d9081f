#include "ui/study/review_actions.hpp"

#include "app/analysis/analysis_text.hpp"
#include "ui/study/chance_graph.hpp"
#include "ui/study/puzzle_area.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/play_area.hpp"
#include "ui/widgets/side_panel.hpp"
#include "ui/widgets/status_banner.hpp"

#include <QTabWidget>

namespace inarow {

ReviewActions::ReviewActions(MainWindow& window, GameController& controller,
                             const Settings& settings, review::Effort effort)
    : QObject(&window), window_(window), controller_(controller), model_(controller.model()),
      settings_(settings), runner_(controller, std::move(effort)),
      review_(makeAction(this, "review", tr("Revie&w"), [this] { review(); }, {tr("Ctrl+E")})),
      actions_{makeAction(this, "previousMistake", tr("Previous mistake"),
                          [this] { goTo(runner_.previousMistake()); }, {tr("Shift+F8")}),
               makeAction(this, "nextMistake", tr("Next mistake"),
                          [this] { goTo(runner_.nextMistake()); }, {tr("F8")}),
               makeAction(this, "tryAgain", tr("Try again"), [this] { tryAgain(firstPuzzle()); },
                          {tr("Ctrl+T")}),
               makeAction(this, "closeReview", tr("Close review"), [this] {
                   closed_ = true;
                   runner_.cancel();
                   refresh();
               })} {
    review_->setIcon(icon("review"));
    actions_.previous->setIcon(icon("previous-mistake"));
    actions_.next->setIcon(icon("next-mistake"));
    for (QAction* const action : {review_, actions_.next, actions_.previous, actions_.tryAgain})
        window.plug(MainWindow::Slot::Analysis, action);
    window.plug(MainWindow::Slot::ToolBar, review_);
    window.playArea().banner().addResultAction(review_);

    connect(&runner_, &ReviewRunner::changed, this, &ReviewActions::refresh);
    connect(&runner_, &ReviewRunner::failed, this,
            [this](const QString& reason) { window_.playArea().warn(reason); });
    connect(&controller, &GameController::changed, this, &ReviewActions::refresh);
    connect(&controller, &GameController::aboutToLeaveGame, this, [this] { closed_ = false; });
    refresh();
}

void ReviewActions::review() {
    // Asking again for a review that is in sight has it done afresh.
    const bool inSight = shown_ && page_->isVisible();
    closed_ = false;
    if (!runner_.running() && (inSight || !runner_.isComplete()))
        runner_.start();
    refresh();
    if (shown_)
        window_.sidePanel().pages().setCurrentWidget(page_);
}

void ReviewActions::goTo(std::optional<int> step) {
    if (!step)
        return;
    model_.view(runner_.nodes()[*step]);
    window_.sidePanel().pages().setCurrentWidget(page_);
}

void ReviewActions::refresh() {
    shown_ = !closed_ && !runner_.nodes().empty() && controller_.hintsAllowed();
    if (shown_ && page_ == nullptr) {
        graph_ = new ChanceGraph(runner_, model_, settings_);
        graph_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        window_.playArea().addBelowBoard(graph_);
        page_ = new ReviewPage(runner_, model_, settings_, window_.playArea().board(), actions_);
    }
    review_->setEnabled(runner_.canStart());
    actions_.previous->setEnabled(shown_ && runner_.previousMistake());
    actions_.next->setEnabled(shown_ && runner_.nextMistake());
    actions_.tryAgain->setEnabled(shown_ && controller_.canBeHeld() && firstPuzzle());
    if (!shown_ && puzzle_)
        window_.showGame();

    if (page_ != nullptr) {
        graph_->setVisible(shown_);
        window_.sidePanel().offerPage(page_, tr("Review"), shown_);
    }
}

std::optional<int> ReviewActions::puzzleFrom(int step) const {
    const int players = model_.record().spec.players;
    bool anyPerson = false;
    for (int seat = 0; seat < players; ++seat)
        anyPerson = anyPerson || controller_.isHuman(seatAt(seat));
    for (; step < std::ssize(runner_.steps()); ++step) {
        const Ply& ply = model_.tree().ply(runner_.nodes()[step]);
        const bool own = !anyPerson || controller_.isHuman(ply.seat) || step == page_->step();
        if (runner_.steps()[step].blamed() && own && !ply.move.isChoice())
            return step;
    }
    return std::nullopt;
}

std::optional<int> ReviewActions::firstPuzzle() const {
    const std::optional<int> ahead = puzzleFrom(std::max(page_->step(), 1));
    return ahead ? ahead : puzzleFrom(1);
}

void ReviewActions::tryAgain(std::optional<int> step) {
    if (!step)
        return;
    const int index = *step;
    const NodeId node = runner_.nodes()[index];
    model_.view(node);
    controller_.setPaused(controller_.paused() || model_.viewingHead());

    const Move mistake = model_.tree().ply(node).move;
    auto* const puzzle =
        new Puzzle(runner_.positionBefore(index), mistake, runner_.steps()[index - 1].evaluation,
                   runner_.steps()[index], runner_.effort());
    const QString title = tr("At move %1 the game went %2.")
                              .arg(model_.tree().moveNumber(node))
                              .arg(AnalysisText::move(mistake));
    auto* const area = new PuzzleArea(puzzle, title, puzzleFrom(index + 1).has_value(), settings_);
    connect(area, &PuzzleArea::nextWanted, this,
            [this, index] { tryAgain(puzzleFrom(index + 1)); });
    connect(area, &PuzzleArea::finished, &window_, &MainWindow::showGame);
    window_.showInsteadOfGame(area);
    puzzle_ = area;
}

} // namespace inarow
