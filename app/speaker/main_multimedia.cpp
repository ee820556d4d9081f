// inarow-speaker plays a sound for each letter on its standard input. It ends with that input, or
// at once if there is no audio device.

#include "app/sound/waveform.hpp"

#include <QAudioSink>
#include <QBuffer>
#include <QCoreApplication>
#include <QMediaDevices>

#include <cstdio>
#include <thread>

namespace {

void play(inarow::Sound sound) {
    QAudioFormat format;
    format.setSampleRate(inarow::samplesPerSecond);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);

    const std::vector<std::int16_t> samples = inarow::paddedWaveformOf(sound);

    // A stream for each sound lets them overlap, and lets the device sleep between moves.
    auto* const sink = new QAudioSink(format, QCoreApplication::instance());
    auto* const source = new QBuffer(sink);
    source->setData(reinterpret_cast<const char*>(samples.data()),
                    static_cast<int>(samples.size() * sizeof samples[0]));
    source->open(QIODevice::ReadOnly);
    QObject::connect(sink, &QAudioSink::stateChanged, sink, [sink, source](QAudio::State state) {
        if (state == QAudio::StoppedState || (state == QAudio::IdleState && source->atEnd()))
            sink->deleteLater();
    });
    sink->start(source);
    if (sink->state() == QAudio::StoppedState)
        sink->deleteLater();
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication application(argc, argv);
    if (QMediaDevices::defaultAudioOutput().isNull())
        return 0;

    const std::jthread reader([&application] {
        for (int letter = std::getchar(); letter != EOF; letter = std::getchar()) {
            QMetaObject::invokeMethod(&application, [letter] {
                constexpr int mostAtOnce = 4;
                if (qApp->findChildren<QAudioSink*>().size() < mostAtOnce)
                    play(static_cast<inarow::Sound>(letter));
            });
        }
        QMetaObject::invokeMethod(&application, &QCoreApplication::quit);
    });
    return QCoreApplication::exec();
}
