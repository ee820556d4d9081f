#pragma once

#include "app/sound/sound.hpp"

#include <QProcess>

namespace inarow {

/// Plays through inarow-speaker. In a process of its own, the audio libraries cost the window no
/// time or memory, and a sound server that is missing or stuck can neither stall it nor complain.
class SpeakerProcess : public Speaker {
public:
    explicit SpeakerProcess(const QString& program);
    ~SpeakerProcess() override;

    void play(Sound sound) override;
    bool alive() const override { return process_.state() != QProcess::NotRunning; }

private:
    QProcess process_;
};

} // namespace inarow
