#include "tests/support/suites.hpp"

#include <QProcess>

class PipeTest : public QObject {
    Q_OBJECT

private slots:
    void itAnswersAndLeaves_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<int>("lines");
        QTest::newRow("END stops a search of an hour")
            << QByteArray("START 15\r\nINFO timeout_turn 3600000\r\nTURN 7,7\r\nEND\r\nABOUT\r\n")
            << 3;
        QTest::newRow("the input ends with no END") << QByteArray("START 15\rABOUT") << 2;
        QTest::newRow("a very long line")
            << "START 15\n" + QByteArray(200'000, '\xff') + "\nABOUT\nend\n"
            << 3;
    }
    void itAnswersAndLeaves() {
        QFETCH(QByteArray, input);
        QProcess program;
        program.start(INAROW_PBRAIN, QStringList());
        program.write(input);
        program.closeWriteChannel();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.readAllStandardError(), "");
        QCOMPARE(program.exitCode(), 0);
        const QByteArray output = program.readAllStandardOutput().replace("\r\n", "\n");
        QVERIFY(output.startsWith("OK\n"));
        QTEST(static_cast<int>(output.count('\n')), "lines");
    }
};

INAROW_TEST(PipeTest)
#include "pipe_test.moc"
