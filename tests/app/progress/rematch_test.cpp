#include "app/formats/reading.hpp"
#include "app/formats/writing.hpp"
#include "app/model/phrases.hpp"
#include "app/model/series.hpp"
#include "app/model/sides.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/table.hpp"

using namespace inarow;
using namespace inarow::test;

class RematchTest : public QObject {
    Q_OBJECT

    static Game throughFile(const Record& record, formats::Format format) {
        const QByteArray bytes = formats::write(record, format);
        return Game(std::get<formats::LoadedGame>(formats::read(bytes)).record);
    }

    static QString nameOf(const Game& game, Colour colour) {
        return Phrases::name(game.record(), game.position().seatOf(colour));
    }

private slots:
    void eachStartsInTurn_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<bool>("coloursStay");
        QTest::newRow("tic-tac-toe") << GameSpec() << true;
        QTest::newRow("gravity") << rules("gravity") << true;
        QTest::newRow("connect6") << rules("connect6") << true;
        QTest::newRow("three") << GameSpec{.players = 3} << true;
        QTest::newRow("renju") << rules("renju") << false;
        QTest::newRow("pro") << rules("standard", Opening::Pro) << false;
    }
    void eachStartsInTurn() {
        QFETCH(GameSpec, spec);
        QFETCH(bool, coloursStay);
        Table table({.spec = spec});
        for (int round = 1; round <= 4; ++round) {
            table.controller.rematch();
            table.controller.open(throughFile(table.model.record(), formats::Format::InARow));
            const Position& start = table.model.live();
            const int starter = round % spec.players;
            QCOMPARE(nameOf(table.model.game(), start.toMove()),
                     QString("Player %1").arg(starter + 1));
            QCOMPARE(start.toMove(), colourAt(coloursStay ? starter : 0));
            QCOMPARE(start.stonesLeft(), 1);
            QVERIFY(!table.model.record().id.empty());
        }
    }

    void aGameThatWhiteBeganIsExportedWithItsWinner() {
        Table table({.spec = rules("freestyle"), .participants = {{{"Ann"}, {"Bo"}}}});
        table.controller.rematch();
        table.play("h8 a1 h9 a3 h10 a5 h11 a7 h12");
        for (const formats::Format format : {formats::Format::Psq, formats::Format::Sgf}) {
            const Game game = throughFile(table.model.record(), format);
            QCOMPARE(nameOf(game, game.position().outcome().winner), "Bo");
        }
        QVERIFY(throughFile(table.model.record(), formats::Format::MoveList)
                    .position()
                    .outcome()
                    .won());
    }

    void aPersonGetsTheSideThatWasPicked() {
        const GameChoices choices = GameChoices::of(againstComputer());
        const auto seat = [&choices](Side side, const Record& last) {
            return personAgainstComputer(withSide(choices, side, last));
        };
        QCOMPARE(seat(Side::First, againstComputer()), Seat::First);
        QCOMPARE(seat(Side::Second, {}), Seat::Second);
        QCOMPARE(seat(Side::Alternate, {}), Seat::First);
        QCOMPARE(seat(Side::Alternate, againstComputer()), Seat::Second);
        QCOMPARE(seat(Side::Alternate, againstComputer({}, Seat::First)), Seat::First);
        QCOMPARE(seat(Side::Alternate, rematchKeepingColours(Game(againstComputer()))),
                 Seat::First);
    }
};

INAROW_TEST(RematchTest)
#include "rematch_test.moc"
