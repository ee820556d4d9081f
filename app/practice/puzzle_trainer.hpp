#pragma once

#include "app/analysis/puzzle.hpp"
#include "app/practice/next_up.hpp"
#include "app/progress/progress.hpp"

#include <QPointer>

#include <memory>

namespace inarow {

/// Sets the current profile one puzzle after another, and enters how each went in its progress.
/// The first wrong try, hint or solution decides that.
class PuzzleTrainer : public QObject {
    Q_OBJECT

public:
    enum class Source { Daily, Rated, Mistakes };

    /// The effort is for judging tries at a mistake.
    PuzzleTrainer(Progress& progress, review::Effort effort, QObject* parent = nullptr);

    /// Null if the source has none. The filter is for rated puzzles.
    std::unique_ptr<Puzzle> next(Source source, const PuzzleFilter& filter = {});

    /// These are about the last puzzle, which is one or the other.
    const puzzles::Puzzle* task() const { return task_; }
    const std::optional<Mistake>& mistake() const { return mistake_; }
    /// What it did to the puzzle rating.
    int gain() const { return gain_; }
    bool solved() const { return solved_; }

signals:
    void changed();

private:
    enum class Result { Solved, Failed, Helped };

    std::unique_ptr<Puzzle> nextMistake(const std::optional<Mistake>& last);
    void follow(Puzzle::State state);
    void enter(Result result);

    Progress& progress_;
    review::Effort effort_;
    QStringList passedOver_;
    QPointer<const Puzzle> puzzle_;
    const puzzles::Puzzle* task_ = nullptr;
    std::optional<Mistake> mistake_;
    /// The day whose puzzle it is, if it is a daily one.
    QDate day_;
    bool entered_ = false;
    bool solved_ = false;
    int gain_ = 0;
};

} // namespace inarow
