#pragma once

#include "ui/study/puzzle_area.hpp"

#include <QPointer>
#include <QWidget>

class QBoxLayout;
class QScrollArea;

namespace inarow {

/// A page with a board, and a column of panels beside it.
class BoardPage : public QWidget {
    Q_OBJECT

public:
    BoardPage();

signals:
    void soundWanted(inarow::Sound sound);

protected:
    /// It takes over the puzzle.
    void showPuzzle(Puzzle* puzzle, const PuzzleArea::Practice& practice, const Settings& settings);
    /// Puts this in the board's place, and deletes what was there.
    void showArea(QWidget* area);
    /// Returns the new panel's layout.
    QBoxLayout& addPanel();

    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* columns_;
    QBoxLayout* panels_;
    QScrollArea* side_;
    QPointer<QWidget> area_;
};

} // namespace inarow
