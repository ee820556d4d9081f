#pragma once

#include "app/language/language.hpp"
#include "app/platform/background_job.hpp"
#include "app/storage/autosave.hpp"
#include "ui/widgets/main_window.hpp"

#include <QCoreApplication>

namespace inarow {

class Notice;

/// The menu of languages. A window is worded as it is made, so a choice takes effect by making it
/// again. Where that would disturb the game, a notice says that the choice waits for the next run.
class LanguageChoice : public QObject {
    Q_DECLARE_TR_FUNCTIONS(inarow::LanguageChoice)

public:
    LanguageChoice(const Language& current, MainWindow& window, Settings& settings,
                   Autosave& autosave, const SaveQueue& saves);

    /// Is called, once the game and the choice are on disk, to have the window made again.
    std::function<void()> reopen;

private:
    void fill(QMenu& menu);
    void choose(const QString& code);
    void takeEffect();

    const Language& current_;
    MainWindow& window_;
    Settings& settings_;
    Autosave& autosave_;
    const SaveQueue& saves_;
    BackgroundJob saving_;
    Notice* notice_ = nullptr;
};

} // namespace inarow
