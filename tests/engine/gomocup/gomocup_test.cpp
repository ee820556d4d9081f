#include "engine/gomocup/engine_session.hpp"
#include "engine/gomocup/gomocup.hpp"
#include "engine/gomocup/line_splitter.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::gomocup;
using namespace inarow::test;
using namespace std::chrono_literals;

class GomocupTest : public QObject {
    Q_OBJECT

    static QString oneLine(const std::string& lines) {
        return QString::fromStdString(lines).replace("\r\n", "|");
    }

private slots:
    void anEngineIsNamedByItsFile() {
        QCOMPARE(engineName("pbrain-oak.Exe"), "oak");
        QCOMPARE(engineName("my-pbrain-1.exe.sh"), "my-pbrain-1.exe.sh");
        QCOMPARE(engineName("pbrain-"), "");
    }

    void linesEndInAnyWayAndStayBounded() {
        LineSplitter splitter;
        std::vector<std::string> lines;
        for (const char byte : "a\r\nb\rc\n\n  \n" + std::string(100'000, 'x') + "\nunfinished") {
            if (const std::optional<std::string> line = splitter.take(byte))
                lines.push_back(*line);
        }
        QCOMPARE(lines, (std::vector<std::string>{"a", "b", "c",
                                                  std::string(LineSplitter::longestLine, 'x')}));
    }

    void pointsCountFromTheTopLeft_data() {
        QTest::addColumn<QString>("cells");
        QTest::newRow("0,0") << "a15";
        QTest::newRow(" 14 , 14 ") << "o1";
        QTest::newRow("7,7 8,7 9,9") << "h8 i8 j6";
        for (const char* text :
             {"7", "7,", ",7", "7,7,1", "7,7x", "7.5,7", "OK", "99999999999999999999,1"})
            QTest::newRow(text) << "";
    }
    void pointsCountFromTheTopLeft() {
        QTEST(names(parsePoints(QTest::currentDataTag(), 15)), "cells");
    }

    void aHugeNumberDoesNotWrapOntoTheBoard() {
        QVERIFY(!Board(15, 15).contains(parsePoints("4294967303,7", 15).at(0)));
    }

    void eachRuleHasItsNumber() {
        const std::map<int, const char*> numbers{
            {0, "freestyle"}, {1, "standard"}, {4, "renju"}, {8, "caro-overline"}, {9, "caro"}};
        for (const auto& [number, name] : numbers) {
            QCOMPARE(specOfRule(number, 15, 15), rules(name));
            QCOMPARE(ruleOf(rules(name)), number);
            QVERIFY(!whyUnplayable(rules(name)));
        }
        QCOMPARE(specOfRule(5, 15, 15), rules("renju"));
        for (const int mask : {2, 3, 6, 12, 13, 16, -1})
            QVERIFY(!specOfRule(mask, 15, 15));
        for (const GameSpec& spec :
             {GameSpec{}, rules("connect6"), rules("standard", Opening::Pro),
              GameSpec{15, 15, 5, 3}, GameSpec{15, 15, 5, 2, WinCondition::Misere}})
            QVERIFY(whyUnplayable(spec));
    }

    void aRunGetsOneBoardAndThenTurns() {
        const GameSpec renju = rules("renju");
        EngineSession session;
        QCOMPARE(oneLine(session.ask(positionAfter(renju, "h8 a15 o1"), {100ms, 5s})),
                 "INFO rule 4|INFO timeout_match 5000|INFO timeout_turn 100|INFO time_left 5000|"
                 "BOARD|7,7,2|0,0,1|14,14,2|DONE|");
        session.answered({cell("b2"), Colour::White});
        for (const char* moves : {"h8 a15 o1", "h8 a15 o1 b3 c3", "h8 a15 o1 b2 c3 d4"})
            QVERIFY2(!session.reaches(positionAfter(renju, moves)), moves);
        const Position next = positionAfter(renju, "h8 a15 o1 b2 c3");
        QVERIFY(session.reaches(next));
        QCOMPARE(oneLine(session.ask(next, {100ms, 4s})),
                 "INFO timeout_turn 100|INFO time_left 4000|TURN 2,12|");
    }

    void setUpStonesComeInTurn() {
        const Setup setup{
            {{cell("a1"), Colour::Black}, {cell("b1"), Colour::Black}, {cell("c1"), Colour::White}},
            Colour::White};
        QVERIFY(oneLine(EngineSession().ask(Position(rules("renju"), setup), {}))
                    .endsWith("BOARD|0,14,2|2,14,1|1,14,2|DONE|"));
    }

    void aPassStandsWhereTheColoursDoNotAlternate() {
        const auto asked = [](const Position& position) {
            return oneLine(EngineSession().ask(position, {})).section('|', 4);
        };
        QCOMPARE(asked(positionAfter(rules("renju"), "h8 a15 o1 pass b2 pass")),
                 "BOARD|7,7,1|0,0,2|14,14,1|-1,-1,2|1,13,1|-1,-1,2|DONE|");
        QCOMPARE(asked(Position(rules("renju"), setupOf("", "a1", Colour::Black))),
                 "BOARD|-1,-1,1|0,14,2|DONE|");
        QCOMPARE(asked(Position(rules("freestyle"), setupOf("a1 b1", "", Colour::Black))),
                 "BOARD|0,14,1|1,14,1|-1,-1,2|DONE|");
    }

    void anOblongBoardStartsWithRectstart() {
        QCOMPARE(oneLine(EngineSession::start({20, 15, 5})), "RECTSTART 20,15|");
        QCOMPARE(oneLine(EngineSession::start({20, 20, 5})), "START 20|");
    }
};

INAROW_TEST(GomocupTest)
#include "gomocup_test.moc"
