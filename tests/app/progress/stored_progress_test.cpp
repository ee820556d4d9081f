#include "app/progress/family_json.hpp"
#include "app/storage/stored_progress.hpp"
#include "tests/support/games.hpp"
#include "tests/support/opening_games.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suites.hpp"

#include <QJsonDocument>
#include <QSignalSpy>

using namespace inarow;
using namespace inarow::test;

class StoredProgressTest : public QObject {
    Q_OBJECT

    /// One window. All is written when it closes.
    struct Window {
        explicit Window(const Scratch& disk) : progress(disk.path("data"), queue) { settle(); }

        void settle() {
            progress.load();
            queue.drained().wait();
            QCoreApplication::processEvents();
        }
        void win(const QString& game) {
            progress.rate({game, {}, {{{"Player 1"}, {.level = 1}}}, Seat::First});
        }
        int wins() const { return progress.current().standing({}).score.wins; }

        SaveQueue queue;
        StoredProgress progress;
        QSignalSpy troubles{&progress, &StoredProgress::troubleFound};
    };

    static constexpr auto file = "data/progress.json";

    static QByteArray sample() {
        return Scratch().read(INAROW_SOURCE_DIR "/tests/fixtures/progress-v1/progress.json");
    }

private slots:
    void theSampleOfVersionOneOpensWholeAndIsWrittenTheSame() {
        const Scratch disk;
        disk.write(file, sample());
        const Window window(disk);
        const Profile& profile = window.progress.current();
        QCOMPARE(profile.name, "Åsa");
        QCOMPARE(profile.standing(rules("freestyle")).beaten, QList({1, 3}));
        QCOMPARE(profile.streak({2026, 3, 3}), 2);
        QCOMPARE(profile.mistakes.at(0).position().value().board().stones(), 3);

        QJsonObject stored = QJsonDocument::fromJson(sample()).object();
        stored.remove("version");
        QCOMPARE(familyToJson(window.progress.family()), stored);
    }

    void lookingWritesNothing() {
        const Scratch disk;
        QCOMPARE(Window(disk).progress.family(), Family());
        QVERIFY(!QFile::exists(disk.path("data")));
    }

    void twoWindowsLoseNothingAndCountNothingTwice() {
        const Scratch disk;
        {
            Window one(disk);
            Window other(disk);
            for (int game = 0; game < 20; ++game) {
                one.win(QString("one %1").arg(game));
                other.win(QString("other %1").arg(game));
                (game % 2 == 0 ? one : other).win("the same");
                if (game == 9)
                    one.progress.renameProfile("Player 1", "Ann");
                QCoreApplication::processEvents();
            }
            other.progress.addProfile("Bo");
            other.settle();
            one.settle();
            QCOMPARE(one.progress.current().name, "Ann");
            QCOMPARE(one.wins(), 41);
        }
        Window next(disk);
        QCOMPARE(next.progress.current().name, "Bo");
        next.progress.switchTo("Ann");
        QCOMPARE(next.wins(), 41);
    }

    void aChangeBeforeLoadingJoinsWhatWasStored() {
        const Scratch disk;
        Window(disk).win("first");
        {
            SaveQueue queue;
            StoredProgress(disk.path("data"), queue).noteLesson("fork");
        }
        const Window next(disk);
        QCOMPARE(next.wins(), 1);
        QCOMPARE(next.progress.current().lessons, QStringList{"fork"});
    }

    void whatAKillLeavesBehindIsNoObstacle() {
        const Scratch disk;
        Window(disk).win("first");
        disk.write("data/progress.json.lock", "");
        disk.write("data/progress.json.AbCdEf", "{\"half\": ");
        Window(disk).win("second");
        QCOMPARE(Window(disk).wins(), 2);
    }

