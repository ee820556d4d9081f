#include "app/options/game_options.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <QCommandLineParser>

using namespace inarow;

class GameOptionsTest : public QObject {
    Q_OBJECT

    static GameOptions read(const QString& line) {
        QCommandLineParser parser;
        addGameOptions(parser);
        parser.process(("inarow " + line).split(' ', Qt::SkipEmptyParts));
        return readGameOptions(parser);
    }

private slots:
    void optionsDescribeAGame_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::newRow("") << GameSpec{};
        QTest::newRow("--size 4") << GameSpec{4, 4, 4};
        QTest::newRow("--size 1000") << GameSpec{1000, 1000, 5};
        QTest::newRow("--size 7X3") << GameSpec{7, 3, 3};
        QTest::newRow("--size 7×6 --k 7 --players 3") << GameSpec{7, 6, 7, 3};
        QTest::newRow("--size 9 --stones 2") << GameSpec{9, 9, 5, 2, {}, {}, 2};
        QTest::newRow("--rules Renju --opening swap2") << test::rules("renju", Opening::Swap2);
        QTest::newRow("--rules caro-overline")
            << GameSpec{15, 15, 5, 2, WinCondition::CaroOverline};
        QTest::newRow("--size 10x8 --rules gravity")
            << GameSpec{10, 8, 4, 2, {}, Restriction::Gravity};
    }
    void optionsDescribeAGame() {
        QFETCH(GameSpec, spec);
        const GameOptions options = read(QTest::currentDataTag());
        QCOMPARE(options.error, "");
        QCOMPARE(options.spec, spec);
    }

    void onlyWhatWasSaidIsStated() {
        QVERIFY(read("").stated.empty());
        QCOMPARE(read("--k 3").stated, PartialSpec{.k = 3});
    }

    void anErrorNamesItsCause_data() {
        QTest::addColumn<QString>("cause");
        QTest::addColumn<bool>("unreadable");
        QTest::newRow("--size 1") << "the width must be 2 to 1000, not 1" << false;
        QTest::newRow("--size 5x1001") << "the height must be 2 to 1000" << false;
        QTest::newRow("--k 4") << "must be 2 to 3 on this board" << false;
        QTest::newRow("--players 9") << "players must be 2 to 8" << false;
        QTest::newRow("--rules renju --players 3") << "needs two players" << false;
        QTest::newRow("--size 3x3x3") << "--size takes" << true;
        QTest::newRow("--size 99999999999") << "--size takes" << true;
        QTest::newRow("--k five") << "“five”" << true;
        QTest::newRow("--rules chess") << "freestyle, standard" << true;
        QTest::newRow("--opening gambit") << "long-pro" << true;
    }
    void anErrorNamesItsCause() {
        QFETCH(QString, cause);
        QFETCH(bool, unreadable);
        const GameOptions options = read(QTest::currentDataTag());
        QVERIFY2(options.error.contains(cause), qPrintable(options.error));
        QCOMPARE(options.unreadable, unreadable);
    }
};

INAROW_TEST(GameOptionsTest)
#include "game_options_test.moc"
