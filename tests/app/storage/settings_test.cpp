#include "app/storage/preferences_json.hpp"
#include "app/storage/stored_settings.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suites.hpp"

#include <QJsonDocument>

using namespace inarow;

class SettingsTest : public QObject {
    Q_OBJECT

    /// One run of the program. All is written when it ends.
    struct Run {
        explicit Run(const test::Scratch& disk) : settings(disk.path("config"), queue) {}

        SaveQueue queue;
        StoredSettings settings;
    };

    static constexpr auto file = "config/settings.json";

    static Preferences sample() {
        Preferences all;
        all.theme = Theme::Dark;
        all.boardStyle = BoardStyle::Stones;
        all.coordinates = all.animations = false;
        all.moveNumbers = all.confirmClicks = all.showThreats = true;
        all.replayStep = Milliseconds(200);
        all.computerLevel = 5;
        all.lastChoices = {{19, 17, 5, 2, WinCondition::CaroOverline, {}, 1, Opening::LongPro},
                           {Participant{"Åsa"}, Participant{"Pebble", engineLevel}},
                           {TimeControl::Kind::Total, Milliseconds(300'000), Milliseconds(2000)}};
        all.engines = {{"Pebble", "engines/pbrain-pebble"}};
        all.recentFiles = QStringList{"games/first.sgf", "games/second.psq"};
        all.windowGeometry = QByteArray::fromHex("000102");
        return all;
    }

private slots:
    void theFirstVersionsFileStillReads() {
        const JsonFile first =
            JsonFile::read(INAROW_SOURCE_DIR "/tests/app/storage/samples/settings-1.json");
        QVERIFY(preferencesFromJson(first.object) == sample());
    }

    void whatVersion1WroteIsKeptWhole() {
        const JsonFile stored =
            JsonFile::read(INAROW_SOURCE_DIR "/tests/fixtures/home-v1/settings.json");
        const QJsonObject again = preferencesToJson(preferencesFromJson(stored.object));
        QCOMPARE(stored.object["theme"].toString(), "dark");
        for (const QString& key : stored.object.keys())
            QVERIFY2(key == "version" || again[key] == stored.object[key], qPrintable(key));
    }

    void everythingSurvivesARoundTrip() {
        QVERIFY(preferencesFromJson(preferencesToJson(sample())) == sample());
        QCOMPARE(preferencesFromJson(preferencesToJson({.analysisLines = 10})).analysisLines, 10);
        const Preferences analysing{.analyst = "oak", .engines = {{"oak", "pbrain-oak", 4, 512}}};
        QVERIFY(preferencesFromJson(preferencesToJson(analysing)) == analysing);
        QVERIFY(preferencesFromJson(preferencesToJson({})) == Preferences());
    }

    void aBadValueCostsOnlyItself_data() {
        QTest::addColumn<int>("unused");
        for (const char* const field :
             {R"("theme": "sepia")", R"("theme": 2)", R"("boardStyle": [])",
              R"("coordinates": "no")", R"("replayStep": 0)", R"("replayStep": 1e30)",
              R"("computerLevel": 9)", R"("computerLevel": 2.5)", R"("lastChoices": 7)",
              R"("lastChoices": {"rules": {"width": 1001}})",
              R"("lastChoices": {"rules": {"k": 4}})",
              R"("lastChoices": {"seats": [{"level": 99}, 3]})",
              R"("lastChoices": {"clock": {"kind": "total", "time": -5}})",
              R"("engines": [{"name": "x"}, null])", R"("recentFiles": [1, {}])"})
            QTest::newRow(field) << 0;
    }
    void aBadValueCostsOnlyItself() {
        const test::Scratch disk;
        disk.write(file, QByteArray(R"({"moveNumbers": true, )") + QTest::currentDataTag() + '}');
        Preferences expected;
        expected.moveNumbers = true;
        QVERIFY(*Run(disk).settings == expected);
    }

    void muteIsRemembered() {
        const test::Scratch disk;
        Run(disk).settings.set(&Preferences::sounds, false);
        QVERIFY(!Run(disk).settings->sounds);
    }

    void aChangeIsThereNextTime() {
        const test::Scratch disk;
        Run(disk).settings.set(&Preferences::lastChoices, sample().lastChoices);
        const Run next(disk);
        QVERIFY(next.settings->lastChoices == sample().lastChoices);
        QCOMPARE(next.settings.remark(), "");
    }

    void twoWindowsKeepEachOthersChangesAndUnknownKeys() {
        const test::Scratch disk;
        disk.write(file, "\xEF\xBB\xBF{\"version\": 1, \"later\": 42}");
        {
            Run one(disk);
            Run other(disk);
            one.settings.set(&Preferences::theme, Theme::Dark);
            one.queue.drained().wait();
            other.settings.set(&Preferences::computerLevel, 7);
        }
        const Run next(disk);
        QCOMPARE(next.settings->theme, Theme::Dark);
        QCOMPARE(next.settings->computerLevel, 7);
        QCOMPARE(QJsonDocument::fromJson(disk.read(file))["later"].toInt(), 42);
    }

    void eachDamagedFileIsSetAside() {
        const test::Scratch disk;
        for (const char* const bytes : {"{theme", "[]"}) {
            disk.write(file, bytes);
            const Run run(disk);
            QVERIFY(*run.settings == Preferences());
            QVERIFY(run.settings.remark().contains("settings.json.damaged"));
        }
        QCOMPARE(disk.read("config/settings.json.damaged"), "{theme");
        QCOMPARE(disk.read("config/settings.json.damaged-2"), "[]");
    }

    void aNewerFileIsReadButNeverWritten() {
        const test::Scratch disk;
        const QByteArray newer = R"({"version": 2, "theme": "dark"})";
        disk.write(file, newer);
        {
            Run run(disk);
            QCOMPARE(run.settings->theme, Theme::Dark);
            QVERIFY(run.settings.remark().contains("newer version"));
            run.settings.set(&Preferences::theme, Theme::Light);
        }
        QCOMPARE(disk.read(file), newer);
    }
};

INAROW_TEST(SettingsTest)
#include "app/platform/json_file.hpp"
#include "settings_test.moc"
