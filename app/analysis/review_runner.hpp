#pragma once

#include "app/platform/background_job.hpp"
#include "app/model/game_controller.hpp"
#include "engine/review/reason.hpp"

namespace inarow {

/// The review of the open game: it runs in the background, and is kept in the record's notes.
class ReviewRunner : public QObject {
    Q_OBJECT

public:
    ReviewRunner(GameController& controller, review::Effort effort, QObject* parent = nullptr);

    const review::Effort& effort() const { return effort_; }

    bool canStart() const;
    /// The moves of an online game are not this window's to add to.
    bool canAddLines() const { return controller_.permissions().editHistory; }
    /// Reviews the line on view, without any moves that were undone.
    void start();
    /// Keeps what has been found so far.
    void cancel();
    /// Whether start() would only repeat what is known.
    bool isComplete() const;

    bool running() const { return running_; }
    /// The moves that the running review has graded, out of nodes().size() - 1.
    int progress() const { return progress_; }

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

    /// These ask about a blamed step.
    Position positionBefore(int step) const;
    review::Reason reasonFor(int step) const;

signals:
    void changed();
    /// The review has stopped short, as if cancelled.
    void failed(const QString& reason);

private:
    using News = std::vector<std::pair<int, review::Step>>;

    int lastIndexToReview() const;
    int forkStep() const;
    void learn(const News& news, bool graded);
    void store();
    void forget();
    void restore();

    GameController& controller_;
    GameModel& model_;
    review::Effort effort_;
    BackgroundJob job_;
    std::vector<NodeId> nodes_;
    review::Review steps_;
    int firstKnown_ = 0;
    int progress_ = 0;
    bool running_ = false;
};

} // namespace inarow
