#include "app/model/phrases.hpp"
#include "app/model/presets.hpp"
#include "app/model/rules_text.hpp"
#include "app/model/status_text.hpp"
#include "engine/rules/opening.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <inarow/rule_sets.hpp>

using namespace inarow;
using namespace inarow::test;

class GameTextTest : public QObject {
    Q_OBJECT

private slots:
    void theStatusSaysHowThingsStand_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("status");
        QTest::newRow("start") << GameSpec() << ""
                               << "Player 1 to move|";
        QTest::newRow("row") << GameSpec() << "a1 a2 b1 b2 c1"
                             << "Player 1 wins|3 in a row, from a1 to c1.";
        QTest::newRow("misère") << rules("misere") << "a1 a2 b1 b2 c1"
                                << "Player 2 wins|Player 1 made a row.";
        QTest::newRow("resignation") << rules("freestyle") << "h8 resign"
                                     << "Player 1 wins|Player 2 resigned.";
        QTest::newRow("flag") << rules("freestyle") << "h8 timeout"
                              << "Player 1 wins|Player 2 ran out of time.";
        QTest::newRow("passes") << rules("renju") << "h8 i9 j8 pass pass"
                                << "Draw|Both players passed.";
        QTest::newRow("two stones") << rules("connect6") << "h8"
                                    << "Player 2 to move|Two stones to place.";
        QTest::newRow("one of two") << rules("connect6") << "h8 h9"
                                    << "Player 2 to move|One stone left to place.";
        QTest::newRow("drop-out") << GameSpec{.players = 3} << "a1 resign"
                                  << "Player 3 to move|Out of the game: Player 2.";
        QTest::newRow("pro") << rules("standard", Opening::Pro) << "h8 h9"
                             << "Player 1 to move|Play outside the shaded square.";
        QTest::newRow("pro for five")
            << GameSpec{.width = 15, .height = 15, .k = 5, .players = 5, .opening = Opening::Pro}
            << "h8 h9 h10 h11"
            << "Player 5 to move|Play anywhere.";
        QTest::newRow("two more") << rules("standard", Opening::Swap2) << "h8 h9 h10 add-two"
                                  << "Player 2, place a stone for White|Stone 4 of 5. Keep it "
                                     "even: Player 1 then picks a colour.";
        QTest::newRow("swapped") << rules("renju", Opening::Rif) << "h8 h9 h7 swap"
                                 << "Player 1 to move|The colours are swapped. Play anywhere.";
        QTest::newRow("after a swap") << rules("standard", Opening::Swap) << "h8 h9 h10 black"
                                      << "Player 1 to move|";
    }
    void theStatusSaysHowThingsStand() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, moves);
        const Game game = gameAfter(spec, moves);
        const StatusText text(game.record(), game.position(), Preferences().styleFor(spec));
        QTEST(text.headline() + '|' + text.detail(), "status");
    }

    void aNewOpeningIsExplainedFromItsRow() {
        using Kind = OpeningStep::Kind;
        const OpeningRule invented{"invented",
                                   {"Invented"},
                                   {{.kind = Kind::Play, .stones = 1, .zone = {Zone::Kind::Centre}},
                                    {.kind = Kind::Place, .seat = Seat::Second, .stones = 3},
                                    {.kind = Kind::Choose, .seat = Seat::First}}};
        const Record record{.spec = rules("standard", Opening::Swap)};
        const auto section = RulesText::opening(invented, record.spec, BoardStyle::Stones);
        QCOMPARE(section.heading, "The Invented opening");
        QCOMPARE(section.text, "Black starts in the centre. The second player places 3 pieces, of "
                               "each colour in turn. The other player then picks a colour, so it "
                               "pays to make the position even. Black moves next.");

        Position position(record.spec, {}, invented);
        QStringList banners;
        for (const char* const move : {"h8", "a1", "a2", "a3", "white"}) {
            banners << StatusText(record, position, BoardStyle::Stones).detail();
            QCOMPARE(position.play(parseMove(move).value()), Refusal::None);
        }
        QCOMPARE(banners[0], "The first stone goes in the centre.");
        QCOMPARE(banners[1], "Stone 2 of 4. Keep it even: Player 1 then picks a colour.");
        QCOMPARE(banners[4], "Black moves next.");
    }

    void timeIsRoundedUp_data() {
        QTest::addColumn<int>("milliseconds");
        QTest::addColumn<QString>("text");
        QTest::newRow("none") << 0 << "0:00";
        QTest::newRow("a moment") << 1 << "0:01";
        QTest::newRow("minutes") << 272'000 << "4:32";
        QTest::newRow("hours") << 3'605'000 << "1:00:05";
    }
    void timeIsRoundedUp() {
        QFETCH(int, milliseconds);
        QTEST(Phrases::time(Milliseconds(milliseconds)), "text");
    }

    void noTwoGamesHaveTheSameRulesText() {
        QSet<QString> texts;
        qsizetype games = 0;
        for (const RuleSet& named : ruleSets()) {
            for (const std::string_view opening : openingNames()) {
                const GameSpec spec = rules(named.name, *openingNamed(opening));
                QString text;
                for (const auto& section : RulesText::of(spec, {}, BoardStyle::Stones))
                    text += section.text;
                QVERIFY2(!text.contains('%'), qPrintable(text));
                texts.insert(text);
                ++games;
            }
        }
        QCOMPARE(texts.size(), games);
    }

    void everyPresetIsAGameWithAPicture() {
        for (const Preset& preset : Preset::all()) {
            QVERIFY2(!validate(preset.spec), qPrintable(preset.title));
            QVERIFY(preset.picture().board().stones() > 0);
        }
    }
};

INAROW_TEST(GameTextTest)
#include "game_text_test.moc"
