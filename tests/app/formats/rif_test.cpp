#include "tests/app/formats/files.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::formats;

class RifTest : public QObject {
    Q_OBJECT

    static QByteArray sample() { return test::fixture("rif/two-games.rif"); }

private slots:
    void aDatabaseIsAFileOfSeveralGames() {
        QCOMPARE(test::opened(sample()).format(), Format::Rif);
        QCOMPARE(test::opened(sample()).count(), 2);
        const LoadedGame first = test::loaded(sample());
        VERIFY_WARNS(first, "");
        QCOMPARE(first.record.spec, test::rules("renju"));
        QCOMPARE(test::mainLine(first.record), "h8 h9 i9 g7 i8 j8 i7 i10 resign");
        QCOMPARE(Game(first.record).position().outcome().winner, Colour::Black);
        QCOMPARE(first.record.participants[0].name, "Ann Alder");

        const Record second = test::loaded(sample(), {}, 1).record;
        QCOMPARE(test::mainLine(second), "h8 i9 i7 g9 h9 h10 draw");
        QCOMPARE(second.participants[0].name, "Bo Birch");
        QCOMPARE(second.round, "A2");
        const Notes notes{"B=12", {}, {{"ALT", {"i7,g9"}}, {"SWAP", {"-"}}}};
        QCOMPARE(second.tree.notes(NodeId::Root), notes);
    }

    void tablesAreLookedUpWhereverTheyStand() {
        const Record record =
            test::loaded(
                "<?xml version='1.0' encoding='windows-1251'?><database><games>"
                "<game black='7' rule='2' tournament='3' bresult='0'><move>H8</move></game>"
                "</games><players><player id='7' name='\xdf&amp;]'/></players>"
                "<rules><rule id='2' name='Gomoku - Swap2'/></rules><tournaments>"
                "<tournament id='3' start='2020-04-01'/></tournaments></database>")
                .record;
        QCOMPARE(record.spec, test::rules("standard"));
        QCOMPARE(record.participants[0].name, "Я&]");
        QCOMPARE(record.date, "2020-04-01");
        QCOMPARE(Game(record).position().outcome().winner, Colour::White);
    }

    void aGameIsReadAsFarAsItGoes_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* xml, const char* moves, const char* warning = "") {
            QTest::newRow(xml) << moves << warning;
        };
        row("<game id='1'><move/></game>", "");
        row("<game id='1'><move>\nh8\ni9 g9 pass</move></game>", "h8 i9 g9 pass");
        row("<game id='1'><move>h8 hg i9</move></game>", "h8", "“hg?” is not a move");
        row("<database><game><move>h8</move></game><game><mo", "h8", "XML is damaged");
    }
    void aGameIsReadAsFarAsItGoes() {
        QFETCH(QString, warning);
        QCOMPARE(test::opened(QTest::currentDataTag()).count(), 1);
        const LoadedGame game = test::loaded(QTest::currentDataTag());
        QTEST(test::mainLine(game.record), "moves");
        VERIFY_WARNS(game, warning);
    }

    void xmlThatIsCostlyToReadIsRefused() {
        for (const QByteArray& inside :
             {QByteArray("<a>").repeated(100), "<a" + QByteArray(" b=''").repeated(20'000)})
            QVERIFY(test::errorOf("<database>" + inside).message.contains("not a RenjuNet"));
    }
};

INAROW_TEST(RifTest)
#include "rif_test.moc"
