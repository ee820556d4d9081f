#pragma once

#include "app/model/game_model.hpp"
#include "app/model/presets.hpp"
#include "app/model/settings.hpp"
#include "app/progress/progress.hpp"
#include "ui/learn/card_page.hpp"

namespace inarow {

class Card;
class GameStarter;
class GameTile;

/// What to do next: the open game, today's puzzle, a lesson or an opponent; and every game.
class HomePage : public CardPage {
    Q_OBJECT

public:
    HomePage(const GameModel& model, GameStarter& starter, const Progress& progress,
             const Settings& settings);

signals:
    void gameWanted();
    void puzzleWanted();
    void lessonWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addGames(GameStarter& starter);
    void addPreset(const Preset& preset, GameStarter& starter);
    void refresh();
    void describeGame();
    void describePuzzle();
    void describeLesson();
    void describeOpponent();
    /// The game in which an opponent is suggested.
    GameSpec ladderGame() const;

    const GameModel& model_;
    const Progress& progress_;
    const Settings& settings_;
    Card* game_;
    Card* puzzle_;
    Card* lesson_;
    Card* opponent_;
    QList<GameTile*> tiles_;
};

} // namespace inarow
