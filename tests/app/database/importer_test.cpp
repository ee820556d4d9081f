#include "app/database/connection.hpp"
#include "tests/app/database/club.hpp"
#include "tests/support/suites.hpp"

#include <QRegularExpression>

#include <future>

using namespace inarow;
using namespace inarow::database;

class ImporterTest : public QObject {
    Q_OBJECT

private slots:
    void aSecondImportAddsNothing_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<int>("games");
        const auto row = [](const char* name, const QByteArray& file, int games) {
            QTest::newRow(name) << file << games;
        };
        row("club", test::clubGames, 4);
        row("other players", "(;PB[Ann]PW[Bo];B[hh])(;PB[Bo]PW[Ann];B[hh])", 2);
        row("other day", "(;PB[A]PW[B]DT[2019];B[hh])(;PB[A]PW[B]DT[2020];B[hh])", 2);
        row("a copy", "(;PB[Ann]PW[Bo];B[hh])(;PB[Ann]PW[Bo];B[hh]C[again])", 1);
        row("no names", "(;B[hh])(;B[hh])", 2);
        row("other id",
            "<database><player id='1' name='A'/><game id='1' black='1' white='1'><move>h8</move>"
            "</game><game id='2' black='1' white='1'><move>h8</move></game></database>",
            2);
    }
    void aSecondImportAddsNothing() {
        QFETCH(QByteArray, file);
        test::Club club;
        QTEST(club.add(file).added, "games");
        const ImportReport again = club.add(file);
        QCOMPARE(again.added, 0);
        QTEST(again.total, "games");
        QTEST(club.lookUp("h8").total.games, "games");
    }

    void aCorrectedOrConvertedGameIsNotANewOne() {
        const test::Club club;
        club.add();
        const QByteArray later = QByteArray(test::clubGames)
                                     .replace("Ann", "Anna")
                                     .replace("2021", "2022")
                                     .replace("h8 i9", "h8 i9 j9");
        QCOMPARE(club.add(later).added, 1);
        QCOMPARE(club.add("Piskvorky 15x15, 11:11, 0\n8,8,1200\n9,9,300\n-1\n").added, 1);
        QCOMPARE(club.add("(;SZ[15];B[hh];W[ii])").duplicates, 1);
    }

    void whatCannotBeReadIsNamed() {
        const test::Club club;
        club.disk.write("in/a.rif",
                        "<database><game id='7'><move>h8 i9 h8 g7</move></game>"
                        "<game><move>h8 & i9</move></game><game id='9'/>"
                        "<game><move>h8 a1 i8 a2 j8 a3 k8 a4 l8 a5</move></game><game><move>h8");
        club.disk.write("in/deep/b.sgf", "(;B[hh](;W[ii])(;W[hh]))");
        club.disk.write("in/deep/c.psq", "");
        club.disk.write("in/notes.md", "h8 i9");
        const ImportReport report =
            importGames(club.path, {club.disk.path("in"), club.disk.path("missing")});
        QCOMPARE(report.added, 2);
        QCOMPARE(report.leftOut, 5);
        QCOMPARE(report.otherFiles, 1);
        const QStringList expected{"left out: *a.rif, game 1 (id 7): *h8 is already taken*",
                                   "left out: *a.rif, game 2: the XML is damaged*",
                                   "left out: *a.rif, game 3 (id 9): it has no moves",
                                   "warning: *a.rif, game 4: *move 10*",
                                   "warning: *a.rif: *stops before its end",
                                   "warning: *b.sgf: *of a variation*",
                                   "left out: *c.psq: the file is empty",
                                   "left out: *missing: *"};
        QCOMPARE(std::ssize(report.problems), expected.size());
        for (int index = 0; index < expected.size(); ++index) {
            const QString text = report.problems[index].text();
            const QRegularExpression pattern(
                QRegularExpression::escape(expected[index]).replace("\\*", ".*"));
            QVERIFY2(text.contains(pattern), qPrintable(text));
        }
    }

    void everyPublicFileIsImportedOnce() {
        SKIP_WITHOUT_PUBLIC_DATA();
        const test::Club club;
        const QStringList folders{test::publicData().filePath("games/psq"),
                                  test::publicData().filePath("games/sgf")};
        const ImportReport first = importGames(club.path, folders);
        QVERIFY(first.added > 30);
        QCOMPARE(importGames(club.path, folders).duplicates, first.added + first.duplicates);
    }

    void aCancelledImportKeepsWholeGamesAndGoesOnLater() {
        test::Club club;
        const std::stop_source stop;
        const auto halfWay = [stop](double done) {
            if (done > 0.5)
                stop.request_stop();
        };
        const ImportReport first =
            club.add(test::clubGames, {.stop = stop.get_token(), .progress = halfWay});
        QVERIFY(first.cancelled && first.problems.empty());
        QCOMPARE(first.added, 2);
        QCOMPARE(club.lookUp("").total.games, 2);
        QCOMPARE(club.add().added, 2);
    }

    void importsAtOnceAddEachGameOnce() {
        test::Club club;
        const QString file = club.disk.write("club.rif", test::clubGames);
        std::array<std::future<ImportReport>, 3> imports;
        for (auto& each : imports)
            each = std::async(std::launch::async, [&] { return importGames(club.path, {file}); });
        int added = 0;
        for (auto& each : imports) {
            const ImportReport report = each.get();
            QCOMPARE(report.error, "");
            added += report.added;
        }
        QCOMPARE(added, 4);
        QCOMPARE(club.lookUp("").total.games, 4);
    }

    void aKillInMidWriteLosesNothing() {
        const test::Club club;
        club.add();
        const Connection writer(club.path, {});
        writer.run("PRAGMA cache_size = 1");
        writer.run("BEGIN EXCLUSIVE");
        writer.run("UPDATE postings SET data = zeroblob(9000)");
        // A copy of the files is what a kill would leave.
        test::Club after;
        for (const char* const name : {"data/database.sqlite", "data/database.sqlite-journal"})
            after.disk.write(name, club.disk.read(name));
        QCOMPARE(test::movesAndCounts(after.lookUp("h8")), "h9 2, i9 2");
    }

    void aFileThatIsNotOursIsLeftAlone_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("PRAGMA user_version = 2") << "newer version";
        QTest::newRow("PRAGMA application_id = 0") << "another program";
        QTest::newRow("DELETE FROM players") << "damaged";
        QTest::newRow("UPDATE facts SET data = substr(data, 1, 50)") << "damaged";
    }
    void aFileThatIsNotOursIsLeftAlone() {
        QFETCH(QString, cause);
        test::Club club;
        club.add();
        Connection(club.path, {}).run(QTest::currentDataTag());
        const QByteArray before = club.disk.read(club.path);
        QVERIFY(club.add("h8 a1 b2").error.contains(cause));
        QVERIFY(club.lookUp("h8").error.contains(cause));
        QCOMPARE(club.disk.read(club.path), before);
    }
};

INAROW_TEST(ImporterTest)
#include "importer_test.moc"
