#include "tests/app/cli/call.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suites.hpp"

#include <QProcess>

using namespace inarow;

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandInTheHelpHasItsOwn() {
        const test::Answer help = test::call("--help");
        QCOMPARE(help.status, 0);
        const QStringList rows =
            help.output.section("Commands:\n", 1).section("\n\n", 0, 0).split('\n');
        QVERIFY(rows.size() >= 2);
        for (const QString& row : rows) {
            const QString name = row.trimmed().section(' ', 0, 0);
            const test::Answer own = test::call(name + " --help");
            QVERIFY(own.output.startsWith("Usage: inarow-cli " + name));
            QVERIFY(own.output.contains("Example:\n  inarow-cli " + name));
            QCOMPARE(test::call("help " + name).output, own.output);
        }
    }

    void aFailureIsOneLineAndAStatus_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("") << 2 << "name a command";
        QTest::newRow("dance") << 2 << "“dance” is not a command";
        QTest::newRow("show --colour red") << 2 << "colour";
        QTest::newRow("show --size") << 2 << "--size";
        QTest::newRow("show --size big") << 2 << "“big”";
        QTest::newRow("count --depth -1") << 2 << "0 or more";
        QTest::newRow("show --moves h8 i9") << 2 << "in quotes";
        QTest::newRow("show --game 2") << 2 << "needs a file";
        QTest::newRow("show no-such.sgf") << 1 << "no-such.sgf: ";
        QTest::newRow("show --size 1001") << 1 << "2 to 1000";
        QTest::newRow("count --players 1") << 1 << "2 to 8";
    }
    void aFailureIsOneLineAndAStatus() {
        QFETCH(int, status);
        QFETCH(QString, cause);
        const test::Answer answer = test::call(QTest::currentDataTag());
        QVERIFY2(answer.failed(status, cause), qPrintable(answer.errors));
    }

    void controlCharactersNeverReachTheTerminal() {
        QVERIFY(test::call("\"\x1b[2J\nx\"").failed(2, "“?[2J x”"));
    }

    void theProgramUsesTheRealStreams() {
        QProcess process;
        process.start(INAROW_CLI, {"--version"});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 0);
        QVERIFY(process.readAllStandardOutput().startsWith("inarow-cli "));

        process.start(INAROW_CLI, {"show", "--moves", "b2 a1 b2"});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(process.readAllStandardError().endsWith("move 3: b2 is already taken\n"));
    }

    // In text mode, Windows would drop a byte of "\r\n" and end the input at Ctrl+Z.
    void standardInputIsReadByteForByte() {
        QByteArray bytes = QByteArray("\xffRenLib\xff\x03").append('\0').append(10, '\xff');
        bytes.append("\x78\0\x1a\0\x79\x40", 6);
        QProcess process;
        process.start(INAROW_CLI, {"show", "-"});
        process.write(bytes);
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
        const test::Answer expected = test::call("show -", bytes);
        QCOMPARE(expected.status, 0);
        QCOMPARE(QString::fromUtf8(process.readAllStandardOutput()), expected.output);
    }

    void aClosedStandardInputIsRefusedInOneLine() {
#ifdef Q_OS_UNIX
        QProcess process;
        process.start("sh", {"-c", R"("$0" show - <&-)", INAROW_CLI});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
        const QByteArray errors = process.readAllStandardError();
        QVERIFY2(errors.startsWith("standard input: ") && errors.count('\n') == 1, errors);
#else
        QSKIP("only a POSIX shell starts a program with a stream closed");
#endif
    }

    void argumentsAndOutputMayBeInAnyScript() {
        const test::Scratch disk;
        const QString game = disk.write("五子棋/партия.txt", "h8 i9");
        QProcess process;
        process.start(INAROW_CLI, {"convert", game, disk.path("五子棋/대국.sgf")});
        QVERIFY(process.waitForFinished());
        QVERIFY(disk.read("五子棋/대국.sgf").contains("B[hh]"));

        process.start(INAROW_CLI, {"连珠"});
        QVERIFY(process.waitForFinished());
        QVERIFY(process.readAllStandardError().startsWith("“连珠” is not a command"));
    }
};

INAROW_TEST(ProgramTest)
#include "program_test.moc"
