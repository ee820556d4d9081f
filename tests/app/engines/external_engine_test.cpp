#include "app/engines/engine_process.hpp"
#include "app/engines/external_engine.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;
using namespace std::chrono_literals;

/// The mock engine with a script, and all that has come from it.
class ScriptedEngine : public QObject {
public:
    explicit ScriptedEngine(const QStringList& script, const QString& program = INAROW_MOCK_ENGINE)
        : engine(program, script) {
        connect(&engine, &ExternalEngine::moved, this,
                [this](Move move) { answers.append(QString::fromStdString(moveName(move))); });
        connect(&engine, &ExternalEngine::declined, this, [this] { answers.append("declined"); });
        connect(&engine, &ExternalEngine::failed, this,
                [this](const QString& message) { answers.append(message); });
        connect(&engine, &ExternalEngine::said, this,
                [this](const QString& text) { heard.append(text); });
    }

    QString ask(const GameSpec& spec, const QString& moves) {
        const qsizetype before = answers.size();
        engine.requestMove(positionAfter(spec, moves), {0ms});
        if (answers.size() != before)
            return "an answer before the event loop ran";
        return QTest::qWaitFor([&] { return answers.size() > before; }, 30'000) ? answers.last()
                                                                                : "no answer";
    }

    ExternalEngine engine;
    QStringList answers;
    QStringList heard;
};

class ExternalEngineTest : public QObject {
    Q_OBJECT

    const GameSpec freestyle_ = rules("freestyle");
    const GameSpec swap2_ = rules("standard", Opening::Swap2);

private slots:
    /// No program is left running.
    void cleanup() { QTRY_VERIFY(qApp->findChildren<EngineProcess*>().isEmpty()); }

    void itGetsOneBoardAndThenTurns() {
        ScriptedEngine mock({"0,0", "1,0"});
        QCOMPARE(mock.ask(freestyle_, "h8"), "a15");
        QCOMPARE(mock.ask(freestyle_, "h8 a15 h9"), "b15");
        QCOMPARE(mock.heard.join('|'), "START 15|BOARD|7,7,2|DONE|TURN 7,6");
    }

    void afterAnUndoItStartsAfresh() {
        ScriptedEngine mock({"0,0", "1,0"});
        QCOMPARE(mock.ask(freestyle_, "h8"), "a15");
        QCOMPARE(mock.ask(freestyle_, ""), "a15");
        QCOMPARE(mock.heard.join('|'), "START 15|BOARD|7,7,2|DONE|START 15|BEGIN");
    }

    void anEngineThatLosesTrackGetsTheBoardAfresh() {
        ScriptedEngine mock({"on:TURN 7,6:ERROR what", "0,0"});
        QCOMPARE(mock.ask(freestyle_, "h8"), "a15");
        mock.ask(freestyle_, "h8 a15 h9");
        QVERIFY(mock.heard.join('|').endsWith("TURN 7,6|START 15|BOARD|7,7,2|0,0,1|7,6,2|DONE"));
    }

    void chatterIsNoAnswer() {
        ScriptedEngine mock(
            {"start:Hello\n\nok", "DEBUG 1,1\nthinking\rmessage \x1b[2J<b>\n 3 , 4"});
        QCOMPARE(mock.ask(freestyle_, ""), "d11");
        QCOMPARE(mock.heard.last(), "?[2J<b>");
    }

    void aSuggestionIsTakenUp() {
        ScriptedEngine mock({"SUGGEST 3,4", "3,4"});
        QCOMPARE(mock.ask(freestyle_, ""), "d11");
        QCOMPARE(mock.heard.last(), "PLAY 3,4");
    }

    void aFailureIsOneClearLine_data() {
        QTest::addColumn<QStringList>("script");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* step, const QString& message) {
            QTest::newRow(step) << QStringList{step} << "mock " + message;
        };
        row("crash", "crashed");
        row("start:crash", "crashed");
        row("flood", "flooded its output");
        row("7,7", "played an illegal move, “7,7”: h8 is already taken");
        row("15,0", "played an illegal move, “15,0”: it is off the board");
        row("ERROR no memory", "refused to move: “ERROR no memory”");
        row("start:ERROR only 20", "refused a 15×15 board: “ERROR only 20”");
        QTest::newRow("quits") << QStringList() << "mock quit with exit status 3";
    }
    void aFailureIsOneClearLine() {
        QFETCH(QStringList, script);
        ScriptedEngine mock(script);
        QTEST(mock.ask(freestyle_, "h8"), "message");
        QTEST(mock.ask(freestyle_, "h8"), "message");
        QCOMPARE(mock.answers.size(), 2);
    }

    void aHungEngineIsGivenUp() {
        ScriptedEngine silent({"start:hang"});
        silent.engine.setPatience({.atStart = 0ms});
        QCOMPARE(silent.ask(freestyle_, ""), "mock did not answer START in time");
        ScriptedEngine stuck({"hang"});
        stuck.engine.setPatience({.pastTurn = 0ms});
        QCOMPARE(stuck.ask(freestyle_, ""), "mock did not move in time");
    }

    void aFoulIsIllegal() {
        QVERIFY(ScriptedEngine({"7,7"})
                    .ask(rules("renju"), "f8 a1 g8 c1 h6 e1 h7 g1")
                    .contains("illegal move"));
    }

    void aProgramsNameIsNeverACommandLine() {
        const QString answer = ScriptedEngine({}, INAROW_MOCK_ENGINE " 7,7").ask(freestyle_, "");
        QVERIFY2(answer.contains(" 7,7 could not be started: "), qPrintable(answer));
    }

