#include "app/formats/writing.hpp"
#include "tests/app/cli/call.hpp"
#include "tests/support/suites.hpp"

#include <QTemporaryDir>

using namespace inarow;

class ConvertTest : public QObject {
    Q_OBJECT

    QString inFolder(const QString& name) const { return '"' + folder_.filePath(name) + '"'; }

    QByteArray contentOf(const QString& name) const {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QTemporaryDir folder_;

private slots:
    void aGameSurvivesAChainOfFormats() {
        QString game = "--size 15 --moves h8i9g10";
        for (const char* name : {"a.inarow", "b.SGF", "c.psq", "d.txt"}) {
            const test::Answer answer = test::call("convert " + game + ' ' + inFolder(name));
            QCOMPARE(answer.status, 0);
            QCOMPARE(answer.output + answer.errors, "");
            game = inFolder(name);
            QCOMPARE(test::call("show --json " + game)["moves"], "h8 i9 g10");
        }
    }

    void aGameIsTurnedAndShiftedOrRefused() {
        const QString convert = "convert --rules renju --moves h9g9 " + inFolder("turned.lib");
        QCOMPARE(test::call(convert + " --turn clockwise --shift -1,2").errors, "");
        QCOMPARE(test::call("show --json " + inFolder("turned.lib"))["moves"], "h10 h11");
        QVERIFY(test::call(convert + " --shift 0,7").failed(1, "h9 would leave the board"));
        QVERIFY(test::call(convert + " --shift 2").failed(2, "--shift"));
        QVERIFY(test::call(convert + " --turn up").failed(2, "clockwise"));
    }

    void theTitleIsShown() {
        const QByteArray game = "(;GN[Final]EV[Club cup]RO[3];B[hh])";
        QVERIFY(test::call("show -", game).output.startsWith("Final · Club cup, round 3\n"));
        QCOMPARE(test::call("show --json -", game)["event"], "Club cup");
    }

    void gamesAreMergedIntoOneTree() {
        QCOMPARE(test::call("convert - " + inFolder("mine.lib"), "(;B[hh]C[Mine];W[hg])").status,
                 0);
        const QString merge = "merge " + inFolder("mine.lib") + " - " + inFolder("all.sgf");
        const QByteArray games =
            "(;PB[Ann]PW[Bo]RE[B+R]EV[Cup];B[hh]C[Theirs];W[ig])(;SZ[9];B[aa])";
        const test::Answer refused = test::call(merge, games);
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.errors.contains("standard input, game 2: its board is 9×9"));
        QCOMPARE(contentOf("all.sgf"), "");

        QCOMPARE(test::call(merge + " --force", games).output,
                 "Games merged: 2. Moves in the tree: 3.\n");
        QVERIFY2(contentOf("all.sgf").endsWith(
                     ";B[hh]C[Mine\nTheirs]\n(;W[hg])\n(;W[ig]C[Ann – Bo · 1–0 · Cup]))\n"),
                 contentOf("all.sgf"));
        QVERIFY(test::call(merge, games).failed(1, "exists already"));
    }

    void itSaysWhatIsLost() {
        const test::Answer answer =
            test::call("convert - " + inFolder("lossy.psq"), "(;B[hh]C[good](;W[aa])(;W[bb]))");
        QCOMPARE(answer.status, 0);
        QVERIFY(
            answer.errors.endsWith("cannot hold the variations and undone moves, the comments\n"));
    }

    void aFailureWritesNothing() {
        QVERIFY(
            test::call("convert --size 60 --moves a1 " + inFolder("no.sgf")).failed(1, "52×52"));
        QVERIFY(test::call("convert - " + inFolder("no.sgf"), "").failed(1, "empty"));
        QVERIFY(test::call("convert --moves a1 " + inFolder("no.rif")).failed(2, ".inarow, .sgf"));
        QVERIFY(test::call("convert " + inFolder("no.sgf")).failed(2, "needs a game and a file"));
        QCOMPARE(QDir(folder_.path()).entryList({"no.*"}), QStringList());
    }

    void aFileIsReplacedOnlyIfNothingIsLostUnasked_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* content, const char* command,
                            const char* cause) {
            QTest::addRow("%s: %s", command, content)
                << name << QByteArray(content) << command << cause;
        };
        const char* const two = "(;B[aa])(;B[bb])";
        row("f.sgf", two, "convert --moves a1 F", "its 2 games");
        row("f.sgf", two, "convert --game 2 F F", "its 2 games");
        row("f.sgf", two, "review --time 1 --moves a1 --sgf F", "its 2 games");
        row("f.txt", "a1 b2 c3\na1 c3 b2\n", "convert --moves a1 F", "its 2 games");
        row("f.txt", "h8 {best start} i9", "convert F F", "over itself");
        row("f.txt", "# мой дебют\nh8 i9", "convert F F", "over itself");
        row("f.txt", "# 2024\nh8 i9", "convert - F", "over itself");
        row("f.sgf", "Club night\n(;B[aa])", "convert F F", "over itself");
        row("f.sgf", "(;B[aa];W[aa])", "convert F F", "over itself");
        row("f.sgf", "(;B[aa])", "review --time 1 - --sgf F", "replace the game");
        row("f.sgf", "(;B[aa]C[Mine])", "convert --moves a1 F", "");
        row("f.sgf", "(;B[aa]C[Mine])", "convert F F", "");
        row("f.txt", "1. H8 I9 2. G9", "convert F F", "");
        row("f.txt", "", "convert --moves a1 F", "");
    }
    void aFileIsReplacedOnlyIfNothingIsLostUnasked() {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QFETCH(QString, command);
        QFETCH(QString, cause);
        command.replace(" F", ' ' + inFolder(name));
        QCOMPARE(replaceFile(folder_.filePath(name), content), std::nullopt);
        if (!cause.isEmpty()) {
            const test::Answer answer = test::call(command, content);
            QCOMPARE(answer.status, 1);
            QVERIFY2(answer.errors.contains(cause), qPrintable(answer.errors));
            QCOMPARE(contentOf(name), content);
            command += " --force";
        }
        QCOMPARE(test::call(command, content).status, 0);
        QVERIFY(contentOf(name) != content);
    }

    void aFileFromANewerVersionIsNeverReplaced() {
        QCOMPARE(replaceFile(folder_.filePath("new.sgf"), "(;INAROW[2])"), std::nullopt);
        QVERIFY(test::call("convert --force --moves a1 " + inFolder("new.sgf"))
                    .failed(1, "newer version"));
        QCOMPARE(contentOf("new.sgf"), "(;INAROW[2])");
    }
};

INAROW_TEST(ConvertTest)
#include "convert_test.moc"