    void aDamagedFileIsKeptAndTold_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("cut short") << sample().left(900);
        QTest::newRow("no profile") << QByteArray(R"({"version": 1, "profiles": []})");
    }
    void aDamagedFileIsKeptAndTold() {
        QFETCH(QByteArray, bytes);
        const Scratch disk;
        disk.write(file, bytes);
        {
            Window window(disk);
            window.win("first");
            window.settle();
            QCOMPARE(window.troubles.size(), 1);
            QVERIFY(window.troubles[0][0].toString().contains("progress.json.damaged"));
        }
        QCOMPARE(disk.read("data/progress.json.damaged"), bytes);
        QCOMPARE(Window(disk).wins(), 1);
    }

    void damageCostsOnlyWhatItTouches_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QList<int>>("lost");
        QTest::newRow("rating") << sample().replace("912.5", "1e300") << QList{1, 0, 0};
        QTest::newRow("level") << sample().replace("[1, 3]", "[1, 9]") << QList{1, 0, 0};
        QTest::newRow("day") << sample().replace("2026-03-01", "2026-02-30") << QList{0, 1, 0};
        QTest::newRow("move") << sample().replace("\"b1\"", "\"?\"") << QList{0, 0, 1};
        QTest::newRow("rules") << sample().replace("\"k\": 5", "\"k\": 50") << QList{1, 0, 0};
    }
    void damageCostsOnlyWhatItTouches() {
        QFETCH(QByteArray, bytes);
        const Family whole = familyFromJson(QJsonDocument::fromJson(sample()).object()).value();
        const Scratch disk;
        disk.write(file, bytes);
        QCOMPARE(Window(disk).troubles.size(), 1);
        QCOMPARE(disk.read("data/progress.json.damaged"), bytes);
        const Window next(disk);
        QCOMPARE(next.troubles.size(), 0);
        QCOMPARE(next.progress.family().profiles.size(), whole.profiles.size());
        const Profile& now = next.progress.current();
        const Profile& was = *whole.find(now.name);
        QTEST(QList({int(was.standings.size() - now.standings.size()),
                     int(was.dailyPuzzles.size() - now.dailyPuzzles.size()),
                     int(was.mistakes.size() - now.mistakes.size())}),
              "lost");
        QCOMPARE(now.lessons, was.lessons);
        QCOMPARE(now.puzzleRating, was.puzzleRating);
    }

    void aMistakeKeepsEveryKindOfMoveBeforeIt() {
        Family family;
        QList<Mistake>& mistakes = family.profiles.first().mistakes;
        for (const OpeningGame& game : openingGames) {
            Mistake& mistake = mistakes.emplace_back(
                Mistake{.spec = rules("renju", game.opening), .played = Move::stone({})});
            for (const QString& name : QString(game.moves).split(' '))
                mistake.moves.push_back(parseMove(name.toStdString(), Seat::First).value());
        }
        mistakes.append({.moves = {Move::pass(), Move::takeBlack(), Move::agreeDraw(),
                                   Move::resign(Seat::Second), Move::timeout(seatAt(7))},
                         .played = Move::stone({})});
        QVERIFY(familyFromJson(familyToJson(family)) == family);
    }

    void anOpenWindowMendsAFileThatIsDamaged() {
        const Scratch disk;
        Window window(disk);
        window.win("first");
        window.settle();
        disk.write(file, "oops");
        window.settle();
        QCOMPARE(Window(disk).wins(), 1);
    }

    void aNewerFileIsLeftAlone() {
        const Scratch disk;
        const QByteArray newer = sample().replace("\"version\": 1", "\"version\": 2");
        disk.write(file, newer);
        Window window(disk);
        window.win("first");
        window.settle();
        QCOMPARE(window.wins(), 1);
        QCOMPARE(window.troubles.size(), 1);
        QCOMPARE(disk.read(file), newer);
    }

    void aResultWaitsForADiskThatFails() {
        const Scratch disk;
        disk.write("data", "in the way");
        Window window(disk);
        window.win("first");
        window.settle();
        QVERIFY(window.queue.lastError());
        QCOMPARE(window.wins(), 1);
        QFile::remove(disk.path("data"));
        window.queue.retry();
        window.queue.drained().wait();
        QCOMPARE(Window(disk).wins(), 1);
    }
};

INAROW_TEST(StoredProgressTest)
#include "stored_progress_test.moc"
