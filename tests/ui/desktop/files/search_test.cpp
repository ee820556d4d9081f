#include "app/language/translation.hpp"
#include "tests/support/suites.hpp"
#include "ui/files/game_search.hpp"

#include <QTest>

using namespace inarow;

namespace {

GameCard cardOf(const char* first, const char* second, Ending ending, std::optional<Seat> winner) {
    return GameCard::of(
        formats::GameSummary{.participants = {Participant{first}, Participant{second}},
                             .date = "2024-02-29",
                             .ending = ending,
                             .winner = winner});
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void aResultIsSaidOfThePlayerNamedNextToIt_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("found");
        const auto row = [](const char* words, const char* found, const char* language = "en") {
            QTest::addRow("%s: %s", language, words) << language << words << found;
        };
        row("mia won", "0");
        row("Mia 2024 WON", "0");
        row("winner mia", "0");
        row("bob mia won", "0");
        row("mia lost", "125");
        row("mia lost to bob", "1");
        row("bob beat mia", "1");
        row("mia resigned", "1");
        row("mia lost on time", "2");
        row("bob won by resignation", "1");
        row("mia drew", "3");
        row("draw", "3");
        row("mia unfinished", "4");
        row("won", "01256");
        row("lee won", "56");
        row("mia won", "0", "ru");
        row("mia выиграла", "0", "ru");
        row("Победитель — Mia", "0", "ru");
        row("mia проиграла", "125", "ru");
        row("mia сыграла вничью", "3", "ru");
        row("Mia 获胜", "0", "zh_CN");
        row("mia赢了", "0", "zh_CN");
        row("mia输给bob", "1", "zh_CN");
        row("mia和棋", "3", "zh_CN");
    }
    void aResultIsSaidOfThePlayerNamedNextToIt() {
        QFETCH(QString, language);
        QFETCH(QString, words);
        const Translation translation(Language::chosen(language));
        const std::array cards{cardOf("Mia", "Bob", Ending::Row, Seat::First),
                               cardOf("Mia", "Bob", Ending::Resignation, Seat::Second),
                               cardOf("Jeremiah", "Mia", Ending::Timeout, Seat::First),
                               cardOf("Bob", "Mia", Ending::Agreement, {}),
                               cardOf("Mia", "Bob", Ending::None, {}),
                               cardOf("Mia", "Lee Won", Ending::Row, Seat::Second),
                               cardOf("Lee Won", "Bob", Ending::Row, Seat::Second)};
        const GameSearch search(words);
        QString found;
        for (std::size_t index = 0; index < cards.size(); ++index) {
            if (search.finds(GameSearch::indexOf(cards.at(index))))
                found += QString::number(index);
        }
        QTEST(found, "found");
    }
};

INAROW_TEST(SearchTest)
#include "search_test.moc"
