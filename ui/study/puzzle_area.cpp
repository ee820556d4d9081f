#include "ui/study/puzzle_area.hpp"

#include "app/analysis/analysis_text.hpp"
#include "app/model/phrases.hpp"
#include "ui/board/board_controls.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/board_navigator.hpp"

#include <QBoxLayout>

namespace inarow {

PuzzleArea::PuzzleArea(Puzzle* puzzle, QString title, bool hasNext, const Settings& settings,
                       QWidget* parent)
    : QWidget(parent), puzzle_(*puzzle), title_(std::move(title)), banner_(new Banner),
      board_(new BoardWidget(settings)),
      retry_(makeAction(this, "retry", tr("Try another"), [this] { puzzle_.retry(); })),
      answer_(makeAction(this, "showAnswer", tr("Show answer"), [this] { showAnswer(); })),
      back_(makeAction(this, "leavePuzzle", tr("Back"), [this] { emit finished(); },
                       {Qt::Key_Escape})) {
    puzzle->setParent(this);
    if (hasNext)
        next_ = makeAction(this, "nextPuzzle", tr("Next"), [this] { emit nextWanted(); });
    addAction(back_);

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
    layout->setContentsMargins(10, 4, 10, 10);
    layout->addWidget(banner_);
    layout->addWidget(board_, 1);
    refresh();
    board_->resetCamera();
}

void PuzzleArea::attempt(Move move) {
    if (puzzle_.state() == Puzzle::State::Refuted) {
        puzzle_.retry();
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
    puzzle_.retry();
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

void PuzzleArea::refresh() {
    const Position& position = puzzle_.position();
    board_->showPosition(position);
    board_->setGhost(puzzle_.state() == Puzzle::State::Asking ? position.toMove() : Colour::None);
    board_->setOverlay(BoardWidget::Layer::Remedy, {});
    board_->setOverlay(
        BoardWidget::Layer::Flaw,
        puzzle_.state() == Puzzle::State::Refuted
            ? AnalysisText::drawing(puzzle_.positionTried(), puzzle_.tried(), puzzle_.reason())
            : Overlay());
    banner_->display(compose(), board_->look());
}

Banner::Content PuzzleArea::compose() const {
    Banner::Content content{puzzle_.position().colourOf(puzzle_.seat())};
    const QString tried = AnalysisText::move(puzzle_.tried());
    switch (puzzle_.state()) {
    case Puzzle::State::Asking:
        content.headline = puzzle_.asksForWin() ? tr("Find the win") : tr("Find a better move");
        content.detail =
            puzzle_.underWay() ? tr("%1 is right. Play on to the end.").arg(tried) : title_;
        content.actions = {answer_};
        break;
    case Puzzle::State::Thinking:
        content.headline = tr("Thinking…");
        content.detail = title_;
        content.actions = {answer_};
        break;
    case Puzzle::State::Refuted:
        content.headline = tr("Not %1").arg(tried);
        content.detail = Phrases::sentence(puzzle_.reason().text);
        content.warning = true;
        content.actions = {retry_, answer_};
        break;
    case Puzzle::State::Solved:
        content.headline = tr("Solved");
        content.detail = puzzle_.asksForWin()
                             ? tr("That is the win.")
                             : tr("%1 is as good as the computer's move.").arg(tried);
        break;
    }
    if (next_ != nullptr && puzzle_.state() != Puzzle::State::Refuted)
        content.actions.append(next_);
    content.actions.append(back_);
    content.leading = content.actions.first() != answer_;
    return content;
}

} // namespace inarow
