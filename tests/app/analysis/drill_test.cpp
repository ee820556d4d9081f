#include "app/analysis/drill.hpp"
#include "tests/app/analysis/trees.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;

class DrillTest : public QObject {
    Q_OBJECT

    using Verdict = Drill::Verdict;

    static Verdict attempt(Drill& drill, const QString& point) {
        return drill.attempt(Move::stone(cell(point)));
    }

    static QString lastMove(const Drill& drill) {
        return QString::fromStdString(
            moveName(drill.position().moveAt(drill.position().plies() - 1)));
    }

    /// White's replies to h8, each of which is met by a9, in the order in which they are asked.
    static QString replies(Drill& drill, QString toMiss = {}) {
        QStringList asked;
        while (drill.linesLeft() > 0 && asked.size() < 20) {
            drill.nextLine();
            attempt(drill, "h8");
            asked << lastMove(drill);
            if (asked.last() == toMiss && attempt(drill, "o1") == Verdict::Wrong)
                toMiss.clear();
            attempt(drill, "a9");
        }
        return asked.join(' ');
    }

private slots:
    void aMissedLineComesBackSoonAndFirstNextTime() {
        const Game game =
            treeOf({"h8 b1 a9 o9", "h8 b1 a9 o8", "h8 c1 a9", "h8 d1 a9", "h8 e1 a9", "h8 f1 a9"});
        Drill drill(game.record(), NodeId::Root, Colour::Black);
        QCOMPARE(drill.lines(), 5);
        QCOMPARE(replies(drill, "c1"), "b1 c1 d1 e1 c1 f1 c1");

        Drill::Streaks streaks = drill.takeChanges();
        QCOMPARE(streaks.size(), 5U);
        Transpositions index(game.record());
        Game other = game;
        streaks[index.keyOf(game.tree(), addLine(other, "h8 e1 a9"))] = 0;
        streaks.erase(index.keyOf(game.tree(), addLine(other, "h8 f1 a9")));
        Drill later(game.record(), NodeId::Root, Colour::Black, streaks);
        QCOMPARE(replies(later), "e1 f1 b1 d1 c1 e1");
    }

    void aMirroredMoveIsRightAndTheLineTurnsWithIt() {
        Game game = treeOf({"h8 h9 j10 g7"});
        game.setNotes(addLine(game, "h8 h9"), {"Expect j10"});
        Drill drill(game.record(), NodeId::Root, Colour::White);
        drill.nextLine();
        QCOMPARE(attempt(drill, "h8"), Verdict::Illegal);
        QCOMPARE(attempt(drill, "h7"), Verdict::Right);
        QCOMPARE(lastMove(drill), "j6");
        QCOMPARE(drill.comment(), "Expect j6");
        QVERIFY(!drill.missed());
        QVERIFY(drill.reveal() == Move::stone(cell("g9")));
        QCOMPARE(attempt(drill, "g9"), Verdict::Right);
        QVERIFY(!drill.asking() && drill.missed());
    }

    void anyMoveOfTheTreeIsRightUnlessItDodgesAMissedLine() {
        Game game = treeOf({"h8 a2 c5 d1 b9", "h8 a2 e5", "c5 a2 h8 d1 k3"});
        const NodeId start = addLine(game, "h8 a2");
        Drill drill(game.record(), start, Colour::Black);
        QCOMPARE(drill.lines(), 2);
        drill.nextLine();
        QCOMPARE(attempt(drill, "e5"), Verdict::Right);
        QCOMPARE(drill.linesLeft(), 0);

        drill.nextLine();
        QCOMPARE(attempt(drill, "c5"), Verdict::Right);
        QCOMPARE(attempt(drill, "o1"), Verdict::Wrong);
        QCOMPARE(attempt(drill, "k3"), Verdict::Right);
        drill.nextLine();
        QCOMPARE(attempt(drill, "e5"), Verdict::Right);
        drill.nextLine();
        QCOMPARE(attempt(drill, "e5"), Verdict::OtherLine);
    }

    void theStonesOfATurnComeInEitherOrder() {
        const Game game = treeOf({"j10 a2 c5 k10 l10"}, rules("connect6"));
        Drill drill(game.record(), game.tree().endOfLine(), Colour::White);
        drill.nextLine();
        QCOMPARE(attempt(drill, "c5"), Verdict::Right);
        QCOMPARE(attempt(drill, "a2"), Verdict::Right);
        QCOMPARE(drill.linesLeft(), 0);
    }

    void blackRecallsTheOffersAndWhiteTheOneToKeep() {
        Game game =
            treeOf({"h8 h9 h7 swap h6 declare:3 keep offer:g8 offer:g9 offer:g7 g9 j10 f10"},
                   rules("renju", Opening::Soosyrv8));
        const NodeId start = addLine(game, "h8 h9 h7 swap h6");
        Drill black(game.record(), start, Colour::Black);
        black.nextLine();
        QVERIFY(black.offering());
        for (const char* const point : {"g7", "i9", "g8"})
            QCOMPARE(black.attempt(Move::offer(cell(point))), Verdict::Right);
        QCOMPARE(lastMove(black), "j10");
        QCOMPARE(attempt(black, "f10"), Verdict::Right);
        QCOMPARE(black.linesLeft(), 0);
        black.nextLine();
        QCOMPARE(black.attempt(Move::offer(cell("a1"))), Verdict::Wrong);

        Drill white(game.record(), start, Colour::White);
        white.nextLine();
        QCOMPARE(attempt(white, "j10"), Verdict::Illegal);
        QCOMPARE(attempt(white, "g8"), Verdict::Wrong);
        QCOMPARE(attempt(white, "g9"), Verdict::Right);
        QCOMPARE(attempt(white, "j10"), Verdict::Right);
        QVERIFY(!white.asking());
    }

    void aSideWithNoMoveHasNoLines() {
        QCOMPARE(Drill(treeOf({"h8"}).record(), NodeId::Root, Colour::White).lines(), 0);
    }
};

INAROW_TEST(DrillTest)
#include "drill_test.moc"
