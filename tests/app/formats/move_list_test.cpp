#include "tests/app/formats/files.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::formats;

class MoveListTest : public QObject {
    Q_OBJECT

private slots:
    void oneGameInManySpellings_data() {
        QTest::addColumn<QString>("warning");
        for (const char* list : {"h8i9g10", "H8, I9, G10", "1. h8 i9 2. g10", "h8\ni9\n\ng10\n",
                                 "1) h8\n2) i9\n3) g10", "1. h8 i9 2.\ng10",
                                 "Game 1: Ann v Bo, 15x15\nh8 i9 g10", "Top10 games\nh8 i9 g10",
                                 "# b2 is best\nh8 {or a1} i9 g10", "Black h8\nWhite i9\nBlack g10",
                                 "Moves: h8 → i9 → g10", "no,who,move\n1,X,h8\n2,O,i9\n3,X,g10"})
            QTest::newRow(list) << "";
        QTest::newRow("h8 i9 g10 j1O k11") << "move 4: “j1O” is not a move";
        QTest::newRow("h8\ni9\ng10\nj1O\nk11") << "move 4: “j1O” is not a move";
        QTest::newRow("h8 i9 g10 j1O") << "“j1O” is not a move";
        QTest::newRow("h8 i9 g10 h8") << "move 4: h8 is already taken";
    }
    void oneGameInManySpellings() {
        QFETCH(QString, warning);
        QCOMPARE(test::opened(QTest::currentDataTag()).count(), 1);
        const LoadedGame game = test::loaded(QTest::currentDataTag());
        QCOMPARE(test::mainLine(game.record), "h8 i9 g10");
        QCOMPARE(game.record.spec, test::rules("freestyle"));
        VERIFY_WARNS(game, warning);
    }

    void eachLineCanBeAGameAfterItsWinner() {
        const QByteArray bytes = test::fixture("move-list/game-a-line.txt");
        QCOMPARE(test::opened(bytes).count(), 2);
        QCOMPARE(Game(test::loaded(bytes).record).position().outcome().winner, Colour::White);
        QCOMPARE(test::mainLine(test::loaded(bytes, {}, 1).record), "h8 g7 i9 j10 g9 resign");
        const LoadedGame wrapped = test::loaded("h8 i9 g10\na1 b2 c3");
        VERIFY_WARNS(wrapped, "if they are one game");
    }

    void tagsAndScoresNamePlayersAndNotColours() {
        const QByteArray bytes = test::fixture("move-list/tagged.txt");
        const Game first(test::loaded(bytes).record);
        QCOMPARE(test::mainLine(first.record()), "h8 h6 e6 black i7 e5 g7 resign");
        QCOMPARE(first.record().date, "2026-03-14");
        QCOMPARE(first.position().outcome().winner, Colour::Black);
        QCOMPARE(first.record().participants[indexOf(first.position().seatOf(Colour::Black))].name,
                 "bo");
        const Game second(test::loaded(bytes, {}, 1).record);
        QCOMPARE(test::mainLine(second.record()), "h8 h6 e6 add-two i7 e5 white g7 resign");
        QCOMPARE(second.position().outcome().winner, Colour::White);
    }

    void theBoardGrowsToHoldThePoints() {
        QCOMPARE(test::loaded("i1 q3").record.spec.width, 20);
        QCOMPARE(test::loaded("i1 a30").record.spec.width, 30);
        QCOMPARE(test::loaded("i1 q3", {.size = {{19, 19}}}).record.spec.width, 19);
        const LoadedGame skipping = test::loaded("h8 j9 p1");
        QCOMPARE(test::mainLine(skipping.record), "h8 i9 o1");
        VERIFY_WARNS(skipping, "i skipped");
    }

    void playPastAFivePicksTheFirstRulesThatAllowIt_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<int>("skipped");
        QTest::newRow("a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1 k3") << "standard" << 0;
        QTest::newRow("b1 a1 c1 g1 d1 a3 e1 c3 f1 e3") << "caro" << 0;
        QTest::newRow("a1 a3 b1 c3 c1 e3 d1 g3 e1 i3") << "freestyle" << 1;
    }
    void playPastAFivePicksTheFirstRulesThatAllowIt() {
        QFETCH(QString, rules);
        QFETCH(int, skipped);
        const LoadedGame game = test::loaded(QTest::currentDataTag());
        QCOMPARE(game.record.spec, test::rules(rules.toStdString()));
        QCOMPARE(game.skipped, skipped);
        VERIFY_WARNS(game, skipped == 0 ? "read as " + rules : "the game is over");
        QCOMPARE(test::loaded(QTest::currentDataTag(), {.rules = test::rules("freestyle")}).skipped,
                 1);
    }

    void aFoulInARecordStandsAndLoses() {
        const Game game(
            test::loaded("g8 a1 i8 a3 h7 a5 h9 a7 h8", {.rules = test::rules("renju")}).record);
        QCOMPARE(game.position().outcome(), (Outcome{Ending::Foul, Colour::White}));
    }
};

INAROW_TEST(MoveListTest)
#include "move_list_test.moc"
