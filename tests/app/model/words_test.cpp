#include "app/model/phrases.hpp"
#include "app/model/presets.hpp"
#include "app/model/rules_text.hpp"
#include "app/model/status_text.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <inarow/rule_sets.hpp>

using namespace inarow;
using namespace inarow::test;

class WordsTest : public QObject {
    Q_OBJECT

private slots:
    void theStatusSaysHowThingsStand_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("status");
        QTest::newRow("start") << GameSpec() << ""
                               << "X to move|";
        QTest::newRow("row") << GameSpec() << "a1 a2 b1 b2 c1"
                             << "X wins|3 in a row, from a1 to c1.";
        QTest::newRow("misère") << rules("misere") << "a1 a2 b1 b2 c1"
                                << "O wins|X made a row.";
        QTest::newRow("resignation") << rules("freestyle") << "h8 resign"
                                     << "Black wins|White resigned.";
        QTest::newRow("flag") << rules("freestyle") << "h8 timeout"
                              << "Black wins|White ran out of time.";
        QTest::newRow("passes") << rules("renju") << "h8 i9 j8 pass pass"
                                << "Draw|Both players passed.";
        QTest::newRow("two stones") << rules("connect6") << "h8"
                                    << "White to move|Two stones to place.";
        QTest::newRow("one of two") << rules("connect6") << "h8 h9"
                                    << "White to move|One stone left to place.";
        QTest::newRow("drop-out") << GameSpec{.players = 3} << "a1 resign"
                                  << "Triangle to move|Out of the game: O.";
        QTest::newRow("pro") << rules("standard", Opening::Pro) << "h8 h9"
                             << "Black to move|Play outside the shaded square.";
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

INAROW_TEST(WordsTest)
#include "words_test.moc"
