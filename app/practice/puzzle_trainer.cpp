#include "app/practice/puzzle_trainer.hpp"

#include "app/practice/mistakes.hpp"
#include "engine/puzzles/collection.hpp"

#include <algorithm>
#include <utility>

namespace inarow {

PuzzleTrainer::PuzzleTrainer(Progress& progress, review::Effort effort, QObject* parent)
    : QObject(parent), progress_(progress),
      effort_(std::move(effort)), passedOver_{
                                      QString::fromStdString(dailyPuzzleOf(progress.today()).id)} {}

std::unique_ptr<Puzzle> PuzzleTrainer::next(Source source, const PuzzleFilter& filter) {
    if (puzzle_) // Its verdict may still be on the way.
        puzzle_->disconnect(this);
    const std::optional<Mistake> last = std::exchange(mistake_, {});
    if (const puzzles::Puzzle* const task = std::exchange(task_, nullptr))
        passedOver_ << QString::fromStdString(task->id);
    day_ = source == Source::Daily ? progress_.today() : QDate();
    entered_ = solved_ = false;
    gain_ = 0;

    std::unique_ptr<Puzzle> puzzle;
    if (source == Source::Mistakes)
        puzzle = nextMistake(last);
    else if (source == Source::Daily)
        task_ = &dailyPuzzleOf(day_);
    else
        task_ = nextPuzzle(puzzles::collection(), progress_.current(), filter, passedOver_);
    if (task_ != nullptr)
        puzzle = std::make_unique<Puzzle>(*task_);
    puzzle_ = puzzle.get();
    if (const Puzzle* const made = puzzle_) {
        connect(made, &Puzzle::changed, this, [this, made] { follow(made->state()); });
        connect(made, &Puzzle::hintTaken, this, [this] { enter(Result::Helped); });
    }
    return puzzle;
}

// One that was skipped is still due, and the others come before it.
std::unique_ptr<Puzzle> PuzzleTrainer::nextMistake(const std::optional<Mistake>& last) {
    QList<Mistake> due = progress_.current().dueMistakes(progress_.today());
    const auto skipped = std::find_if(due.begin(), due.end(), [&](const Mistake& each) {
        return last && each.samePosition(*last);
    });
    if (skipped != due.end())
        std::rotate(due.begin(), skipped + 1, due.end());
    for (const Mistake& each : std::as_const(due)) {
        if (std::unique_ptr<Puzzle> puzzle = puzzleOf(each, effort_)) {
            mistake_ = each;
            return puzzle;
        }
    }
    return nullptr;
}

void PuzzleTrainer::follow(Puzzle::State state) {
    if (state == Puzzle::State::Refuted)
        enter(Result::Failed);
    if (state != Puzzle::State::Solved || std::exchange(solved_, true))
        return;
    enter(Result::Solved);
    if (day_.isValid())
        progress_.noteDailyPuzzle(day_);
    emit changed();
}

void PuzzleTrainer::enter(Result result) {
    if (std::exchange(entered_, true))
        return;
    const int before = progress_.current().puzzleRating.rounded();
    if (mistake_)
        progress_.noteMistakeTried(*mistake_, result == Result::Solved);
    else if (result == Result::Helped)
        progress_.notePuzzleHelped(QString::fromStdString(task_->id));
    else
        progress_.notePuzzle(QString::fromStdString(task_->id), levelRating(task_->level),
                             result == Result::Solved);
    gain_ = progress_.current().puzzleRating.rounded() - before;
    emit changed();
}

} // namespace inarow
