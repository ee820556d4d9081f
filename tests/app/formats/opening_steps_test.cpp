#include "app/formats/writing.hpp"
#include "tests/app/formats/files.hpp"
#include "tests/support/games.hpp"
#include "tests/support/opening_games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::formats;

class OpeningStepsTest : public QObject {
    Q_OBJECT

    static QString typed(Opening opening, const QString& moves) {
        const Result<LoadedGame> game = playTypedMoves({.opening = opening}, moves);
        const auto* const error = std::get_if<ReadError>(&game);
        return error != nullptr ? error->message
                                : test::mainLine(std::get<LoadedGame>(game).record);
    }

private slots:
    void everyStepComesBackFromAFormatThatHoldsThem() {
        for (const test::OpeningGame& each : test::openingGames) {
            const GameSpec spec = test::rules("renju", each.opening);
            const Record record = test::gameAfter(spec, each.moves).record();
            QCOMPARE(typed(each.opening, each.moves), each.moves);
            QVERIFY(losses(record, Format::Psq).lost.contains("the opening rule"));
            for (const Format format : {Format::InARow, Format::Sgf, Format::MoveList}) {
                QVERIFY2(!losses(record, format).lost.contains("the opening rule"), each.name);
                const LoadedGame game = test::loaded(write(record, format));
                VERIFY_WARNS(game, "");
                QCOMPARE(game.record.spec, spec);
                QCOMPARE(test::mainLine(game.record), each.moves);
            }
            const QByteArray aLineEach = QByteArray(each.moves).replace(' ', '\n');
            QCOMPARE(test::mainLine(test::loaded(aLineEach).record), each.moves);
        }
        QCOMPARE(
            test::mainLine(test::loaded(test::fixture("inarow-v1/renju-soosyrv.inarow")).record),
            test::openingGames[2].moves);
    }

    void keepInANoteIsNoStep() {
        for (const QByteArray note : {"keep pressing", "must keep", "keep White busy"}) {
            const auto gameWith = [](const QByteArray& words) {
                return test::loaded("1. h8 k11\n2. j10 g7 " + words + "\n3. f6 e5").record;
            };
            const Record record = gameWith(note);
            QCOMPARE(record.spec, test::rules("freestyle"));
            QCOMPARE(test::mainLine(record),
                     test::mainLine(gameWith(QByteArray(note).replace("keep", "hold"))));
        }
    }

    void theFigureInAnOpeningsNameIsNoNumberOfPlayers() {
        const QByteArray diagram = "freestyle, 3×3, 3 in a row, soosyrv-8 opening\n\n"
                                   "3 . . .\n2 . X .\n1 . . .\n  a b c\n";
        QCOMPARE(test::loaded(diagram).record.spec.players, 2);
    }

    void inSgfNamesAndTheResultGoByTheFinalColours() {
        Game game = test::gameAfter(test::rules("renju", Opening::Rif), "h8 h9 h7 swap h6 resign");
        game.setParticipant(Seat::First, {"Ann"});
        const QByteArray bytes = write(game.record(), Format::Sgf);
        QVERIFY2(bytes.contains("PW[Ann]") && bytes.contains("RE[W+R]"), bytes.constData());
        const Game again(test::loaded(bytes).record);
        QCOMPARE(again.record().participants[0].name, "Ann");
        QCOMPARE(again.position().outcome().winner, Colour::White);
    }

    void inAListTheyGoByTheFinalColoursToo() {
        for (const char* result : {"1-0", "B+R", "White resigns", "Bo resigns"}) {
            const Game game(test::loaded("[Black \"Ann\"]\n[White \"Bo\"]\n"
                                         "h8 h9 h7 swap h6 offer:g9 offer:g8 g8 j10 " +
                                         QByteArray(result))
                                .record);
            QCOMPARE(game.record().participants[1].name, "Ann");
            QCOMPARE(game.position().colourOf(Seat::Second), Colour::Black);
            QCOMPARE(game.position().outcome().winner, Colour::Black);
        }
    }

    void whatIsTypedMustHaveEveryStep() {
        QVERIFY(typed(Opening::Rif, "h8 h9 h7 h6").contains("to swap or keep"));
        QVERIFY(typed(Opening::Rif, "h8 h9 h7 keep h6 offer:g9 offer:i9")
                    .contains("symmetrical to g9"));
        QVERIFY(typed(Opening::Soosyrv8, "h8 h9 h7 keep h6 g8").contains("declared"));
        QCOMPARE(typed(Opening::Taraguchi10, "h8 keep h9 keep h7 keep h6 offer:g9"),
                 "h8 keep h9 keep h7 keep h6 keep offer:g9");
    }

    void renjuNetsFieldsBecomeSteps_data() {
        QTest::addColumn<Opening>("opening");
        QTest::addColumn<QString>("moves");
        const auto row = [](const char* fields, Opening opening, const char* moves) {
            QTest::newRow(fields) << opening << moves;
        };
        using enum Opening;
        const char* const bare = "h8 h9 h7 h6 g8 j10 resign";
        row("rule='1' swap='R' alt='g9'", Rif, "h8 h9 h7 swap h6 offer:g8 offer:g9 g8 j10 resign");
        row("rule='1' swap='-' alt='51'", Rif, "h8 h9 h7 keep h6 g8 j10 resign");
        row("rule='5' swap='-' alt='g9,g7'", Yamaguchi,
            "h8 h9 h7 declare:3 keep h6 offer:g8 offer:g9 offer:g7 g8 j10 resign");
        row("rule='24' swap='-R' alt=''", Soosyrv8,
            "h8 h9 h7 keep h6 declare:1 swap g8 j10 resign");
        row("rule='25' swap='R--R-'", Taraguchi10,
            "h8 swap h9 keep h7 keep h6 swap g8 keep j10 resign");
        row("rule='25' swap='--R--' alt='a1,a2,a3,a4,a5,a6,a7,a8,a9'", Taraguchi10,
            "h8 keep h9 keep h7 swap h6 keep offer:g8 offer:a1 offer:a2 offer:a3 offer:a4 offer:a5 "
            "offer:a6 offer:a7 offer:a8 offer:a9 g8 j10 resign");
        row("rule='24' swap='Rx' alt='g9'", Free, bare);
        row("rule='24' swap='--' alt='i8'", Free, bare);
        row("rule='3' swap='R'", Free, bare);
        row("rule='1' swap='-R' alt='g9'", Free, bare);
        row("rule='40' swap='R--R-'", Taraguchi10,
            "h8 swap h9 keep h7 keep h6 swap g8 keep j10 resign");
        row("rule='41' swap='R' alt='g9'", Free, bare);
    }
    void renjuNetsFieldsBecomeSteps() {
        const LoadedGame loaded =
            test::loaded("<database><rule id='40' name='Taraguchi-10 (RIF)'/>"
                         "<rule id='41' name='Classic' category='2'/>"
                         "<player id='1' name='Ann'/><game black='1' bresult='1' " +
                         QByteArray(QTest::currentDataTag()) +
                         "><move>h8 h9 h7 h6 g8 j10</move></game></database>");
        VERIFY_WARNS(loaded, "");
        QTEST(loaded.record.spec.opening, "opening");
        QTEST(test::mainLine(loaded.record), "moves");
        const Position end = Game(loaded.record).position();
        QCOMPARE(end.outcome().winner, Colour::Black);
        QCOMPARE(loaded.record.participants.at(indexOf(end.seatOf(Colour::Black))).name, "Ann");
    }
};

INAROW_TEST(OpeningStepsTest)
#include "opening_steps_test.moc"
