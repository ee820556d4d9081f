#include "app/engines/engine_analyst.hpp"
#include "app/engines/engine_process.hpp"
#include "tests/app/engines/mock_program.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <QSignalSpy>

using namespace inarow;
using namespace inarow::test;
using namespace std::chrono_literals;

class EngineAnalystTest : public QObject {
    Q_OBJECT

    struct Asked {
        MockProgram program;
        EngineAnalyst analyst;

        explicit Asked(const QStringList& script, gomocup::Resources resources = {})
            : program(script), analyst("oak", program.path(), resources) {}

        /// Its lines, with bars between them, or else its failure.
        QString about(const QString& moves, const GameSpec& spec = rules("freestyle")) {
            const QSignalSpy answers(&analyst, &EngineAnalyst::answered);
            const QSignalSpy failures(&analyst, &EngineAnalyst::failed);
            analyst.ask(positionAfter(spec, moves), 3, 0ms);
            if (!QTest::qWaitFor([&] { return answers.size() + failures.size() > 0; }, 30'000))
                return "no answer";
            if (!failures.isEmpty())
                return failures[0][0].toString();
            QStringList lines;
            for (const gomocup::ScoredLine& line : analyst.thinking().lines) {
                std::vector<Cell> cells;
                std::ranges::transform(line.moves, std::back_inserter(cells), &Move::cell);
                lines.append(names(cells));
            }
            return lines.join('|');
        }
    };

private slots:
    void cleanup() { QTRY_VERIFY(qApp->findChildren<EngineProcess*>().isEmpty()); }

    void oneRunIsSetUpOnceAndAskedAgain() {
        Asked oak({"yixin", "*=" + infoBlock(0, "85", 0.6, "8,6 8,7") +
                                infoBlock(1, "10", 0.5, "6,6") + "8,6"},
                  {.threads = 3, .megabytes = 64});
        QCOMPARE(oak.about("h8 h9", rules("renju")), "i9 i8|g9");
        QCOMPARE(oak.about("h8", rules("renju")), "i9 i8|g9");
        const QString heard = oak.program.heard();
        QCOMPARE(heard.count("START 15|"), 1);
        QCOMPARE(heard.count("INFO rule 2|INFO thread_num 3|INFO hash_size 65536|"), 1);
        QVERIFY(heard.contains("YXBOARD|7,7,1|7,6,2|DONE|YXNBEST 3|"));
        QVERIFY(heard.endsWith("YXBOARD|7,7,2|DONE|YXNBEST 3|"));
    }

    void aSearchIsStoppedBeforeTheNextAndItsAnswerDropped() {
        Asked oak({"yixin", "7,7=stop:" + searchFinding("1", 0.5, "0,0"),
                   "7,6=" + searchFinding("1", 0.5, "1,0")});
        const QSignalSpy thoughts(&oak.analyst, &EngineAnalyst::thought);
        oak.analyst.ask(positionAfter(rules("freestyle"), "h8"), 1, 1h);
        QTRY_COMPARE_WITH_TIMEOUT(thoughts.size(), 1, 30'000);
        QCOMPARE(oak.analyst.thinking().lines.at(0).score.depth, 9);
        QCOMPARE(oak.about("h8 h9"), "b15");
        QVERIFY(oak.program.heard().contains("YXNBEST 1|YXSTOP|YXSHOWINFO|"));
    }

    void anyOpeningIsAnalysedOnceItIsOver() {
        const GameSpec swap = rules("standard", Opening::Swap);
        QCOMPARE(Asked({"yixin", "*=0,0"}).about("h8 h9 h10 white", swap), "a15");
        QCOMPARE(Asked({"0,0"}).about("h8 h9 h10 white", swap), "a15");
    }

    void anEngineGivesWhatItCan_data() {
        QTest::addColumn<QStringList>("script");
        QTest::addColumn<QString>("lines");
        QTest::newRow("a move") << QStringList{"0,0"} << "a15";
        QTest::newRow("a line") << QStringList{"MESSAGE depth 4 ev 7 pv A1 B1\n0,0"} << "a15 b15";
        QTest::newRow("falls over the probe") << QStringList{"on:YXSHOWINFO:crash", "0,0"} << "a15";
        QTest::newRow("refuses the probe")
            << QStringList{"on:YXSHOWINFO:UNKNOWN command", "0,0"} << "a15";
        QTest::newRow("a line that turns illegal")
            << QStringList{"yixin", "*=" + searchFinding("1", 0.5, "0,0 7,7 1,1")} << "a15";
        QTest::newRow("only illegal lines")
            << QStringList{"yixin", "*=" + infoBlock(0, "1", 0.5, "7,7") +
                                        infoBlock(1, "1", 0.5, "99,-4") + "0,0"}
            << "a15";
    }
    void anEngineGivesWhatItCan() {
        QFETCH(QStringList, script);
        QTEST(Asked(script).about("h8"), "lines");
    }

    void aFailureIsOneClearLine_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("crash") << "oak crashed";
        QTest::newRow("flood") << "oak flooded its output";
        QTest::newRow("7,7") << "oak played an illegal move, “7,7”: h8 is already taken";
    }
    void aFailureIsOneClearLine() {
        Asked oak({"yixin", QString("7,7=") + QTest::currentDataTag(), "*=0,0"});
        QTEST(oak.about("h8"), "message");
        QCOMPARE(oak.about("h9"), "a15");
    }

    void anEngineThatOverrunsIsStoppedAndThenGivenUp() {
        Asked oak({"yixin", "7,7=hang", "*=0,0"});
        QCOMPARE(oak.about("h9"), "a15");
        oak.analyst.setPatience({.pastTurn = 0ms});
        QCOMPARE(oak.about("h8"), "oak did not answer in time");
        QTRY_VERIFY(oak.program.heard().endsWith("YXSTOP|"));
    }

    void aGameThatItCannotPlayIsNamed() {
        Asked oak({"yixin", "*=0,0"});
        QCOMPARE(oak.about("h8", rules("caro")),
                 "oak refused these rules or settings: “ERROR Unknown rule”");
        QVERIFY(oak.about("", rules("connect6")).startsWith("oak cannot play this game: "));
        QCOMPARE(Asked({"start:ERROR only 20"}).about("h8"),
                 "oak refused a 15×15 board: “ERROR only 20”");
    }
};

INAROW_TEST(EngineAnalystTest)
#include "engine_analyst_test.moc"
