#pragma once

#include "app/analysis/review_runner.hpp"
#include "ui/board/board_widget.hpp"

#include <QScrollArea>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace inarow {

class LineLabel;
class ReviewSummary;
class WorkingBar;

/// The verdict on the move on view, and the summary of the game. So that a mistake can be tried
/// again, its reason and the better move are told and drawn only while the answer is asked for.
class ReviewPage : public QScrollArea {
    Q_OBJECT

public:
    struct Actions {
        QAction* previous;
        QAction* next;
        QAction* tryAgain;
        QAction* showAnswer;
        QAction* showWhy;
        QAction* lookDeeper;
        QAction* reviewDeeper;
        QAction* close;
    };

    ReviewPage(ReviewRunner& runner, GameModel& model, const Settings& settings, BoardWidget& board,
               const Actions& actions, QWidget* parent = nullptr);

    /// The step that the page speaks of: the one on view, unless the board shows the better move.
    int step() const;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeProgress();
    QLayout* makeSteering(const Actions& actions);
    void showSummary();
    void showVerdict();
    void showMistake(int index);
    void showAnswer(int index);
    QLayout* makeRow(std::initializer_list<QWidget*> buttons);
    void fitRows();
    void clearBoard();
    void turn();
    review::Line betterLine(int index) const;
    void addLine();

    ReviewRunner& runner_;
    GameModel& model_;
    BoardWidget& board_;
    WorkingBar* bar_;
    QWidget* progress_;
    LineLabel* heading_;
    QLabel* verdict_;
    QPushButton* turn_;
    QPushButton* addLine_;
    QAction* answerWanted_;
    QPushButton* answer_;
    QPushButton* why_;
    ReviewSummary* summary_;
    QList<QBoxLayout*> rows_;
    /// The mistake in whose place the better move is drawn.
    NodeId replaced_ = NodeId::None;
};

} // namespace inarow
