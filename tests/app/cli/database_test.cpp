#include "tests/app/cli/call.hpp"
#include "tests/app/database/club.hpp"
#include "tests/support/suites.hpp"

#include <QJsonArray>

using namespace inarow;

class DatabaseTest : public QObject {
    Q_OBJECT

    test::Scratch disk_;

    test::Answer call(const QString& line) const {
        return test::call(line + " --database \"" + disk_.path("club.sqlite") + '"');
    }

private slots:
    void initTestCase() {
        QVERIFY(call("explore").failed(1, "no such database"));
        const QString import = "import --json \"" + disk_.write("a.rif", test::clubGames) + '"';
        QCOMPARE(call(import)["added"], "4");
        const test::Answer again = call(import + " missing.sgf");
        QCOMPARE(again["duplicates"], "4");
        QCOMPARE(again["left_out"], "1");
        QVERIFY(again.errors.startsWith("left out: missing.sgf"));
    }

    void exploreListsTheMovesAndTheGames() {
        const QJsonObject found = call("explore --json --moves \"h8 h9 f10 i7\" --limit 1").json();
        QCOMPARE(found["games"].toInt(), 3);
        QCOMPARE(found["moves"][0]["move"].toString(), "g7");
        QCOMPARE(found["moves"][0]["score"].toDouble(), 0.75);
        QCOMPARE(found["latest"].toArray().size(), 1);
        QCOMPARE(found["latest"][0]["next"].toString(), "e8");
        QVERIFY(call("explore --moves h8").output.contains("Ann Alder – Bo Björk, X won"));
    }

    void filtersCount_data() {
        QTest::addColumn<QString>("games");
        QTest::newRow("") << "4";
        QTest::newRow("--rules renju") << "4";
        QTest::newRow("--size 19") << "0";
        QTest::newRow("--player \"Ann Alder\" --colour white") << "2";
        QTest::newRow("--rule sakata --year 2015-2019 --event spring") << "2";
    }
    void filtersCount() {
        QTEST(call(QString("explore --json ") + QTest::currentDataTag())["games"], "games");
    }

    void aWrongCallNamesItsCause() {
        QVERIFY(call("import").failed(2, "files or folders"));
        QVERIFY(call("explore --year soon").failed(2, "“soon”"));
        QVERIFY(call("explore --colour white").failed(2, "needs a --player"));
        QVERIFY(call("explore --player Bo --colour red").failed(2, "“red”"));
        QVERIFY(call("explore --rule yama").errors.contains("renju/Sakata"));
    }
};

INAROW_TEST(DatabaseTest)
#include "database_test.moc"
