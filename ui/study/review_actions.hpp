#pragma once

#include "ui/study/review_page.hpp"
#include "ui/widgets/main_window.hpp"

#include <QPointer>

namespace inarow {

/// The review's place in the window: its actions, and the graph, page and puzzles that they bring.
class ReviewActions : public QObject {
    Q_OBJECT

public:
    ReviewActions(MainWindow& window, GameController& controller, const Settings& settings,
                  review::Effort effort);

private:
    void review();
    void goTo(std::optional<int> step);
    void refresh();

    /// The first mistake from this step on that a person here could try again.
    std::optional<int> puzzleFrom(int step) const;
    std::optional<int> firstPuzzle() const;
    void tryAgain(std::optional<int> step);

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
    bool closed_ = false;
    bool shown_ = false;
};

} // namespace inarow
