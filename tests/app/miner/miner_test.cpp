#include "app/miner/miner.hpp"
#include "app/miner/proof.hpp"
#include "app/miner/theme.hpp"
#include "engine/puzzles/collection.hpp"
#include "engine/rules/legal_moves.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::puzzles;

class MinerTest : public QObject {
    Q_OBJECT

    static Position reached(const char* rules, const QString& moves) {
        return test::positionAfter(test::rules(rules), moves);
    }

    /// The provers' slow twin: every move of both sides, with the rules as judge.
    static bool winsWithin(Position& position, Colour winner, int turns) {
        if (position.outcome().over() || turns == 0)
            return position.outcome().winner == winner;
        const bool attacks = position.toMove() == winner;
        for (const Move move : legalMoves(position)) {
            std::ignore = position.play(move);
            const bool wins = winsWithin(position, winner, turns - int{attacks});
            position.undo();
            if (wins == attacks)
                return attacks;
        }
        return !attacks;
    }

private slots:
    void theAnswersAreThoseOfPlainMinimax_data() {
        QTest::addColumn<QByteArray>("rules");
        QTest::addColumn<int>("turns");
        QTest::newRow("gravity") << QByteArray("gravity") << 3;
        QTest::newRow("exact five") << QByteArray("standard") << 1;
    }
    void theAnswersAreThoseOfPlainMinimax() {
        QFETCH(QByteArray, rules);
        QFETCH(int, turns);
        int checked = 0;
        for (const Puzzle& puzzle : collection()) {
            if (puzzle.spec != test::rules(rules.constData()) || puzzle.kind != Kind::Win ||
                puzzle.turns != turns || ++checked > 5)
                continue;
            Position position = puzzle.position();
            const Colour winner = position.toMove();
            for (const Move move : legalMoves(position)) {
                std::ignore = position.play(move);
                QCOMPARE(winsWithin(position, winner, turns - 1),
                         std::ranges::count(puzzle.answers, move) == 1);
                position.undo();
            }
        }
        QVERIFY(checked > 0);
    }

    void aWinListsEveryAnswer() {
        QCOMPARE(lineName(miner::proveWin(reached("renju", "h8 a1 i8 a3 j8 a5")).value().answers),
                 "g8 k8");
        // Either stone may go first, and the row may grow either way.
        const Position six = reached("connect6", "h8 a1 a3 i8 j8 a5 a7 k8 s19 s1 s3");
        QCOMPARE(lineName(miner::proveWin(six).value().answers), "f8 g8 l8 m8");
    }

    void aPositionWithNothingToFindIsNoPuzzle() {
        QVERIFY(!miner::proveWin(reached("gravity", "d1 d2 d3 d4 d5 d6 a1")));
        // One stone completes the row, so any other goes with it.
        QVERIFY(!miner::proveWin(reached("connect6", "h8 a1 a3 i8 j8 a5 a7 k8 l8 g8 s3")));
        // Both ends stop the three, and nothing stops the open four.
        QVERIFY(!miner::proveDefence(reached("freestyle", "h8 h9 i8 i7 j8")));
        QVERIFY(!miner::proveDefence(reached("freestyle", "h8 a1 i8 a3 j8 a5 k8")));
    }

    void aThemeIsReadOffTheLine_data() {
        QTest::addColumn<QByteArray>("rules");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QByteArray>("line");
        const auto row = [](const char* theme, const char* rules, const char* moves,
                            const char* line) {
            QTest::newRow(theme) << QByteArray(rules) << moves << QByteArray(line);
        };
        row("open-four", "freestyle", "h8 a1 i8 a3 j8 a5", "k8 l8 g8");
        row("double-three", "freestyle", "f8 a1 g8 a3 h9 a5 h10 a7", "h8 i8 h7 h6 h11");
        row("four-three", "freestyle", "e8 d8 f8 a1 g8 a3 h9 a5 h10 a7", "h8 i8 h7 h6 h11");
        row("double-three-foul", "renju", "h6 d12 h7 e11 f8 f10 g8 a1 c13", "g9 i7 h8");
        row("fork", "gravity", "c1 c2 d1 d2", "e1 b1 f1");
        row("stacked-threats", "gravity", "g1 e1 d1 c1 c2 d2 c3 c4 d3 e2 e3 e4 d4 d5", "f1 f2 f3");
    }
    void aThemeIsReadOffTheLine() {
        QFETCH(QByteArray, rules);
        QFETCH(QString, moves);
        QFETCH(QByteArray, line);
        const Theme theme = miner::themeOf(reached(rules, moves), parseLine(line.constData()));
        QCOMPARE(themeName(theme).data(), QTest::currentDataTag());
    }

    void anIdSeesThroughMirrorsAndShifts() {
        const auto id = [](const char* moves) { return miner::idOf(reached("freestyle", moves)); };
        QCOMPARE(id("c3 d3 d5"), id("h8 h9 j9"));
        QCOMPARE(id("c3 d3 d5"), id("j9 i9 i7"));
        QVERIFY(id("c3 d3 d5") != id("d3 c3 d5"));
    }

    void theSamePlanMinesTheSamePuzzles() {
        const miner::Plan plan{test::rules("gravity"), {{Kind::Win, 2, 3, 3}}, 50, 7};
        const auto mined = [&plan] {
            std::vector<Puzzle> found;
            miner::mine(plan, [&](const Puzzle& puzzle) { found.push_back(puzzle); });
            return found;
        };
        const std::vector<Puzzle> first = mined();
        QCOMPARE(std::ssize(first), 3);
        QVERIFY(first == mined());
    }
};

INAROW_TEST(MinerTest)
#include "miner_test.moc"
