#include "app/sound/game_sounds.hpp"

namespace inarow {

GameSounds::GameSounds(const GameController& controller, const Settings& settings,
                       SpeakerFactory makeSpeaker, QObject* parent)
    : QObject(parent), settings_(settings), makeSpeaker_(std::move(makeSpeaker)) {
    connect(&controller.model(), &GameModel::moveMade, this, [this, &controller](const Ply& ply) {
        if (controller.model().live().outcome().won())
            play(Sound::Win);
        else if (ply.move.isNumbered())
            play(Sound::Move);
    });
    connect(&controller.model(), &GameModel::moveTried, this, [this](const Ply& ply) {
        if (ply.move.isNumbered())
            play(Sound::Move);
    });
    connect(&controller.clock(), &GameClock::ranLow, this, [this, &controller](Seat seat) {
        if (controller.isHuman(seat))
            play(Sound::LowTime);
    });
    // Headphones may have been plugged in since.
    connect(&controller.model(), &GameModel::gameLoaded, this, [this] {
        if (speaker_ && !speaker_->alive())
            speaker_.reset();
    });
    connect(&settings, &Settings::changed, this, [this] {
        if (!settings_->sounds)
            speaker_.reset();
    });
}

void GameSounds::play(Sound sound) {
    if (!settings_->sounds)
        return;
    if (!speaker_)
        speaker_ = makeSpeaker_();
    speaker_->play(sound);
}

} // namespace inarow
