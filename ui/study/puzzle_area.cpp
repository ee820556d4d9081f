#include "ui/study/puzzle_area.hpp"

#include "app/analysis/analysis_text.hpp"
#include "app/analysis/coach.hpp"
#include "app/model/phrases.hpp"
#include "ui/board/board_controls.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/board_navigator.hpp"
#include "ui/widgets/play_area.hpp"
#include "ui/widgets/step_keys.hpp"
#include "ui/widgets/win_moment.hpp"

#include <QBoxLayout>

namespace inarow {

PuzzleArea::PuzzleArea(Puzzle* puzzle, const Settings& settings, QWidget* parent)
    : QWidget(parent), puzzle_(*puzzle), settings_(settings), shown_(puzzle->position()),
      banner_(new Banner), board_(new BoardWidget(settings)),
      retry_(makeAction(this, "retry", tr("Take it back"), [this] { puzzle_.takeBack(); })),
      answer_(makeAction(this, "showAnswer", tr("Show answer"), [this] { showAnswer(); })),
      hint_(makeAction(this, "puzzleHint", tr("Hint"), [this] { showHint(); }, {tr("Ctrl+H")})),
      why_(makeAction(this, "showReason", tr("Why?"), [this] { showReason(); })),
      stepBack_(makeAction(this, "stepBack", tr("Step back"), [this] { step(-1); })),
      stepOn_(makeAction(this, "stepOn", tr("Step on"), [this] { step(1); })),
      back_(makeAction(this, "leavePuzzle",
                       puzzle->goal() == Puzzle::Goal::Defence ? tr("Close") : tr("Back"),
                       [this] { emit finished(); }, {Qt::Key_Escape})) {
    puzzle->setParent(this);
    pace_.setSingleShot(true);
    pace_.setInterval(400);
    connect(&pace_, &QTimer::timeout, this, [this] {
        if (shown_.plies() < puzzle_.position().plies())
            refresh();
    });
    connect(new StepKeys(this), &StepKeys::stepped, this, &PuzzleArea::step);

    new BoardNavigator(*board_);
    const auto* const controls = new BoardControls(*board_, settings);
    connect(controls, &BoardControls::cellChosen, this,
            [this](Cell cell) { attempt(Move::stone(board_->landing(cell))); });
    connect(controls, &BoardControls::wordChosen, this, &PuzzleArea::attempt);
    connect(puzzle, &Puzzle::changed, this, &PuzzleArea::refresh);
    connect(puzzle, &Puzzle::failed, this, &PuzzleArea::warn);
    connect(banner_, &Banner::acted, board_, qOverload<>(&QWidget::setFocus));
    setFocusProxy(board_);

    auto* const layout = new QVBoxLayout(this);
    layout->addWidget(banner_);
    layout->addWidget(board_, 1);
    board_->showPosition(shown_);
    board_->resetCamera();
}

PuzzleArea::PuzzleArea(Puzzle* puzzle, const Practice& practice, const Settings& settings,
                       QWidget* parent)
    : PuzzleArea(puzzle, settings, parent) {
    practice_ = practice;
    addAction(hint_);
    layout()->setContentsMargins({});
    refresh();
}

PuzzleArea::PuzzleArea(Puzzle* puzzle, QString title, bool hasNext, const Settings& settings,
                       QWidget* parent)
    : PuzzleArea(puzzle, settings, parent) {
    title_ = std::move(title);
    if (hasNext)
        next_ = makeAction(this, "nextPuzzle", tr("Next"), [this] { emit nextWanted(); });
    addAction(back_);
    layout()->setContentsMargins(10, 4, 10, 10);
    refresh();
}

void PuzzleArea::attempt(Move move) {
    catchUp();
    if (puzzle_.state() == Puzzle::State::Refuted) {
        puzzle_.takeBack();
    } else if (const Refusal refusal = puzzle_.attempt(move); refusal != Refusal::None) {
        warn(Phrases::sentence(describe(refusal, move)));
    }
}

void PuzzleArea::warn(const QString& text) {
    Banner::Content content = compose();
    content.detail = text;
    content.warning = true;
    banner_->display(content, board_->look());
}

void PuzzleArea::showAnswer() {
    if (puzzle_.state() == Puzzle::State::Refuted)
        puzzle_.takeBack();
    const std::optional<Move> move = puzzle_.solution();
    if (move && puzzle_.state() == Puzzle::State::Asking) {
        Banner::Content content = compose();
        content.detail = tr("The computer would play %1.").arg(AnalysisText::move(*move));
        banner_->display(content, board_->look());
        if (move->isStone())
            board_->setOverlay(BoardWidget::Layer::Remedy,
                               {.tone = Overlay::Tone::Good, .area = areaOf(move->cell())});
    }
}

void PuzzleArea::showHint() {
    catchUp();
    if (puzzle_.state() == Puzzle::State::Refuted)
        puzzle_.takeBack();
    const std::optional<review::Hint> hint = puzzle_.hint();
    if (!hint)
        return;
    const std::vector<Coach::Step> steps = Coach::stepsOf(*hint);
    const Coach::Step& step = steps.at(std::min(hintsGiven_++, steps.size() - 1));
    Banner::Content content = compose();
    content.detail = step.text;
    content.remark = true;
    banner_->display(content, board_->look());
    board_->setOverlay(BoardWidget::Layer::Remedy, step.overlay);
    if (const QRect& area = step.overlay.area; area.width() > 1 || area.height() > 1)
        banner_->tell(PlayArea::tr("The area is from %1 to %2.")
                          .arg(Phrases::cell({area.left(), area.top()}),
                               Phrases::cell({area.right(), area.bottom()})));
}

// A refutation often starts where the answer is, so it is shown only on request.
void PuzzleArea::showReason() {
    if (puzzle_.state() != Puzzle::State::Refuted)
        return;
    board_->setOverlay(
        BoardWidget::Layer::Flaw,
        AnalysisText::drawing(puzzle_.positionTried(), puzzle_.tried(), puzzle_.reason()));
    warn(Phrases::sentence(puzzle_.reason().text));
}

void PuzzleArea::step(int offset) {
    if (offset < 0)
        puzzle_.takeBack();
    // Where the move is to be found, stepping on would give it away.
    else if (const auto move = puzzle_.solution(); move && puzzle_.goal() == Puzzle::Goal::Defence)
        attempt(*move);
}

void PuzzleArea::refresh() {
    hintsGiven_ = 0;
    const bool upToDate = advance();
    const bool asking = upToDate && puzzle_.state() == Puzzle::State::Asking;
    board_->setGhost(asking ? shown_.toMove() : Colour::None);
    board_->setOverlay(BoardWidget::Layer::Remedy, {});
    board_->setOverlay(BoardWidget::Layer::Flaw, drawing());
    if (upToDate)
        banner_->display(compose(), board_->look());
    if (upToDate && practice_)
        showSolved(puzzle_.state() == Puzzle::State::Solved);
}

void PuzzleArea::showSolved(bool solved) {
    if (std::exchange(shownSolved_, solved) == solved)
        return;
    delete winMoment_;
    if (!solved)
        return;
    winMoment_ = new WinMoment(*board_, settings_, {shown_.colourOf(puzzle_.seat()), tr("Solved")});
    emit soundWanted(Sound::Win);
}

/// Brings the board nearer to the puzzle's position, and says whether it is there.
bool PuzzleArea::advance() {
    const int before = shown_.plies();
    const int plies = puzzle_.position().plies();
    if (plies > before && pace_.isActive())
        return false;
    const bool paced = practice_ && settings_.animates() && plies > before;
    shown_ = puzzle_.position();
    while (paced && shown_.plies() > before + 1)
        shown_.undo();
    board_->showPosition(shown_);
    if (const std::optional<Cell> last = lastStone(shown_)) {
        board_->reveal(*last);
        if (paced)
            board_->animateStone(*last);
    }
    if (paced)
        pace_.start();
    const bool caughtUp = shown_.plies() == plies;
    if (plies > before && !(caughtUp && puzzle_.state() == Puzzle::State::Solved))
        emit soundWanted(Sound::Move);
    return caughtUp;
}

// Input does not wait for a reply to be shown.
void PuzzleArea::catchUp() {
    pace_.stop();
    if (shown_.plies() < puzzle_.position().plies()) {
        shown_ = puzzle_.position();
        refresh();
    }
}

// However long a proof is, only what has been played of it is drawn, and the next defence.
Overlay PuzzleArea::drawing() const {
    if (puzzle_.state() == Puzzle::State::Refuted) {
        review::Reason reason = practice_ ? puzzle_.reason() : review::Reason();
        // A try that only lets a win go is refuted by the answer to it.
        if (const review::Line& best = puzzle_.result().line;
            practice_ && reason.line.empty() && !best.empty())
            reason = {.line = {best.front()}};
        return AnalysisText::drawing(puzzle_.positionTried(), puzzle_.tried(), reason);
    }
    if (puzzle_.goal() != Puzzle::Goal::Defence)
        return {};
    Overlay overlay{.line = AnalysisText::stones(puzzle_.start(), puzzle_.played())};
    if (const std::optional<Move> move = puzzle_.solution(); move && move->isStone())
        overlay.area = areaOf(move->cell());
    return overlay;
}

QString PuzzleArea::refutation() const {
    const review::Evaluation& result = puzzle_.result();
    if (result.lostBy(puzzle_.seat()))
        return tr("It loses by force.");
    if (puzzle_.goal() == Puzzle::Goal::Win)
        return result.proved ? tr("It lets the win go.") : tr("No forced win was found after it.");
    return tr("It leaves chances of about %1.")
        .arg(AnalysisText::chance(result.of(puzzle_.seat())));
}

Banner::Content PuzzleArea::compose() const {
    if (puzzle_.goal() == Puzzle::Goal::Defence)
        return composeDefence();
    if (practice_)
        return composePractice();
    Banner::Content content{puzzle_.position().colourOf(puzzle_.seat())};
    const bool forWin = puzzle_.goal() == Puzzle::Goal::Win;
    const QString tried = puzzle_.hasTries() ? AnalysisText::move(puzzle_.tried()) : QString();
    switch (puzzle_.state()) {
    case Puzzle::State::Asking:
        content.headline = forWin ? tr("Find the win") : tr("Find a better move");
        content.detail =
            puzzle_.hasTries() ? tr("%1 is right. Play on to the end.").arg(tried) : title_;
        content.actions = {answer_};
        break;
    case Puzzle::State::Thinking:
        content.headline = tr("Thinking…");
        content.detail = title_;
        content.actions = {answer_};
        break;
    case Puzzle::State::Refuted:
        content.headline = tr("Not %1").arg(tried);
        content.detail = refutation();
        content.warning = true;
        content.actions = {retry_, answer_};
        if (!puzzle_.reason().line.empty())
            content.actions.insert(1, why_);
        break;
    default:
        content.headline = tr("Solved");
        content.detail = praise();
        break;
    }
    if (next_ != nullptr && puzzle_.state() != Puzzle::State::Refuted)
        content.actions.append(next_);
    content.actions.append(back_);
    content.leading = content.actions.first() != answer_;
    return content;
}

QString PuzzleArea::praise() const {
    const QString tried = AnalysisText::move(puzzle_.tried());
    if (puzzle_.goal() == Puzzle::Goal::Win)
        return tr("That is the win.");
    if (puzzle_.goal() == Puzzle::Goal::Hold)
        return tr("%1 stops the attack.").arg(tried);
    return (puzzle_.triedSolution() ? tr("%1 is the computer's move too.")
                                    : tr("%1 is as good as the computer's move."))
        .arg(tried);
}

Banner::Content PuzzleArea::composePractice() const {
    Banner::Content content{.stone = puzzle_.position().colourOf(puzzle_.seat()),
                            .headline = practice_->task,
                            .actions = {hint_},
                            .leading = false};
    const QString tried = puzzle_.hasTries() ? AnalysisText::move(puzzle_.tried()) : QString();
    switch (puzzle_.state()) {
    case Puzzle::State::Asking:
        if (!puzzle_.hasTries())
            //: %1 is a colour or a mark, such as Black or X.
            content.detail =
                tr("You play %1.").arg(Phrases::colour(content.stone, board_->look().style));
        else if (const Move last = puzzle_.played().back(); last == puzzle_.tried())
            content.detail = tr("%1 is right. Place your second stone.").arg(tried);
        else if (puzzle_.triedSlowerWin())
            content.detail = tr("%1 wins too, but more slowly. The reply is %2.")
                                 .arg(tried, AnalysisText::move(last));
        else
            content.detail =
                tr("%1 is right. The reply is %2.").arg(tried, AnalysisText::move(last));
        break;
    case Puzzle::State::Thinking:
        content.detail = tr("Thinking…");
        break;
    case Puzzle::State::Refuted:
        content.headline = tr("Not %1").arg(tried);
        content.detail = puzzle_.reason().lineReplacesMove()
                             ? refutation()
                             : Phrases::sentence(puzzle_.reason().text);
        content.warning = content.leading = true;
        content.actions = {retry_, hint_};
        break;
    default:
        content.headline = tr("Solved");
        content.detail = praise();
        content.actions = {practice_->next};
        content.leading = true;
        break;
    }
    return content;
}

// The buttons keep their places, so that one can be pressed again and again.
Banner::Content PuzzleArea::composeDefence() const {
    Banner::Content content{.stone = puzzle_.position().colourOf(puzzle_.seat()),
                            .headline = tr("Thinking…"),
                            .detail = title_,
                            .actions = {stepBack_, stepOn_, back_},
                            .leading = false};
    stepBack_->setEnabled(puzzle_.hasTries());
    stepOn_->setEnabled(puzzle_.state() == Puzzle::State::Asking);
    const review::Line played = puzzle_.played();
    if (puzzle_.state() == Puzzle::State::Lost) {
        content.headline = tr("That is the win");
        content.detail = puzzle_.hasTries() ? tr("Step back to try another defence.") : title_;
    } else if (puzzle_.state() == Puzzle::State::Asking) {
        content.headline = AnalysisText::outcome(
            {.line = {}, .chance = 1, .proved = true, .turns = puzzle_.turnsLeft()});
        content.detail =
            played.empty()
                ? tr("Try any defence.")
                : tr("After %1, try any defence.").arg(AnalysisText::move(played.back()));
    }
    return content;
}

} // namespace inarow
