#include "app/miner/five_minimax.hpp"
#include "app/miner/id.hpp"
#include "app/miner/miner.hpp"
#include "app/miner/proof.hpp"
#include "app/miner/theme.hpp"
#include "engine/puzzles/collection.hpp"
#include "engine/rules/legal_moves.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <stdexcept>

using namespace inarow;
using namespace inarow::puzzles;

class MinerTest : public QObject {
    Q_OBJECT

    static Position reached(const char* rules, const QString& moves) {
        return test::positionAfter(test::rules(rules), moves);
    }

    /// Throws if there are fewer.
    static std::vector<const Puzzle*> firstPuzzles(const char* rules, Kind kind, int turns,
                                                   int count) {
        const GameSpec spec = test::rules(rules);
        std::vector<const Puzzle*> found;
        for (const Puzzle& puzzle : collection()) {
            if (puzzle.spec == spec && puzzle.kind == kind && puzzle.turns == turns &&
                std::ssize(found) < count)
                found.push_back(&puzzle);
        }
        if (std::ssize(found) < count)
            throw std::out_of_range("the collection has too few such puzzles");
        return found;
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
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<int>("turns");
        QTest::addColumn<int>("count");
        QTest::newRow("gravity") << QByteArray("gravity") << Kind::Win << 3 << 5;
        QTest::newRow("freestyle") << QByteArray("freestyle") << Kind::Win << 2 << 1;
        QTest::newRow("exact five") << QByteArray("standard") << Kind::Win << 2 << 1;
        QTest::newRow("a foul") << QByteArray("renju") << Kind::Foul << 2 << 1;
    }
    void theAnswersAreThoseOfPlainMinimax() {
        QFETCH(QByteArray, rules);
        QFETCH(Kind, kind);
        QFETCH(int, turns);
        QFETCH(int, count);
        for (const Puzzle* puzzle : firstPuzzles(rules.constData(), kind, turns, count)) {
            Position position = puzzle->position();
            const Colour winner = position.toMove();
            for (const Move move : legalMoves(position)) {
                std::ignore = position.play(move);
                QCOMPARE(winsWithin(position, winner, turns - 1),
                         std::ranges::count(puzzle->answers, move) == 1);
                position.undo();
            }
        }
    }

    /// In the miner it only rules wins out, as a search that found nothing would.
    void minimaxFindsTheWinsThatTheProofSearchFound() {
        for (const auto& [rules, kind] : {std::pair("freestyle", Kind::Win),
                                          {"standard", Kind::Win},
                                          {"renju", Kind::Win},
                                          {"renju", Kind::Foul}}) {
            for (int turns = 2; turns <= 5; ++turns) {
                for (const Puzzle* puzzle :
                     firstPuzzles(rules, kind, turns, test::sampleSize(3, 5))) {
                    const Position position = puzzle->position();
                    miner::FiveMinimax minimax(position, position.toMove());
                    search::Budget budget(search::anyTime, search::anyNodes);
                    for (const Move answer : puzzle->answers)
                        QVERIFY2(minimax.winsAfter(answer, turns - 1, budget) ==
                                     search::ProofStatus::Won,
                                 puzzle->id.c_str());
                }
            }
        }
    }

    void minimaxCannotTellOnceItsBudgetIsSpent() {
        const Position position = reached("freestyle", "h8 a1 i8 a3");
        search::Budget budget(search::anyTime, 10);
        QVERIFY(miner::FiveMinimax(position, Colour::Black)
                    .winsAfter(parseLine("h9").front(), 5, budget) == search::ProofStatus::Open);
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
