#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void proStartsInTheCentre() {
        const Position position(rules("standard", Opening::Pro));
        QCOMPARE(position.phase(), Phase::Centre);
        QCOMPARE(position.check(Move::stone(cell("h9"))), Refusal::NotCentre);
        QCOMPARE(position.check(Move::stone(cell("h8"))), Refusal::None);
        QCOMPARE(position.forbiddenCells().size(), 224U);
    }

    void theSecondBlackStoneKeepsItsDistance_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("tooNear");
        QTest::addColumn<QString>("farEnough");
        QTest::addColumn<int>("barred");
        GameSpec three = rules("standard", Opening::Pro);
        three.players = 3;
        QTest::newRow("Pro") << rules("standard", Opening::Pro) << "h8 h9"
                             << "j10"
                             << "k8" << 23;
        QTest::newRow("Long Pro") << rules("renju", Opening::LongPro) << "h8 a1"
                                  << "e5"
                                  << "h4" << 48;
        QTest::newRow("three players") << three << "h8 h9 h7"
                                       << "f8"
                                       << "e8" << 22;
    }
    void theSecondBlackStoneKeepsItsDistance() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, moves);
        QFETCH(QString, tooNear);
        QFETCH(QString, farEnough);
        QVERIFY(positionAfter(spec, "h8").forbiddenCells().empty());
        Position position = positionAfter(spec, moves);
        QTEST(static_cast<int>(position.forbiddenCells().size()), "barred");
        QCOMPARE(position.play(Move::stone(cell(tooNear))), Refusal::TooNearCentre);
        QCOMPARE(position.play(Move::stone(cell(farEnough))), Refusal::None);
        QCOMPARE(position.phase(), Phase::Play);
    }

    void aSwapDecidesWhoPlaysBlack_data() {
        QTest::addColumn<Opening>("opening");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("seats");
        QTest::addColumn<Seat>("black");
        QTest::newRow("Swap, black") << Opening::Swap << "black"
                                     << "1112" << Seat::Second;
        QTest::newRow("Swap, white") << Opening::Swap << "white"
                                     << "1112" << Seat::First;
        QTest::newRow("Swap2, black") << Opening::Swap2 << "black"
                                      << "1112" << Seat::Second;
        QTest::newRow("Swap2, white") << Opening::Swap2 << "white"
                                      << "1112" << Seat::First;
        QTest::newRow("two more, black") << Opening::Swap2 << "add-two d1 e1 black"
                                         << "1112221" << Seat::First;
        QTest::newRow("two more, white") << Opening::Swap2 << "add-two d1 e1 white"
                                         << "1112221" << Seat::Second;
    }
    void aSwapDecidesWhoPlaysBlack() {
        QFETCH(Opening, opening);
        QFETCH(QString, moves);
        QFETCH(Seat, black);
        Position position = positionAfter(rules("standard", opening), "a1 b1 c1 " + moves);
        QCOMPARE(position.phase(), Phase::Play);
        QCOMPARE(position.seatOf(Colour::Black), black);
        QCOMPARE(position.colourOf(black), Colour::Black);
        QCOMPARE(position.toMove(), Colour::White);
        QVERIFY(position.seatToMove() != black);
        for (int column = 0; column < position.board().stones(); ++column)
            QCOMPARE(position.board().at({column, 0}), colourAt(column % 2));

        QString seats;
        while (position.undo())
            seats.prepend(QString::number(indexOf(position.seatToMove()) + 1));
        QTEST(seats, "seats");
        QCOMPARE(position.seatOf(Colour::Black), Seat::First);
    }

    void onlySwap2OffersTwoMoreStonesAndOnlyOnce() {
        const std::vector colours{Move::takeBlack(), Move::takeWhite()};
        const GameSpec swap2 = rules("standard", Opening::Swap2);
        const Position swap = positionAfter(rules("standard", Opening::Swap), "a1 b1 c1");
        QVERIFY(swap.choices() == colours);
        QCOMPARE(swap.check(Move::addTwo()), Refusal::NoSuchChoice);
        QCOMPARE(swap.check(Move::stone(cell("h8"))), Refusal::MustChoose);
        QVERIFY(positionAfter(swap2, "a1 b1").choices().empty());
        QCOMPARE(positionAfter(swap2, "a1 b1 c1").choices().size(), 3U);
        QVERIFY(positionAfter(swap2, "a1 b1 c1 add-two d1 e1").choices() == colours);
    }

    void aResignationFollowsTheSeat() {
        Position position = positionAfter(rules("standard", Opening::Swap), "a1 b1 c1 black");
        QCOMPARE(position.play(Move::resign(Seat::Second)), Refusal::None);
        QCOMPARE(position.outcome().winner, Colour::White);
        QCOMPARE(position.seatOf(Colour::White), Seat::First);
    }
};

INAROW_TEST(OpeningTest)
#include "opening_test.moc"
