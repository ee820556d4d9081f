#pragma once

#include "app/analysis/puzzle.hpp"
#include "ui/board/board_widget.hpp"
#include "ui/widgets/banner.hpp"

namespace inarow {

/// A puzzle on a board of its own, in place of the game.
class PuzzleArea : public QWidget {
    Q_OBJECT

public:
    /// It takes over the puzzle. The title says which move of the game it is about.
    PuzzleArea(Puzzle* puzzle, QString title, bool hasNext, const Settings& settings,
               QWidget* parent = nullptr);

signals:
    void nextWanted();
    void finished();

private:
    void attempt(Move move);
    void refresh();
    void warn(const QString& text);
    void showAnswer();
    void showReason();
    void step(int offset);
    Overlay drawing() const;
    QString refutation() const;
    Banner::Content compose() const;
    Banner::Content composeDefence() const;

    Puzzle& puzzle_;
    QString title_;
    Banner* banner_;
    BoardWidget* board_;
    QAction* retry_;
    QAction* answer_;
    QAction* why_;
    QAction* stepBack_;
    QAction* stepOn_;
    QAction* next_ = nullptr;
    QAction* back_;
};

} // namespace inarow
