#pragma once

#include "app/platform/background_job.hpp"
#include "ui/files/notices.hpp"

namespace inarow {

namespace formats {
class Merger;
}

/// Merges files into the open tree. A game that was played here stays as it is, and the tree is
/// then a copy of it.
class MergeActions : public QObject {
    Q_OBJECT

public:
    MergeActions(MainWindow& window, GameController& controller, const Settings& settings,
                 Notices& notices);

private:
    void askForFiles();
    void start(const QStringList& paths);
    void stop();
    void apply(const Game& game);
    void report(const formats::Merger& merger);

    MainWindow& window_;
    GameController& controller_;
    const Settings& settings_;
    Notices& notices_;
    QAction* cancel_;
    /// Empty unless they are being merged.
    QStringList paths_;
    BackgroundJob job_;
};

} // namespace inarow
