#include "app/cli/command.hpp"
#include "app/cli/perft.hpp"
#include "tests/app/cli/call.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <set>

using namespace inarow;

class CountTest : public QObject {
    Q_OBJECT

    /// The slow twin: every sequence is played, and whole boards are compared.
    static void playOut(const Position& from, int depth, cli::Perft& perft,
                        std::set<std::vector<Colour>>& boards) {
        std::vector<Colour> board;
        for (int i = 0; i < from.spec().width * from.spec().height; ++i) {
            const Cell cell{i % from.spec().width, i / from.spec().width};
            board.push_back(from.board().at(cell));
            if (depth == 0 || board.back() != Colour::None)
                continue;
            Position next = from;
            std::ignore = next.play(Move::takeWhite());
            if (next.play(Move::stone(cell)) == Refusal::None)
                playOut(next, depth - 1, perft, boards);
        }
        boards.insert(board);
        if (from.outcome().over())
            ++(from.outcome().won() ? perft.wins[indexOf(from.outcome().winner)] : perft.draws);
    }

private slots:
    void ticTacToeHasItsKnownTotals() {
        QCOMPARE(test::call("count --json").output,
                 R"({"draws":46080,"games":255168,"positions":5478,"wins":[131184,77904]})"
                 "\n");
        QCOMPARE(test::call("count --rules misere").output,
                 "games      255168\nwins       77904 131184\ndraws      46080\npositions  5478\n");
    }

    void knownResults_data() {
        QTest::addColumn<QString>("games");
        QTest::addColumn<QString>("positions");
        QTest::newRow("--depth 0") << "0"
                                   << "1";
        QTest::newRow("--depth 5") << "1440"
                                   << "2350";
        QTest::newRow("--depth 6") << "6768"
                                   << "3870";
        QTest::newRow("--moves a1b1b2c1c3") << "1"
                                            << "1";
        QTest::newRow("--size 4x3 --k 3") << "151188768"
                                          << "111973";
        QTest::newRow("--rules gravity --size 4x3 --k 3") << ""
                                                          << "7157";
        QTest::newRow("--rules gravity --size 4") << ""
                                                  << "161029";
        if (INAROW_OPTIMISED)
            QTest::newRow("--rules gravity --size 4x5") << ""
                                                        << "1706255";
    }
    void knownResults() {
        QFETCH(QString, games);
        const test::Answer answer = test::call(QString("count --json ") + QTest::currentDataTag());
        QTEST(answer["positions"], "positions");
        if (!games.isEmpty())
            QCOMPARE(answer["games"], games);
    }

    void connectFourByDepth() {
        SKIP_UNDER_SANITIZERS();
        // OEIS A212693.
        const QList<int> atDepth{1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186, 1662623};
        qint64 total = 0;
        for (int depth = 0; depth <= (INAROW_OPTIMISED ? 10 : 6); ++depth) {
            total += atDepth[depth];
            QCOMPARE(cli::runPerft(Position(test::rules("gravity")), depth).positions, total);
        }
    }

    void itAgreesWithPlayingEverySequence_data() {
        using Win = WinCondition;
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<int>("depth");
        QTest::newRow("three-player misère") << GameSpec{3, 2, 2, 3, Win::Misere} << 6;
        QTest::newRow("exactly two") << GameSpec{3, 2, 2, 2, Win::Exactly} << 6;
        QTest::newRow("caro") << GameSpec{5, 2, 2, 2, Win::Caro, Restriction::Gravity} << 6;
        QTest::newRow("two stones") << GameSpec{3, 2, 3, 2, {}, {}, 2} << 6;
        QTest::newRow("swap") << GameSpec{3, 2, 3, 2, {}, {}, 1, Opening::Swap} << 6;
        QTest::newRow("pro") << GameSpec{7, 2, 2, 2, {}, {}, 1, Opening::Pro} << 4;
    }
    void itAgreesWithPlayingEverySequence() {
        QFETCH(GameSpec, spec);
        QFETCH(int, depth);
        cli::Perft slow{.wins = std::vector<qint64>(spec.players)};
        std::set<std::vector<Colour>> boards;
        playOut(Position(spec), depth, slow, boards);
        // A job of exactly the limit must not be foreseen to pass it.
        const cli::Perft fast = cli::runPerft(Position(spec), depth, {std::ssize(boards)});
        QCOMPARE(fast.positions, std::ssize(boards));
        QCOMPARE(fast.wins, slow.wins);
        QCOMPARE(fast.draws, slow.draws);
    }

    void aHopelessJobIsRefusedBeforeItStarts() {
        for (const char* options :
             {"--size 15", "--rules renju --moves h8i9 --opening pro", "--size 1000 --depth 2",
              "--rules connect6", "--rules gravity --size 100", "--size 9 --opening swap2"})
            QVERIFY(test::call(QString("count ") + options).failed(1, "20000000 positions"));
    }

    void limitsAreExact() {
        QCOMPARE(cli::runPerft(Position(), {}, {5478, 255168}).games, 255168);
        QVERIFY_THROWS_EXCEPTION(cli::Failure, cli::runPerft(Position(), {}, {5477, 255168}));
        QVERIFY_THROWS_EXCEPTION(cli::Failure, cli::runPerft(Position(), {}, {5478, 255167}));
    }
};

INAROW_TEST(CountTest)
#include "count_test.moc"
