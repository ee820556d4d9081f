#include "app/formats/writing.hpp"
#include "tests/app/formats/files.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <QTemporaryDir>

using namespace inarow;
using namespace inarow::formats;

class YixinTest : public QObject {
    Q_OBJECT

private slots:
    void bothKindsAreToldFromTheirContent_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("width");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const QByteArray& bytes, const char* moves,
                            int width = 15, const char* warning = "") {
            QTest::newRow(name) << bytes << moves << width << warning;
        };
        row(".sav", test::fixture("sav/yixin-four-moves.sav"), "h8 i9 g9 i7");
        row("pasted", " \r\n15\r\n15\r\n\r\n2\r\n7  7 \r\n6\t8", "h8 i9");
        row("wider than high", "10\n20\n1\n0 19\n", "t10", 20);
        row("a rule for the width", "19\n2\n1\n9 9\n", "j10", 19);
        row("no moves", "15\n15\n0\n", "");
        row("cut short", "15\n15\n3\n7 7\n", "h8", 15, "as 3, but it holds 1");
        row("a typo", "15\n15\n3\n7 7\n6 B\n6 6\n", "h8", 15, "“6 B” is not a move");
        row("below the board", "15\n15\n2\n7 7\n15 0\n", "h8", 15, "15 0 is off the board");
        row(".pos", test::fixture("pos/four-moves.pos"), "h8 g9 i7 f10");
        row("off the diagonal", QByteArray::fromHex("027062"), "h8 i9");
        row("corners", QByteArray::fromHex("03000ee0"), "a15 o15 o1");
        row("a count that is a tab", "\tpaqbocndR", "h8 h9 i8 i9 g8 j9 f8 k9 h10");
        row("a point twice", QByteArray::fromHex("027070"), "h8", 15, "already taken");
        row("past the last point", QByteArray::fromHex("0270e1"), "h8", 15, "225 is off the board");
        row("a list that could be a .pos", "\th8 i9,g7\n", "h8 i9 g7");
    }
    void bothKindsAreToldFromTheirContent() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, warning);
        const LoadedGame game = test::loaded(bytes);
        QTEST(test::mainLine(game.record), "moves");
        QTEST(game.record.spec.width, "width");
        VERIFY_WARNS(game, warning);
    }

    void anOldSavHoldsItsRule() {
        QCOMPARE(test::loaded("15\n2\n1\n7 7\n").record.spec, test::rules("renju"));
    }

    void aPosThatIsCutShortIsKnownByItsName() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("cut.pos");
        QCOMPARE(replaceFile(path, QByteArray::fromHex("047062")), std::nullopt);
        const auto game = std::get<LoadedGame>(readFile(path));
        QCOMPARE(test::mainLine(game.record), "h8 i9");
        VERIFY_WARNS(game, "as 4, but it holds 2");
    }
};

INAROW_TEST(YixinTest)
#include "yixin_test.moc"
