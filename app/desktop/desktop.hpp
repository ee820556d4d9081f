#pragma once

#include "autosave.hpp"
#include "computer_player.hpp"
#include "launch.hpp"
#include "main_window.hpp"
#include "stored_settings.hpp"
#include "theme.hpp"

namespace inarow {

/// The whole program behind one window: it makes the parts and wires them together.
class Desktop {
public:
    explicit Desktop(const Launch& launch, Pace pace = {});

    Settings& settings() { return settings_; }
    ThemeFollower& theme() { return theme_; }
    Match& match() { return match_; }
    Autosave& autosave() { return autosave_; }
    MainWindow& window() { return window_; }

private:
    SaveQueue saves_;
    StoredSettings settings_;
    ThemeFollower theme_{settings_};
    GameModel model_;
    Match match_;
    Autosave autosave_;
    MainWindow window_{match_, settings_};
    std::unique_ptr<QObject> online_;
};

} // namespace inarow
