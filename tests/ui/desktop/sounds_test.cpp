#include "app/sound/game_sounds.hpp"
#include "app/sound/speaker_process.hpp"
#include "app/sound/waveform.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/table.hpp"
#include "tests/support/window.hpp"
#include "tests/ui/desktop/every_screen.hpp"

#include <QtEndian>

using namespace inarow;
using namespace inarow::test;
using namespace std::chrono_literals;

class SoundsTest : public QObject {
    Q_OBJECT

    struct FakeSpeaker : Speaker {
        explicit FakeSpeaker(QString& log) : letters(log) {}
        void play(Sound sound) override { letters += static_cast<char>(sound); }
        bool alive() const override { return !letters.contains('!'); }

        QString& letters;
    };

    struct Room : Table {
        explicit Room(Record record = {}) : Table(std::move(record)) {}
        QString heard() { return std::exchange(letters, {}); }

        QString letters;
        int speakersMade = 0;
        Settings settings;
        GameSounds sounds{controller, settings, [this] {
                              ++speakersMade;
                              return std::make_unique<FakeSpeaker>(letters);
                          }};
    };

private slots:
    void playIsHeard_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("sounds");
        QTest::newRow("moves") << "a1 b2"
                               << "mm";
        QTest::newRow("a refusal") << "a1 a1"
                                   << "m";
        QTest::newRow("a win") << "a1 b1 a2 b2 a3"
                               << "mmmmw";
        QTest::newRow("a draw") << "a1 b2 c3 b1 b3 a3 c1 c2 a2"
                                << "mmmmmmmmm";
    }
    void playIsHeard() {
        QFETCH(QString, moves);
        Room room;
        room.play(moves);
        QTEST(room.heard(), "sounds");
    }

    void theComputersMoveAndAResignationAreHeard() {
        Room room(againstComputer());
        room.play("a1");
        room.computer->answer("b2");
        room.controller.resign();
        QCOMPARE(room.heard(), "mmw");
    }

    void undoingLoadingAndLookingBackAreSilent() {
        Room room;
        room.play("a1 b1 a2 b2 a3");
        room.heard();
        room.controller.undo();
        room.controller.redo();
        room.model.viewIndex(0);
        room.model.viewIndex(5);
        room.controller.open(gameAfter({}, "a1 b1 a2 b2 a3"));
        room.controller.rematch();
        QCOMPARE(room.heard(), "");
    }

    void lowTimeSoundsOnceAndOnlyForAPerson() {
        Record record = againstComputer();
        record.clock = {TimeControl::Kind::Total, 40s};
        Room room(record);
        room.play("a1");
        room.wait(35s);
        room.computer->answer("b2");
        room.wait(29s);
        QCOMPARE(room.heard(), "mm");
        room.wait(1s);
        QCOMPARE(room.heard(), "t");
        room.wait(1s);
        room.play("a2");
        room.computer->answer("a3");
        room.wait(1s);
        QCOMPARE(room.heard(), "mm");
        room.controller.open(Game(room.controller.snapshot()));
        room.controller.setPaused(false);
        room.wait(1s);
        QCOMPARE(room.heard(), "");
    }

    void aClockForEachMoveWarnsOnEach() {
        Room room({.clock = {TimeControl::Kind::PerMove, 20s}});
        for (const char* const move : {"a1", "b1", "c1"}) {
            room.play(move);
            room.wait(16s);
        }
        QCOMPARE(room.heard(), "mtmtmt");
    }

    void nothingIsLoadedUntilASoundIsWanted() {
        Room room;
        room.settings.set(&Preferences::sounds, false);
        room.play("a1");
        QCOMPARE(room.speakersMade, 0);
        room.settings.set(&Preferences::sounds, true);
        QCOMPARE(room.speakersMade, 0);
        room.play("a2 a3");
        QCOMPARE(room.speakersMade, 1);
        QCOMPARE(room.heard(), "mm");
    }

#ifdef INAROW_SPEAKER
    void aKeyMutesTheWindow() {
        Screen screen("game", Theme::Light);
        QVERIFY(screen.settings()->sounds);
        pressKeys("Ctrl+Shift+M");
        QVERIFY(!screen.settings()->sounds);
    }
#endif

    void aSpeakerThatFoundNoDeviceIsTriedAgainInTheNextGame() {
        Room room;
        room.play("a1");
        room.controller.rematch();
        room.play("a1");
        QCOMPARE(room.speakersMade, 1);
        room.letters = "!";
        room.play("b1");
        QCOMPARE(room.speakersMade, 1);
        room.controller.rematch();
        room.play("a1");
        QCOMPARE(room.speakersMade, 2);
    }

    void eachSoundIsQuietAndShortAndEndsWithoutAClick() {
        for (const Sound sound : {Sound::Move, Sound::Win, Sound::LowTime}) {
            const std::vector<std::int16_t> samples = waveformOf(sound);
            const int peak = std::ranges::max(samples);
            QVERIFY(peak > 32768 / 20 && peak < 32768 / 4);
            QVERIFY(std::ssize(samples) < 2 * samplesPerSecond);
            QCOMPARE(samples.front(), 0);
            QCOMPARE(samples.back(), 0);
        }
    }

    void aWaveFileDescribesItsSamples() {
        const QByteArray file = waveFileOf(Sound::Win);
        const std::vector<std::int16_t> samples = paddedWaveformOf(Sound::Win);
        QCOMPARE(file.first(4) + file.sliced(8, 8) + file.sliced(36, 4), "RIFFWAVEfmt data");
        QCOMPARE(qFromLittleEndian<qint32>(file.data() + 4), file.size() - 8);
        QCOMPARE(file.sliced(16, 20).toHex(), "100000000100010080bb00000077010002001000");
        QCOMPARE(qFromLittleEndian<qint32>(file.data() + 40), file.size() - 44);
        std::vector<std::int16_t> stored((file.size() - 44) / 2);
        qFromLittleEndian<qint16>(file.data() + 44, std::ssize(stored), stored.data());
        QVERIFY(stored == samples);
    }

    void withNothingToPlayOnNothingIsSaid_data() {
        QTest::addColumn<QString>("program");
        QTest::newRow("no program") << "no-such-program";
#if defined(INAROW_SPEAKER) && defined(Q_OS_LINUX)
        QTest::newRow("no sound server") << INAROW_SPEAKER;
#endif
    }
    void withNothingToPlayOnNothingIsSaid() {
        QFETCH(QString, program);
        QTest::failOnWarning(QRegularExpression("."));
        const Scratch scratch;
        qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(scratch.path("absent")));
        SpeakerProcess speaker(program);
        speaker.play(Sound::Move);
        QTRY_VERIFY_WITH_TIMEOUT(!speaker.alive(), 60'000);
        speaker.play(Sound::Win);
    }
};

INAROW_TEST(SoundsTest)
#include "sounds_test.moc"
