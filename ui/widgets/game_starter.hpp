#pragma once

#include "app/model/game_controller.hpp"
#include "app/model/settings.hpp"

#include <QAction>

class QMenu;

namespace inarow {

class LeaveGuard;
class Progress;

/// The ways to begin a game: the dialog, a preset, or the same game against the computer.
class GameStarter : public QObject {
    Q_OBJECT

public:
    GameStarter(GameController& controller, Settings& settings, const LeaveGuard& guard,
                QWidget* window);

    QAction* const newGame;
    QAction* const playComputer;
    /// Starts a preset with the people at the table, or opens the dialog.
    QMenu* const quickMenu;

    /// From now on the current profile takes a seat in each new game.
    void useProfilesOf(Progress& progress) { progress_ = &progress; }
    /// The names that a seat can be given, as Family::chosenNames().
    QStringList profiles() const;

    /// The current profile against the character of this level, on the side that the settings say.
    void playCharacter(const GameSpec& spec, int level);
    /// Shows the current profile's progress in this game, with the characters to pick from. There
    /// must be profiles.
    void openLadder(const GameSpec& spec);
    /// The current profile against people at this window.
    void playFriend(const GameSpec& spec);

    /// The same game and players, from a position that was set up.
    Record recordFrom(const Setup& setup) const;
    /// Starts a game against the computer, with the moves up to the one on view.
    void playFromView();

private:
    void openDialog();
    void start(const GameChoices& choices);
    void begin(GameChoices choices);
    /// The choices with the current profile seated, on the side that the settings say.
    GameChoices prepared(GameChoices choices) const;
    void startPreset(const GameSpec& spec);
    void startAgainstComputer();

    GameController& controller_;
    Settings& settings_;
    const LeaveGuard& guard_;
    QWidget* window_;
    Progress* progress_ = nullptr;
};

} // namespace inarow
