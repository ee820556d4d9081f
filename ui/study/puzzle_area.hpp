#pragma once

#include "app/analysis/puzzle.hpp"
#include "app/sound/sound.hpp"
#include "ui/board/board_widget.hpp"
#include "ui/widgets/banner.hpp"

#include <QPointer>
#include <QTimer>

namespace inarow {

/// A puzzle on a board of its own, in place of the game.
class PuzzleArea : public QWidget {
    Q_OBJECT

public:
    /// For a puzzle that stands on its own. With no review to go back to, it gives hints in steps,
    /// and shows a wrong try its refutation at once.
    struct Practice {
        /// Such as "Win in 3".
        QString task;
        /// Offered once the puzzle is solved.
        QAction* next;
    };

    PuzzleArea(Puzzle* puzzle, const Practice& practice, const Settings& settings,
               QWidget* parent = nullptr);
    /// It takes over the puzzle. The title says which move of the game it is about.
    PuzzleArea(Puzzle* puzzle, QString title, bool hasNext, const Settings& settings,
               QWidget* parent = nullptr);

signals:
    void nextWanted();
    void finished();
    void soundWanted(inarow::Sound sound);

private:
    PuzzleArea(Puzzle* puzzle, const Settings& settings, QWidget* parent);

    void attempt(Move move);
    void refresh();
    void showSolved(bool solved);
    bool advance();
    void catchUp();
    void showHint();
    void warn(const QString& text);
    void showAnswer();
    void showReason();
    void step(int offset);
    Overlay drawing() const;
    QString refutation() const;
    Banner::Content compose() const;
    Banner::Content composeDefence() const;
    Banner::Content composePractice() const;
    QString praise() const;

    Puzzle& puzzle_;
    const Settings& settings_;
    QString title_;
    std::optional<Practice> practice_;
    /// It lags behind the puzzle's while a reply is played, a stone at a time.
    Position shown_;
    QTimer pace_;
    std::size_t hintsGiven_ = 0;
    bool shownSolved_ = false;
    QPointer<QWidget> winMoment_;
    Banner* banner_;
    BoardWidget* board_;
    QAction* retry_;
    QAction* answer_;
    QAction* hint_;
    QAction* why_;
    QAction* stepBack_;
    QAction* stepOn_;
    QAction* next_ = nullptr;
    QAction* back_;
};

} // namespace inarow
