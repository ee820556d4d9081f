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
        QCOMPARE(first.record.spec, test::rules("renju", Opening::Rif));
        QCOMPARE(test::mainLine(first.record),
                 "h8 h9 i9 swap g7 offer:i8 offer:g9 i8 j8 i7 i10 resign");
        QCOMPARE(Game(first.record).position().outcome().winner, Colour::Black);
        QCOMPARE(first.record.participants[1].name, "Ann Alder");

        const Record second = test::loaded(sample(), {}, 1).record;
        QCOMPARE(test::mainLine(second), "h8 i9 i7 keep g9 h9 h10 draw");
        QCOMPARE(second.participants[0].name, "Bo Birch");
        QCOMPARE(second.round, "A2");
        const Notes notes{"B=12", {}, {{"RIFID", {"2"}}, {"ALT", {"i7,g9"}}, {"SWAP", {"-"}}}};
        QCOMPARE(second.tree.notes(NodeId::Root), notes);
    }

    void tablesAreLookedUpWhereverTheyStand() {
        const Record record =
            test::loaded(
                "<?xml version='1.0' encoding='windows-1251'?><database><games>"
                "<game black='7' rule='2' tournament='3' bresult='0'><move>H8</move></game>"
                "</games><players><player id='7' name='\xdf&amp;]'/></players>"
                "<rules><rule id='2' name='Gomoku - Swap2'/></rules><tournaments>"
                "<tournament id='3' name='Cup' start='2020-04-01'/></tournaments></database>")
                .record;
        QCOMPARE(record.spec, test::rules("standard"));
        QCOMPARE(record.participants[0].name, "Я&]");
        QCOMPARE(record.date, "2020-04-01");
        QCOMPARE(record.event, "Cup");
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

    void theRulesAreThoseOfTheCategory_data() {
        QTest::addColumn<QString>("rules");
        QTest::newRow("<game rule='1'/>") << "standard";
        QTest::newRow("<game rule='7'/>") << "renju";
        QTest::newRow("<game rule='11'/>") << "standard";
        QTest::newRow("<game tournament='1'/>") << "standard";
        QTest::newRow("<game tournament='1' rule='24'/>") << "renju";
    }
    void theRulesAreThoseOfTheCategory() {
        QFETCH(QString, rules);
        const QByteArray tables = "<database><rule id='1' name='Pro' category='2'/>"
                                  "<rule id='7' name='Not Gomoku' category='1'/>"
                                  "<tournament id='1' rule='1'/>";
        GameSpec spec = test::loaded(tables + QTest::currentDataTag() + "</database>").record.spec;
        spec.opening = Opening::Free;
        QCOMPARE(spec, test::rules(rules.toStdString()));
    }

    void damageToOneGameCostsNoOther() {
        const QByteArray bytes = "<database><player id='1' name='\xc3\x85 \xc3\xa9 \xff'/><games>"
                                 "<game><move>h8</move><info>a & b</info></game>"
                                 "<!-- <game><move>a1</move></game> -->"
                                 "<game black='1'><move>i9</move></game></games></database>";
        QCOMPARE(test::opened(bytes).count(), 2);
        QVERIFY(test::errorOf(bytes).message.contains("XML is damaged"));
        const Record second = test::loaded(bytes, {}, 1).record;
        QCOMPARE(test::mainLine(second), "i9");
        QCOMPARE(second.participants[0].name, "Å é \uFFFD");
    }

    void aPackedDownloadSaysSo() {
        QVERIFY(test::errorOf(QByteArray("\x1F\x8B\x08\0", 4)).message.contains("unpack it"));
    }

    void xmlThatIsCostlyToReadIsRefused() {
        for (const QByteArray& inside :
             {QByteArray("<a>").repeated(100), "<a" + QByteArray(" b=''").repeated(20'000)})
            QVERIFY(test::errorOf("<database>" + inside).message.contains("not a RenjuNet"));
    }
};

INAROW_TEST(RifTest)
#include "rif_test.moc"
