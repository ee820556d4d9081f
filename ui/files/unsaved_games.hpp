#pragma once

#include "app/platform/background_job.hpp"
#include "ui/files/game_saver.hpp"

namespace inarow {

/// Asks before a game that could not be saved is left or the window closes on it, and offers
/// another place.
class UnsavedGames : public QObject, public LeaveGuard::Saving {
    Q_OBJECT

public:
    UnsavedGames(MainWindow& window, Autosave& autosave, const SaveQueue& saves, GameSaver& saver);

    void beforeLeaving(const LeaveGuard::Step& leave) override;
    bool mayQuit() override;

private:
    void quitOrAsk();
    void quit();
    void ask(const QString& consequence, const QString& consent,
             const std::vector<Autosave::Snapshot>& games, const LeaveGuard::Step& go);
    void saveEach(std::vector<Autosave::Snapshot> games, const LeaveGuard::Step& then);

    MainWindow& window_;
    Autosave& autosave_;
    const SaveQueue& saves_;
    GameSaver& saver_;
    BackgroundJob saving_;
    bool quitting_ = false;
};

} // namespace inarow
