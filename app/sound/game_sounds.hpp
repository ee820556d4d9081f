#pragma once

#include "app/model/game_controller.hpp"
#include "app/model/settings.hpp"
#include "app/sound/sound.hpp"

namespace inarow {

/// Sounds what happens in play. Undoing, loading and looking back are silent.
class GameSounds : public QObject {
public:
    using SpeakerFactory = std::function<std::unique_ptr<Speaker>()>;

    /// The speaker is made for the first sound, and let go on muting.
    GameSounds(const GameController& controller, const Settings& settings,
               SpeakerFactory makeSpeaker, QObject* parent = nullptr);

    /// Unless the sounds are off.
    void play(Sound sound);

private:
    const Settings& settings_;
    SpeakerFactory makeSpeaker_;
    std::unique_ptr<Speaker> speaker_;
};

} // namespace inarow
