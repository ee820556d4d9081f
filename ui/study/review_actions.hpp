#pragma once

#include "ui/study/review_page.hpp"
#include "ui/widgets/main_window.hpp"

#include <QPointer>

namespace inarow {

class Puzzle;
class PuzzleArea;

/// The review's place in the window: its actions, and the graph, page and puzzles that they bring.
class ReviewActions : public QObject {
    Q_OBJECT

public:
    ReviewActions(MainWindow& window, GameController& controller, const Settings& settings,
                  review::Effort effort);

    const ReviewRunner& runner() const { return runner_; }

private:
    void review();
    ReviewPage::Actions makeActions();
    void lookDeeper(std::optional<int> step);
    void openAtTurningPoint();
    void showGrades();
    void showPage();
    void goTo(std::optional<int> step);
    void refresh();

    /// The first mistake from this step on that a person here could try again.
    std::optional<int> puzzleFrom(int step) const;
    std::optional<int> firstPuzzle() const;
    void tryAgain(std::optional<int> step);
    /// The step whose proved win explains the move that the page speaks of.
    std::optional<int> proofStep() const;
    void showWhy();
    PuzzleArea* showPuzzle(Puzzle* puzzle, int step, bool hasNext);

    MainWindow& window_;
    GameController& controller_;
    GameModel& model_;
    const Settings& settings_;
    ReviewRunner runner_;
    QAction* review_;
    ReviewPage::Actions actions_;
    QWidget* graph_ = nullptr;
    ReviewPage* page_ = nullptr;
    QPointer<QWidget> puzzle_;
    /// Where the view was when a review was asked for or loaded, for as long as it stays there.
    NodeId restingAt_ = NodeId::None;
    /// A deeper look at one move takes the view away only to a turning point other than this.
    std::optional<int> knownTurningPoint_;
    bool closed_ = false;
    bool shown_ = false;
};

} // namespace inarow
