#pragma once

#include "ui/board/board_widget.hpp"
#include "ui/widgets/game_actions.hpp"

#include <QPointer>

namespace inarow {

class BoardNavigator;
class ReplayBar;
class StatusBanner;

/// The banner, the board and the replay bar, bound to a controller.
class PlayArea : public QWidget {
    Q_OBJECT

public:
    PlayArea(GameController& controller, Settings& settings, const GameActions& actions,
             QWidget* parent = nullptr);

    BoardWidget& board() const { return *board_; }
    StatusBanner& banner() const { return *banner_; }
    BoardNavigator& navigator() const { return *navigator_; }
    ReplayBar& replayBar() const { return *replayBar_; }

    /// Says something in the banner and shows it on the board, until the position changes.
    void remark(const QString& text, const Overlay& overlay = {});
    void warn(const QString& text, Overlay overlay = {});
    /// Puts a widget between the board and the replay bar, with up to an eighth of their room.
    void addBelowBoard(QWidget* widget);

private:
    void playAt(Cell cell);
    void showPosition();
    void showElimination(Cell last);
    void showNotes();
    void showWin();
    void explainRefusal(Move move, Refusal refusal);
    void explainAim();
    Overlay foulOverlay(Cell cell) const;

    GameController& controller_;
    const Settings& settings_;
    StatusBanner* banner_;
    BoardWidget* board_;
    BoardNavigator* navigator_;
    ReplayBar* replayBar_;
    bool explainingAim_ = false;
    bool justWon_ = false;
    QPointer<QWidget> winMoment_;
};

} // namespace inarow
