#include "engine/rules/opening.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <inarow/rule_sets.hpp>

using namespace inarow;
using namespace inarow::test;

class OpeningTest : public QObject {
    Q_OBJECT

    using Kind = OpeningStep::Kind;

    /// In no table: the centre, a choice, a stone kept away, three of both colours, a choice.
    const OpeningRule invented_{
        "invented",
        {"Invented"},
        {{.kind = Kind::Play, .stones = 1, .zone = {Zone::Kind::Centre}},
         {.kind = Kind::Choose},
         {.kind = Kind::Play, .stones = 1, .zone = {Zone::Kind::AwayFromCentre, 2}},
         {.kind = Kind::Place, .seat = Seat::Second, .stones = 3},
         {.kind = Kind::Choose, .seat = Seat::First}}};

    /// Such as "place2?": the kind, the stones left, and whether colours may still change.
    static QString stepOf(const Position& position) {
        const OpeningStep step = position.openingStep();
        return QStringList{"none", "play", "place", "choose"}.at(static_cast<int>(step.kind)) +
               QString::number(step.stonesLeft) + (step.coloursSettled ? "" : "?");
    }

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

    void eachStepIsToldAndUndone_data() {
        using enum Phase;
        QTest::addColumn<Opening>("opening");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QList<Phase>>("phases");
        QTest::newRow("free") << Opening::Free << "h8"
                              << "none0" << QList{Play};
        QTest::newRow("Pro") << Opening::Pro << "h8 h9 a1 a2"
                             << "play1 play1 play1 none0"
                             << QList{Centre, Replies, AwayFromCentre, Play};
        QTest::newRow("Swap2") << Opening::Swap2 << "a1 b1 c1 add-two d1 e1 black f1"
                               << "place3? place2? place1? choose0? place2? place1? choose0? none0"
                               << QList{PlaceThree, PlaceThree, PlaceThree,  Choose,
                                        PlaceTwo,   PlaceTwo,   ChooseAgain, Play};
    }
    void eachStepIsToldAndUndone() {
        QFETCH(Opening, opening);
        QFETCH(QString, moves);
        QStringList steps;
        QList<Phase> phases;
        for (Position position = positionAfter(rules("standard", opening), moves);
             position.undo();) {
            steps.prepend(stepOf(position));
            phases.prepend(position.phase());
        }
        QTEST(steps.join(' '), "steps");
        QTEST(phases, "phases");
    }

    void theEnumerationNamesTheRows() {
        QCOMPARE(openingNamed("free"), Opening::Free);
        QCOMPARE(openingNamed("long-pro"), Opening::LongPro);
        QCOMPARE(openingNamed("swap2"), Opening::Swap2);
        QCOMPARE(proDistance(Opening::Pro), 3);
        QCOMPARE(proDistance(Opening::LongPro), 4);
    }

    void aNewRowIsPlayed() {
        Position position(rules("standard"), {}, invented_);
        QStringList turns;
        for (const char* const name : {"h8", "black", "h10", "a1", "b1", "c1", "black", "d1"}) {
            turns << QStringLiteral("%1:%2/%3")
                         .arg(indexOf(position.seatToMove()) + 1)
                         .arg(stepOf(position))
                         .arg(position.forbiddenCells().size());
            QCOMPARE(position.play(parseMove(name).value()), Refusal::None);
        }
        QCOMPARE(turns.join(' '), "1:play1?/224 2:choose0?/0 1:play1?/8 2:place3?/0 2:place2?/0 "
                                  "2:place1?/0 1:choose0?/0 2:none0/0");
    }

    void aNewRowIsValidated_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("fault");
        QTest::newRow("fits") << GameSpec{4, 4, 4} << "none";
        QTest::newRow("small") << GameSpec{3, 3, 3} << "outside the central 3×3";
        QTest::newRow("short rows") << GameSpec{9, 9, 3} << "K of 4";
        QTest::newRow("three players") << GameSpec{9, 9, 5, 3} << "two players";
        QTest::newRow("gravity") << rules("gravity") << "falling stone";
        QTest::newRow("two stones") << rules("connect6") << "must be free";
    }
    void aNewRowIsValidated() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, fault);
        const std::string text = invented_.validate(spec).value_or(Message{"none"}).text();
        QVERIFY2(QString::fromStdString(text).contains(fault), text.c_str());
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