    void aGameOutsideTheProtocolIsRefused() {
        QVERIFY(ScriptedEngine({})
                    .ask(rules("connect6"), "")
                    .startsWith("mock cannot play this game: "));
    }

    void aCancelledRequestIsNeverAnswered() {
        ScriptedEngine mock({"0,0"});
        const auto cancelling =
            connect(&mock.engine, &ExternalEngine::said, this, [&](const QString& text) {
                if (text == "BEGIN")
                    mock.engine.cancel();
            });
        mock.engine.requestMove(Position(freestyle_), {});
        QTRY_VERIFY(mock.heard.contains("BEGIN"));
        disconnect(cancelling);
        QCOMPARE(mock.ask(freestyle_, "h8"), "a15");
        QCOMPARE(mock.answers.size(), 1);
    }

    void swap2AnswersBecomeMoves() {
        ScriptedEngine opener({"7,7 8,7 9,9"});
        for (const char* moves : {"", "h8", "h8 i8"})
            opener.ask(swap2_, moves);
        QCOMPARE(opener.answers.join(' '), "h8 i8 j6");
        QCOMPARE(opener.heard.join('|'), "START 15|SWAP2BOARD|DONE");

        QCOMPARE(ScriptedEngine({"swap"}).ask(swap2_, "h8 i8 j6"), "black");
        ScriptedEngine stayer({"0,0"});
        QCOMPARE(stayer.ask(swap2_, "h8 i8 j6"), "white");
        QCOMPARE(stayer.ask(swap2_, "h8 i8 j6 white"), "a15");
        ScriptedEngine adder({"0,0 1,0"});
        for (const char* moves : {"", " add-two", " add-two a15"})
            adder.ask(swap2_, QString("h8 i8 j6") + moves);
        QCOMPARE(adder.answers.join(' '), "add-two a15 b15");
    }

    void anEngineTakesOverFromATournamentOpeningAtMoveSix() {
        const GameSpec spec = rules("renju", Opening::Rif);
        ScriptedEngine mock({"0,0"});
        for (const char* moves : {"", "h8 h9 h7", "h8 h9 h7 keep h6 offer:g9 offer:g8"})
            QCOMPARE(mock.ask(spec, moves), "declined");
        QCOMPARE(mock.ask(spec, "h8 h9 h7 keep h6 offer:g9 offer:g8 g8"), "a15");
    }

    void anEngineWithoutSwap2DeclinesTheOpeningAndPlaysOn_data() {
        QTest::addColumn<int>("tries");
        QTest::newRow("UNKNOWN command") << 1;
        QTest::newRow("ERROR what") << 2;
        QTest::newRow("crash") << 1;
        QTest::newRow("hang") << 1;
    }
    void anEngineWithoutSwap2DeclinesTheOpeningAndPlaysOn() {
        const QString step = QTest::currentDataTag();
        ScriptedEngine mock({"on:SWAP2BOARD:" + step, "0,0"});
        if (step == "hang")
            mock.engine.setPatience({.pastTurn = 500ms});
        QCOMPARE(mock.ask(swap2_, "h8 i8 j6"), "declined");
        mock.engine.setPatience({});
        QCOMPARE(mock.ask(swap2_, "h8 i8 j6 white"), "a15");
        QCOMPARE(mock.ask(swap2_, ""), "declined");
        QTEST(static_cast<int>(mock.heard.count("SWAP2BOARD")), "tries");
    }

    void aPlacingThatItDidNotBeginIsDeclined() {
        QCOMPARE(ScriptedEngine({}).ask(swap2_, "h8"), "declined");
        QCOMPARE(ScriptedEngine({}).ask(swap2_, "h8 i8 j6 add-two"), "declined");
    }

    void anEngineThatRefusesBarePointsGetsTheirFields() {
        ScriptedEngine mock({"on:7,7:ERROR no colour", "SWAP"});
        QCOMPARE(mock.ask(swap2_, "h8 i8 j6"), "black");
        QVERIFY(mock.heard.join('|').endsWith("START 15|SWAP2BOARD|7,7,2|8,7,1|9,9,2|DONE"));
    }

    void passesGoBothWays() {
        ScriptedEngine mock({"0,0", "1,0", "-1,-1", "2,0"});
        const GameSpec renju = rules("renju");
        QCOMPARE(mock.ask(renju, "h8 i8 j6"), "a15");
        QCOMPARE(mock.ask(renju, "h8 i8 j6 a15 pass"), "b15");
        QCOMPARE(mock.ask(renju, "h8 i8 j6 a15 pass b15 o1"), "pass");
        QCOMPARE(mock.ask(renju, "h8 i8 j6 a15 pass b15 o1 pass n1"), "c15");
        QVERIFY(mock.heard.join('|').endsWith("DONE|TURN -1,-1|TURN 14,14|TURN 13,14"));
        QVERIFY(ScriptedEngine({"-1,-1"}).ask(freestyle_, "h8").contains("passing is not allowed"));
    }

    void anEngineThatKnowsNoPassGetsTheStonesAlone() {
        ScriptedEngine mock({"on:-1,-1,2:ERROR bad point", "0,0"});
        QCOMPARE(mock.ask(rules("renju"), "h8 i8 j6 pass"), "a15");
        QVERIFY(mock.heard.join('|').endsWith("START 15|BOARD|7,7,1|8,7,2|9,9,1|DONE"));
    }
};

INAROW_TEST(ExternalEngineTest)
#include "external_engine_test.moc"
