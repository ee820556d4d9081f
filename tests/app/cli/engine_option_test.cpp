#include "tests/app/cli/call.hpp"
#include "tests/app/engines/mock_program.hpp"
#include "tests/support/suites.hpp"

#include <QJsonArray>

using namespace inarow::test;

class EngineOptionTest : public QObject {
    Q_OBJECT

    static QString by(const MockProgram& program) {
        return " --rules freestyle --time 10 --engine " + program.path();
    }

private slots:
    void analyseGivesAnEnginesClaims() {
        const MockProgram oak({"yixin", "*=" + infoBlock(0, "+M5", 1, "0,0 1,0") +
                                            infoBlock(1, "85", 0.6, "2,0") + "0,0"});
        const QString command = "analyse --moves h8 --lines 2 --threads 5 --memory 32" + by(oak);
        QVERIFY(call(command).output.startsWith(
            "oak: depth 9, nodes 5000\nwin in 3?   a15 b15\n60%         c15\n"));
        QVERIFY(oak.heard().contains("INFO thread_num 5|INFO hash_size 32768|"));
        const Answer answer = call(command + " --json");
        const QJsonObject first = answer.json()["lines"].toArray()[0].toObject();
        QCOMPARE(answer["engine"], "oak");
        QVERIFY(first["claimed"].toBool() && !first["proved"].toBool());
        QCOMPARE(first["turns"].toInt(), 3);
    }

    void aPlainEngineGivesNoChances() {
        const Answer answer =
            call("analyse --json --rules renju --moves h8 --time 10 --engine " INAROW_PBRAIN);
        const QJsonObject first = answer.json()["lines"].toArray()[0].toObject();
        QVERIFY(first["chances"].isNull() && first["move"].isString());
    }

    void reviewNamesTheEngine() {
        const MockProgram oak(reviewScript());
        const QString text = call("review --moves \"h8 h9 a1 i8\"" + by(oak)).output;
        QVERIFY2(text.contains("lost?  blunder: allowed a forced win in 5, according to oak (i8 "
                               "a15); better was i9"),
                 qPrintable(text));
        QVERIFY(text.contains("Reviewed by oak."));
    }

    void aFailureIsOneLine() {
        const MockProgram oak({"yixin", "*=crash"});
        for (const QString command : {"analyse", "review"}) {
            QVERIFY(call(command + " --moves h8" + by(oak)).failed(1, "oak crashed"));
            QVERIFY(call(command + " --engine " + oak.path()).failed(1, "cannot play this game"));
            QVERIFY(call(command + " --engine no-such-engine").failed(1, "not a program"));
            QVERIFY(call(command + " --memory 64").failed(2, "needs --engine"));
        }
    }
};

INAROW_TEST(EngineOptionTest)
#include "engine_option_test.moc"
