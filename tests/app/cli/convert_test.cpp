#include "call.hpp"
#include "suites.hpp"

#include <QTemporaryDir>

using namespace inarow;

class ConvertTest : public QObject {
    Q_OBJECT

    QString inFolder(const QString& name) const { return '"' + folder_.filePath(name) + '"'; }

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
        QVERIFY(test::call("convert --moves a1 " + inFolder("no.lib")).failed(2, ".inarow, .sgf"));
        QVERIFY(test::call("convert " + inFolder("no.sgf")).failed(2, "needs a game and a file"));
        QCOMPARE(QDir(folder_.path()).entryList({"no.*"}), QStringList());
    }

    void filesThatWouldLoseSomethingAreNotOverwritten_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("(;INAROW[2])") << "newer version";
        QTest::newRow("(;B[aa])(;B[bb])") << "over itself";
    }
    void filesThatWouldLoseSomethingAreNotOverwritten() {
        QFETCH(QString, cause);
        QFile file(folder_.filePath("kept.sgf"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(QTest::currentDataTag()) > 0);
        file.close();
        const QString game =
            cause == "over itself" ? inFolder("kept.sgf") + " --game 1" : "--moves a1";
        QVERIFY(test::call("convert " + game + ' ' + inFolder("kept.sgf")).failed(1, cause));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll(), QTest::currentDataTag());
    }
};

INAROW_TEST(ConvertTest)
#include "convert_test.moc"
