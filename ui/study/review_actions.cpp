#include "ui/study/review_actions.hpp"

#include "app/analysis/analysis_text.hpp"
#include "app/analysis/engine_analysis.hpp"
#include "engine/review/summary.hpp"
#include "ui/study/chance_graph.hpp"
#include "ui/study/grade_sign.hpp"
#include "ui/study/puzzle_area.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/move_list.hpp"
#include "ui/widgets/play_area.hpp"
#include "ui/widgets/side_panel.hpp"
#include "ui/widgets/status_banner.hpp"
#include "ui/widgets/theme.hpp"

#include <QTabWidget>

namespace inarow {
namespace {

/// They are in the menu only while there is a review.
QList<QAction*> entriesOf(const ReviewPage::Actions& actions) {
    return {actions.next,    actions.previous,   actions.tryAgain,    actions.showAnswer,
            actions.showWhy, actions.lookDeeper, actions.reviewDeeper};
}

} // namespace

ReviewActions::ReviewActions(MainWindow& window, GameController& controller,
                             const Settings& settings, review::Effort effort)
    : QObject(&window), window_(window), controller_(controller), model_(controller.model()),
      settings_(settings), runner_(controller, std::move(effort)),
      review_(makeAction(this, "review", tr("Revie&w"), [this] { review(); }, {tr("Ctrl+E")})),
      actions_(makeActions()) {
    actions_.showAnswer->setCheckable(true);
    actions_.showWhy->setToolTip(tr("Play against the proof, and try any defence"));
    actions_.lookDeeper->setToolTip(tr("Spend ten times as much on this move"));
    actions_.reviewDeeper->setToolTip(tr("Spend ten times as much on the whole game"));
    review_->setIcon(icon("review"));
    actions_.previous->setIcon(icon("previous-mistake"));
    actions_.next->setIcon(icon("next-mistake"));
    window.plug(MainWindow::Slot::Analysis, review_);
    for (QAction* const action : entriesOf(actions_))
        window.plug(MainWindow::Slot::Analysis, action);
    window.plug(MainWindow::Slot::ToolBar, review_);
    window.playArea().banner().addResultAction(review_);

    connect(&runner_, &ReviewRunner::changed, this, &ReviewActions::refresh);
    connect(&runner_, &ReviewRunner::failed, this,
            [this](const QString& reason) { window_.playArea().warn(reason); });
    connect(&runner_, &ReviewRunner::stoodIn, this,
            [this](const QString& reason) { window_.playArea().remark(reason); });
    const auto chooseAnalyst = [this] { runner_.setEngine(EngineAnalysis::chosenIn(*settings_)); };
    connect(&settings, &Settings::changed, this, chooseAnalyst);
    chooseAnalyst();
    connect(&controller, &GameController::changed, this, &ReviewActions::refresh);
    connect(&controller, &GameController::aboutToLeaveGame, this, [this] {
        closed_ = false;
        actions_.showAnswer->setChecked(false);
    });

    connect(&model_, &GameModel::gameLoaded, this, [this] {
        restingAt_ = model_.viewedNode();
        knownTurningPoint_.reset();
    });
    connect(&model_, &GameModel::positionChanged, this, [this] {
        if (model_.viewedNode() != restingAt_)
            restingAt_ = NodeId::None;
    });
    connect(&runner_, &ReviewRunner::finished, this, &ReviewActions::openAtTurningPoint);
    connect(&window.sidePanel().pages(), &QTabWidget::currentChanged, this,
            &ReviewActions::openAtTurningPoint);
    restingAt_ = model_.viewedNode();
    refresh();
}

ReviewPage::Actions ReviewActions::makeActions() {
    return {makeAction(this, "previousMistake", tr("Previous mistake"),
                       [this] { goTo(runner_.previousMistake()); }, {tr("Shift+F8")}),
            makeAction(this, "nextMistake", tr("Next mistake"),
                       [this] { goTo(runner_.nextMistake()); }, {tr("F8")}),
            makeAction(this, "tryAgain", tr("Try again"), [this] { tryAgain(firstPuzzle()); },
                       {tr("Ctrl+T")}),
            makeAction(this, "revealAnswer", tr("Show answer"),
                       [this] {
                           restingAt_ = NodeId::None;
                           showPage();
                       },
                       {tr("F7")}),
            makeAction(this, "showWhy", tr("Show why"), [this] { showWhy(); }, {tr("Shift+F7")}),
            makeAction(this, "lookDeeper", tr("Look deeper"), [this] { lookDeeper(page_->step()); },
                       {tr("F9")}),
            makeAction(this, "reviewDeeper", tr("Review deeper"), [this] { lookDeeper({}); },
                       {tr("Shift+F9")}),
            makeAction(this, "closeReview", tr("Close review"), [this] {
                closed_ = true;
                runner_.cancel();
                refresh();
            })};
}

void ReviewActions::review() {
    // Asking again for a review that is in sight has it done afresh.
    const bool inSight = shown_ && page_->isVisible();
    closed_ = false;
    restingAt_ = model_.viewedNode();
    knownTurningPoint_.reset();
    if (!runner_.running() && (inSight || !runner_.isComplete()))
        runner_.start();
    refresh();
    if (shown_)
        showPage();
}

void ReviewActions::lookDeeper(std::optional<int> step) {
    restingAt_ = model_.viewedNode();
    knownTurningPoint_ = step ? review::summarise(runner_.steps()).turningPoint : std::nullopt;
    runner_.lookDeeper(step);
    showPage();
}

void ReviewActions::openAtTurningPoint() {
    if (!shown_ || runner_.running() || window_.sidePanel().pages().currentWidget() != page_)
        return;
    if (std::exchange(restingAt_, NodeId::None) == NodeId::None || puzzle_)
        return;
    if (const auto step = review::summarise(runner_.steps()).turningPoint;
        step != knownTurningPoint_)
        goTo(step);
}

void ReviewActions::showGrades() {
    const auto name = [this](int row) {
        const std::optional<review::Grade> grade = runner_.gradeAt(row);
        return grade ? AnalysisText::grade(*grade) : QString();
    };
    const auto paintSign = [this](QPainter& painter, QPointF centre, int row) {
        paintGradeSign(painter, centre, runner_.gradeAt(row).value_or(review::Grade::Best),
                       themeColours().text);
    };
    window_.sidePanel().moves().setGrades(shown_ ? MoveList::Grades{name, paintSign}
                                                 : MoveList::Grades());
}

void ReviewActions::showPage() {
    window_.sidePanel().pages().setCurrentWidget(page_);
}

void ReviewActions::goTo(std::optional<int> step) {
    if (!step)
        return;
    model_.view(runner_.nodes()[*step]);
    showPage();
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
    for (QAction* const action : entriesOf(actions_))
        action->setVisible(shown_);
    actions_.previous->setEnabled(shown_ && runner_.previousMistake());
    actions_.next->setEnabled(shown_ && runner_.nextMistake());
    actions_.tryAgain->setEnabled(shown_ && controller_.canBeHeld() && firstPuzzle());
    actions_.showAnswer->setEnabled(shown_);
    actions_.showWhy->setEnabled(shown_ && controller_.canBeHeld() && proofStep());
    const bool mayDeepen = shown_ && runner_.canLookDeeper();
    // Qt would pass the focus of a disabled button on to Close, where a second press would land.
    if (shown_ && !mayDeepen && actions_.reviewDeeper->isEnabled() &&
        page_->isAncestorOf(window_.focusWidget()))
        graph_->setFocus();
    actions_.lookDeeper->setEnabled(mayDeepen && page_->step() > 0);
    actions_.reviewDeeper->setEnabled(mayDeepen);
    showGrades();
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
    actions_.showAnswer->setChecked(false);
    model_.view(node);
    auto* const puzzle =
        new Puzzle(runner_.positionBefore(index), model_.tree().ply(node).move,
                   runner_.steps()[index - 1].evaluation, runner_.steps()[index], runner_.effort());
    connect(showPuzzle(puzzle, index, puzzleFrom(index + 1).has_value()), &PuzzleArea::nextWanted,
            this, [this, index] { tryAgain(puzzleFrom(index + 1)); });
}

std::optional<int> ReviewActions::proofStep() const {
    const int step = page_->step();
    if (step <= 0)
        return std::nullopt;
    const review::Review& steps = runner_.steps();
    const Seat seat = model_.tree().ply(runner_.nodes()[step]).seat;
    if (steps[step].blamed() && steps[step - 1].evaluation.wonBy(seat) &&
        review::isAMissedWin(runner_.positionBefore(step), steps[step - 1].evaluation,
                             steps[step].evaluation))
        return step - 1;
    const review::Evaluation& after = steps[step].evaluation;
    const bool won = after.proved && std::ranges::max(after.chances) == 1;
    const bool playsOn = step == runner_.viewedStep() && !model_.viewed().outcome().over();
    return won && playsOn ? std::optional(step) : std::nullopt;
}

void ReviewActions::showWhy() {
    const std::optional<int> proof = proofStep();
    if (!proof)
        return;
    const int step = page_->step();
    showPuzzle(new Puzzle(*proof == step ? model_.viewed() : runner_.positionBefore(step),
                          runner_.steps()[*proof].evaluation, runner_.effort()),
               step, false);
}

PuzzleArea* ReviewActions::showPuzzle(Puzzle* puzzle, int step, bool hasNext) {
    const NodeId node = runner_.nodes()[step];
    controller_.setPaused(controller_.paused() || model_.viewingHead());
    const QString title = tr("At move %1 the game went %2.")
                              .arg(model_.tree().moveNumber(node))
                              .arg(AnalysisText::move(model_.tree().ply(node).move));
    auto* const area = new PuzzleArea(puzzle, title, hasNext, settings_);
    connect(area, &PuzzleArea::finished, &window_, &MainWindow::showGame);
    window_.showInsteadOfGame(area);
    puzzle_ = area;
    return area;
}

} // namespace inarow
