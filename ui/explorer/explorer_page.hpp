#pragma once

#include "app/database/explorer.hpp"
#include "app/model/game_controller.hpp"
#include "app/platform/background_job.hpp"
#include "ui/board/board_widget.hpp"

class QFileSystemWatcher;
class QLabel;
class QPushButton;

namespace inarow {

class FilterForm;
class FoundGames;
class PlayedMoves;

/// What was played in the position on view, in lists and on the board. It reads only while shown.
class ExplorerPage : public QWidget {
    Q_OBJECT

public:
    ExplorerPage(const QString& database, const GameLibrary& library, GameController& controller,
                 BoardWidget& board, QWidget* parent = nullptr);

    void lookUp();

signals:
    /// A move, and those that are symmetrical to it.
    void moveChosen(const std::vector<inarow::Move>& twins);
    /// A game to open, and the place in it to put on view.
    void gameChosen(const inarow::Record& record, inarow::NodeId node);
    void fileChosen(const QString& path, int place);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void followLibrary();
    /// The position or the filter has changed, so what is in the lists is out of date.
    void startAfresh();
    void receive(const database::Exploration& found,
                 const std::shared_ptr<const database::Contents>& contents);
    QString status(bool boardHasGames) const;
    void draw();
    void openGame(int row);

    static constexpr int gamesAtATime = 100;

    GameLibrary library_;
    GameController& controller_;
    BoardWidget& board_;
    std::shared_ptr<database::Explorer> explorer_;
    FilterForm* form_;
    QLabel* status_;
    QPushButton* otherBoard_;
    PlayedMoves* moves_;
    FoundGames* games_;
    QFileSystemWatcher* watcher_ = nullptr;
    BackgroundJob lookingUp_;
    BackgroundJob fetching_;

    database::Exploration found_;
    bool outOfDate_ = true;
    int mostGames_ = gamesAtATime;
    /// The board that has most games.
    GameSpec usualSpec_;
};

} // namespace inarow
