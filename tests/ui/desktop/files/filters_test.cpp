#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"
#include "tests/ui/desktop/files/app_run.hpp"
#include "ui/files/game_filter.hpp"

#include <QComboBox>
#include <QLabel>

using namespace inarow;
using namespace inarow::test;

class FiltersTest : public QObject {
    Q_OBJECT

    using Result = GameFilter::Result;

    static QStringList itemsOf(const QComboBox& box) {
        QStringList items;
        for (int index = 0; index < box.count(); ++index)
            items << box.itemText(index);
        return items;
    }

private slots:
    void aFilterKeepsItsGames_data() {
        QTest::addColumn<QString>("player");
        QTest::addColumn<QString>("game");
        QTest::addColumn<int>("result");
        QTest::addColumn<QString>("kept");
        const auto row = [](const char* player, const char* game, Result result, const char* kept) {
            QTest::addRow("%s, %s, %d", player, game, static_cast<int>(result))
                << player << game << static_cast<int>(result) << kept;
        };
        row("", "", Result::Any, "0123456");
        row("Mia", "", Result::Any, "0134");
        row("", "Renju", Result::Any, "13");
        row("Mia", "", Result::Won, "0");
        row("Mia", "", Result::Lost, "1");
        row("Bob", "", Result::Lost, "0");
        row("Mia", "Renju", Result::Won, "");
        row("", "", Result::Won, "025");
        row("", "", Result::Lost, "015");
        row("", "", Result::Drawn, "3");
        row("", "", Result::Unfinished, "4");
    }
    void aFilterKeepsItsGames() {
        QFETCH(QString, player);
        QFETCH(QString, game);
        QFETCH(int, result);
        const auto card = [](const GameSpec& spec, const Participant& first,
                             const Participant& second, Ending ending, std::optional<Seat> winner) {
            return GameCard::of(formats::GameSummary{
                .spec = spec, .participants = {first, second}, .ending = ending, .winner = winner});
        };
        const Participant computer{.level = 3};
        const std::array cards{card({}, {"Mia"}, {"Bob"}, Ending::Row, Seat::First),
                               card(rules("renju"), {"Mia"}, computer, Ending::Foul, Seat::Second),
                               card({}, computer, {"Mia Lee"}, Ending::Timeout, Seat::Second),
                               card(rules("renju"), {"Bob"}, {"Mia"}, Ending::Agreement, {}),
                               card({}, {"Mia"}, {"Bob"}, Ending::None, {}),
                               card({}, computer, computer, Ending::Row, Seat::First),
                               GameCard::of("damaged", {formats::ReadError::Kind::Damaged, "No."})};
        const GameFilter filter{player, game, static_cast<Result>(result)};
        QString kept;
        for (std::size_t index = 0; index < cards.size(); ++index) {
            if (filter.keeps(cards.at(index)))
                kept += QString::number(index);
        }
        QTEST(kept, "kept");
    }

    void theLibrarysFiltersCombineWithItsSearch() {
        const Scratch disk;
        int files = 0;
        const auto keep = [&](const char* first, const char* second, const Game& game) {
            Record record = game.record();
            record.participants = {Participant{first}, Participant{second}};
            disk.write(QString("data/games/%1.inarow").arg(++files),
                       formats::write(record, formats::Format::InARow));
        };
        keep("Mia", "bob & co", gameAfter({}, "a1 b1 a2 b2 a3"));
        keep("Zoe", "Mia", gameAfter({}, "a1 b1 a2 b2 a3"));
        keep("Mia", "Zoe", gameAfter(rules("renju"), "h8"));
        AppRun app(disk);
        const GameList& list = app.openLibrary(3);
        auto& dialog = app.dialog<LibraryDialog>();
        auto& player = find<QComboBox>(dialog, "playerFilter");
        QCOMPARE(itemsOf(player), QStringList({"Any player", "bob & co", "Mia", "Zoe"}));
        QCOMPARE(itemsOf(find<QComboBox>(dialog, "gameFilter")),
                 QStringList({"Any game", "Renju", "Tic-tac-toe"}));

        pressKeys("Tab, Down, Down, Tab, Tab, Down, Down");
        QCOMPARE(player.currentText(), "Mia");
        QCOMPARE(list.rowCount(), 1);
        QCOMPARE(list.card(0).names, QStringList({"Zoe", "Mia"}));
        QCOMPARE(find<QLabel>(dialog, "status").text(), "1 of 3 games");

        QTest::keyClicks(&find<QLineEdit>(dialog), "renju");
        QCOMPARE(list.rowCount(), 0);
        QCOMPARE(find<GameListView>(dialog).accessibleDescription(),
                 "The search finds 1, but the filters leave none.");
        clickButton(dialog, "showAllGames");
        QCOMPARE(list.rowCount(), 3);
        QCOMPARE(player.currentIndex(), 0);
        QCOMPARE(app.visible<QWidget>("showAllGames"), nullptr);
    }
};

INAROW_TEST(FiltersTest)
#include "filters_test.moc"
