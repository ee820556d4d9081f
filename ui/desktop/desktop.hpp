#pragma once

#include "app/language/translation.hpp"
#include "app/players/computer_player.hpp"
#include "app/storage/autosave.hpp"
#include "app/storage/stored_progress.hpp"
#include "app/storage/stored_settings.hpp"
#include "ui/desktop/language_choice.hpp"
#include "ui/desktop/launch.hpp"
#include "ui/widgets/focus_guide.hpp"
#include "ui/widgets/main_window.hpp"
#include "ui/widgets/theme.hpp"

namespace inarow {

/// The whole program behind one window: it makes the parts and wires them together.
class Desktop {
public:
    explicit Desktop(const Launch& launch, ThinkingTimes times = {});

    Settings& settings() { return settings_; }
    StoredProgress& progress() { return progress_; }
    ThemeFollower& theme() { return theme_; }
    GameController& controller() { return controller_; }
    Autosave& autosave() { return autosave_; }
    MainWindow& window() { return window_; }
    LanguageChoice& languageChoice() { return languageChoice_; }

private:
    SaveQueue saves_;
    StoredSettings settings_;
    StoredProgress progress_;
    Translation translation_{Language::chosen(settings_->language)};
    ThemeFollower theme_{settings_};
    FocusGuide focus_;
    GameModel model_;
    GameController controller_;
    Autosave autosave_;
    MainWindow window_{controller_, settings_};
    LanguageChoice languageChoice_{translation_.language(), window_, settings_, autosave_, saves_};
    std::unique_ptr<QObject> online_;
};

} // namespace inarow
