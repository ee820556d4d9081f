#pragma once

#include "app/storage/game_opener.hpp"
#include "ui/files/collection.hpp"
#include "ui/files/notices.hpp"

#include <map>

class QMenu;
class QMimeData;

namespace inarow {

/// Every way for a game to come into the window.
class OpenActions : public QObject {
    Q_OBJECT

public:
    OpenActions(MainWindow& window, Autosave& autosave, Settings& settings, Notices& notices);

    QAction* const paste;

    GameOpener& opener() { return opener_; }
    Collection& collection() { return collection_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// What the window knew of the file of a game that was left, and that Undo may bring back.
    struct LeftGame {
        QString fileName;
        std::optional<GameSource> source;
    };

    void plugActions();

    void askForFile();
    void showLibrary();
    void listRecentFiles(QMenu& menu);
    void take(const QMimeData* data);
    void open(const GameSource& source);

    void choose(const GameSource& source, const formats::GameFile& file);
    void showChooser();
    void remember(const GameSource& source, Origin origin);
    void showFileName();
    void onLeavingGame();
    void onGameLoaded();

    MainWindow& window_;
    Autosave& autosave_;
    Settings& settings_;
    Notices& notices_;
    GameOpener opener_;
    QAction* otherGames_ = new QAction(tr("Another game of the last collect&ion…"), this);
    Collection collection_;
    /// Of the game on the board, unless it is from the library or from no file.
    QString fileName_;
    /// By GameController::gameNumber().
    std::map<int, LeftGame> leftGames_;
};

} // namespace inarow
