#pragma once

#include "app/model/game_controller.hpp"
#include "app/model/settings.hpp"
#include "app/platform/background_job.hpp"
#include "engine/review/reason.hpp"

namespace inarow {

/// The review of the open game: it runs in the background, and is kept in the record's notes.
class ReviewRunner : public QObject {
    Q_OBJECT

public:
    ReviewRunner(GameController& controller, review::Effort effort, QObject* parent = nullptr);

    const review::Effort& effort() const { return effort_; }
    /// An added engine to make the next review, or deeper look, in the computer's place; or none.
    void setEngine(std::optional<EngineEntry> entry) { entry_ = std::move(entry); }

    bool canStart() const;
    /// The moves of an online game are not this window's to add to.
    bool canAddLines() const { return controller_.permissions().editHistory; }
    /// Reviews the line on view, without any moves that were undone.
    void start();
    /// Whether there is a whole review, and nothing is running.
    bool canLookDeeper() const;
    /// Spends ten times as much on one step, or else on them all. The review changes only when
    /// that is done, since half of one look and half of another need not agree.
    void lookDeeper(std::optional<int> step = {});
    /// Keeps what a first look has found so far.
    void cancel();
    /// Whether start() would only repeat what is known.
    bool isComplete() const;

    bool running() const { return running_; }
    /// The moves that the running review has graded, out of total().
    int progress() const { return progress_; }
    /// It is 0 for a look at one step, which cannot tell how far back it will have to go.
    int total() const { return total_; }

    /// The line under review, from the root, with a step for each node. Empty if there is none.
    const std::vector<NodeId>& nodes() const { return nodes_; }
    const review::Review& steps() const { return steps_; }
    /// Nothing is known yet of the steps before this one.
    int firstKnown() const { return firstKnown_; }

    /// The step of the position on view, or -1.
    int viewedStep() const;
    /// The nearest blamed step after or before the view.
    std::optional<int> nextMistake() const;
    std::optional<int> previousMistake() const;

    /// The grade of a move of the line on view.
    std::optional<review::Grade> gradeAt(int index) const;

    /// These ask about a blamed step.
    Position positionBefore(int step) const;
    review::Reason reasonFor(int step) const;

signals:
    void changed();
    /// It has run to its end.
    void finished();
    /// The review has stopped short, as if cancelled.
    void failed(const QString& reason);
    /// The computer has begun in the added engine's place.
    void stoodIn(const QString& reason);

private:
    using News = std::vector<std::pair<int, review::Step>>;

    std::optional<EngineEntry> fitEngine() const;
    void run(BackgroundJob::Work work);
    void loseEngine(const QString& reason);
    int lastIndexToReview() const;
    int forkStep() const;
    bool isGraded() const;
    void advance(int index);
    void finish(review::Review steps);
    void learn(const News& news, bool graded);
    void store();
    void forget();
    void restore();

    GameController& controller_;
    GameModel& model_;
    review::Effort effort_;
    std::optional<EngineEntry> entry_;
    BackgroundJob job_;
    std::vector<NodeId> nodes_;
    review::Review steps_;
    int firstKnown_ = 0;
    int progress_ = 0;
    int total_ = 0;
    bool running_ = false;
};

} // namespace inarow
