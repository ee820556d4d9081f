#include "app/sound/speaker_process.hpp"

namespace inarow {

SpeakerProcess::SpeakerProcess(const QString& program) {
    process_.setStandardOutputFile(QProcess::nullDevice());
    process_.setStandardErrorFile(QProcess::nullDevice());
    if (!program.isEmpty())
        process_.start(program, {}, QIODevice::WriteOnly);
}

SpeakerProcess::~SpeakerProcess() {
    process_.kill();
    process_.waitForFinished();
}

void SpeakerProcess::play(Sound sound) {
    // A sound that has to queue would come too late to mean anything.
    if (alive() && process_.bytesToWrite() == 0)
        process_.putChar(static_cast<char>(sound));
}

} // namespace inarow
