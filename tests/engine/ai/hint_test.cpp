#include "engine/review/hint.hpp"
#include "engine/rules/threats.hpp"
#include "tests/engine/ai/slow_twins.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;

class HintTest : public QObject {
    Q_OBJECT

private slots:
    void theReasonSaysWhatTheMoveDoes_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QByteArray>("black");
        QTest::addColumn<QByteArray>("white");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* game, const char* black, const char* white,
                            const char* reason) {
            QTest::addRow("%s: %s against %s", game, black, white)
                << rules(game) << QByteArray(black) << QByteArray(white) << reason;
        };
        row("freestyle", "d8 e8 f8 g8", "h4 h5 h6 h7", "completes a row and wins");
        row("freestyle", "e8 f8 g8", "h4 h5 h6 h7", "blocks a four");
        row("freestyle", "e8 f8 g8", "h5 h6 h7", "threatens to win in two places at once");
        row("freestyle", "e8 f8 g8 h6 h7", "d8", "makes a four and an open three at once");
        row("freestyle", "", "e8 f8 g8", "blocks an open three");
        row("freestyle", "", "f8 g8 i8", "blocks an open three");
        row("freestyle", "d8", "e8 f8 g8", "gets in the way of an opponent's line");
        row("freestyle", "e8 f8 g8", "d8", "makes a four, which must be answered");
        row("freestyle", "f8 g8 h6 h7", "", "makes two open threes at once");
        row("freestyle", "", "f8 g8 h6 h7", "prevents two open threes");
        row("freestyle", "f8 g8", "", "makes an open three");
        row("freestyle", "f8 g8", "d8 j8", "builds a line that has room to become a row");
        row("standard", "", "c8 d8 e8 f8 g8", "starts a line that has room to become a row");
        row("connect6", "e8 f8 g8", "", "threatens to complete a row");
    }
    void theReasonSaysWhatTheMoveDoes() {
        QFETCH(GameSpec, spec);
        QFETCH(QByteArray, black);
        QFETCH(QByteArray, white);
        const review::HintReason reason =
            review::reasonFor(setUp(spec, black, white), Move::stone(cell("h8")));
        QTEST(QString::fromStdString(reason.text.text()), "reason");
        QVERIFY(!reason.rows.empty());
    }

    void underGravityADiscMayThreatenTheCellAboveIt() {
        const Position position = setUp(rules("gravity"), "e1 d2 e2 f2", "d1 f1 a1 a2");
        const review::HintReason reason = review::reasonFor(position, Move::stone(cell("g1")));
        QCOMPARE(QString::fromStdString(reason.text.text()), "threatens to complete a row");
    }

    void aHintHoldsTogetherInAnyGame() {
        for (int seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            const GameSpec spec = randomSpec(dice);
            Position position =
                filledUntil(dice, Position(spec), dice.between(1, spec.width * spec.height));
            const review::Hint hint = review::hintFor(position, thinking(8, seed, 3));
            const Colour colour = position.toMove();
            QCOMPARE(position.play(hint.move), Refusal::None);
            QCOMPARE(hint.area, hint.area.grown(0, position.board()));
            QVERIFY(!hint.move.isStone() || hint.area.contains(hint.move.cell()));
            QCOMPARE(hint.reason.text.text() == "completes a row and wins",
                     position.outcome().ending == Ending::Row);
            for (const Row& row : hint.reason.rows) {
                QVERIFY(position.board().contains(row.first) &&
                        position.board().contains(row.last()));
                QCOMPARE(std::ranges::count(row.cells(), hint.move.cell()), 1);
            }
            for (const Cell cell : hint.reason.cells)
                QVERIFY(rowCompletedAt(spec, position.board(), cell, colour));
        }
    }

    // Level 1 would throw these away, so it is the proof that leads.
    void hintsPlayOutAProvedWin_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("moves");
        QTest::newRow("a fork") << GameSpec() << "b2 a2";
        QTest::newRow("threes and fours") << rules("freestyle") << "h8 a1 i8 a3 j9 a5 j10 o1";
        QTest::newRow("Renju")
            << rules("renju")
            << "h8 i9 h7 h6 i8 i6 g6 f5 f4 i5 e7 e6 e8 f9 h9 g9 h10 h11 g10 g8 f12 f11 h13";
    }
    void hintsPlayOutAProvedWin() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, moves);
        Position position = positionAfter(spec, moves);
        const Colour winner = position.toMove();
        while (!position.outcome().over()) {
            const Move move = position.toMove() == winner
                                  ? review::hintFor(position, thinking(1, 1, 400)).move
                                  : ai::chooseMove(position, thinking(6)).move;
            QCOMPARE(position.play(move), Refusal::None);
        }
        QCOMPARE(position.outcome().winner, winner);
    }
};

INAROW_TEST(HintTest)
#include "hint_test.moc"
