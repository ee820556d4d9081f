#include "tests/support/suites.hpp"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void itAnswersBeforeAnyTraining_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("answer");
        QTest::newRow("--openings 1") << 0 << R"(^([a-o]\d+ )+[a-o]\d+\s+$)";
        QTest::newRow("--openings 1 work weights") << 2 << "takes no folder";
        QTest::newRow("--rules renju work weights") << 2 << "go with --openings";
        QTest::newRow("--size 20 work weights") << 2 << "go with --openings";
        QTest::newRow("work") << 2 << "a file for the weights";
        QTest::newRow("work nowhere/weights") << 1 << "cannot write nowhere/weights";
        QTest::newRow("work weights nowhere/caro") << 1 << "cannot write nowhere/caro";
        QTest::newRow("work work") << 1 << "cannot write work";
    }
    void itAnswersBeforeAnyTraining() {
        QFETCH(QString, answer);
        const QTemporaryDir folder;
        QProcess program;
        program.setWorkingDirectory(folder.path());
        program.setProcessChannelMode(QProcess::MergedChannels);
        program.start(INAROW_TRAIN, QProcess::splitCommand(QString(QTest::currentDataTag())));
        QVERIFY(program.waitForFinished());
        QTEST(program.exitCode(), "status");
        const QString said = program.readAll();
        QVERIFY2(said.contains(QRegularExpression(answer)), qPrintable(said));
    }
};

INAROW_TEST(ProgramTest)
#include "program_test.moc"
