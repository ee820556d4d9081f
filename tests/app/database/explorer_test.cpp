#include "app/formats/writing.hpp"
#include "tests/app/database/club.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/suites.hpp"

#include <set>

using namespace inarow;
using namespace inarow::database;

Q_DECLARE_METATYPE(Filter)

namespace {

bool mapsOnto(const Position& from, Symmetry symmetry, const Position& to) {
    if (from.board().stones() != to.board().stones() || moverIn(from) != moverIn(to))
        return false;
    for (Cell cell; cell.row < to.spec().height; ++cell.row) {
        for (cell.column = 0; cell.column < to.spec().width; ++cell.column) {
            if (from.board().at(cell) != to.board().at(imageOf(cell, symmetry, to.spec())))
                return false;
        }
    }
    return true;
}

/// The names of the moves that a game's next move may be taken for, if it reaches the position.
std::optional<std::set<std::string>> continuation(const Game& game, const Position& wanted) {
    const Position& end = game.position();
    Position position(end.spec());
    for (int ply = 0; ply <= end.plies(); ++ply) {
        const bool last = ply == end.plies();
        const Move next = last ? Move() : end.moveAt(ply);
        std::set<std::string> names;
        for (const Symmetry symmetry : symmetriesOf(end.spec())) {
            if (next.isNumbered() && mapsOnto(position, symmetry, wanted))
                names.insert(next.isStone() ? cellName(imageOf(next.cell(), symmetry, end.spec()))
                                            : moveName(next));
        }
        if (!names.empty())
            return last ? std::set<std::string>() : names;
        if (!last)
            std::ignore = position.play(next);
    }
    return std::nullopt;
}

} // namespace

class ExplorerTest : public QObject {
    Q_OBJECT

    static QByteArray fileOf(const GameSpec& spec, const QString& moves) {
        return formats::write(test::gameAfter(spec, moves).record(), formats::Format::InARow);
    }

private slots:
    void itSeesThroughSymmetryAndOrder_data() {
        QTest::addColumn<int>("games");
        QTest::addColumn<QString>("moves");
        QTest::newRow("") << 4 << "h8 4";
        QTest::newRow("h8") << 4 << "h9 2, i9 2";
        QTest::newRow("h8 h9 j10 g7") << 3 << "i7 2, k8 1";
        QTest::newRow("h8 h9 f10 i7") << 3 << "g7 2, e8 1";
        QTest::newRow("j10 i8 h8 g7") << 3 << "g9 2, h11 1";
        QTest::newRow("h8 g9") << 2 << "j6 1";
        QTest::newRow("h8 h9 j10 g7 i7") << 2 << "";
        QTest::newRow("h9 h8") << 0 << "";
    }
    void itSeesThroughSymmetryAndOrder() {
        test::Club club;
        club.add();
        const Exploration found = club.lookUp(QTest::currentDataTag());
        QTEST(found.total.games, "games");
        QTEST(test::movesAndCounts(found), "moves");
    }

    void scoresAreThoseOfTheMover() {
        test::Club club;
        club.add();
        const Exploration found = club.lookUp("h8 h9 j10 g7");
        QVERIFY((found.moves.at(0).tally == Tally{2, 1, 1, 0}));
        QCOMPARE(found.moves.at(0).tally.score().value(), 0.75);
        QCOMPARE(found.games.at(0).heading.event, "Winter Cup");
        QVERIFY((club.lookUp("h8 h9 j10 g7 i7").total == Tally{2, 0, 1, 1}));
        QCOMPARE(club.lookUp("h8").moves.at(1).tally.score().value(), 0.5);
    }

    void filtersNarrowTheGames_data() {
        QTest::addColumn<Filter>("filter");
        QTest::addColumn<int>("games");
        QTest::newRow("whole name") << Filter{.player = "ann alder"} << 3;
        QTest::newRow("part") << Filter{.player = "Alder, A"} << 4;
        QTest::newRow("no accent") << Filter{.player = "bjork"} << 3;
        QTest::newRow("colour") << Filter{.player = "Ann Alder", .colour = Colour::White} << 2;
        QTest::newRow("third colour") << Filter{.player = "Ann", .colour = colourAt(2)} << 0;
        QTest::newRow("nobody") << Filter{.player = "Cy"} << 0;
        QTest::newRow("event") << Filter{.event = "winter"} << 2;
        QTest::newRow("rule set") << Filter{.rule = "standard"} << 2;
        QTest::newRow("opening") << Filter{.rule = "sakata"} << 2;
        QTest::newRow("both") << Filter{.rule = "standard/Sakata"} << 0;
        QTest::newRow("year") << Filter{.years = Years::parse("2019")} << 2;
        QTest::newRow("since") << Filter{.player = "Bo", .years = Years::parse("2020-")} << 1;
        QTest::newRow("library") << Filter{.source = Filter::Source::Library} << 0;
    }
    void filtersNarrowTheGames() {
        QFETCH(Filter, filter);
        test::Club club;
        club.add();
        QTEST(club.lookUp("", filter).total.games, "games");
    }

    void aRuleHasItsGamesWhetherOrNotTheirStepsAreKnown_data() {
        QTest::addColumn<QString>("moves");
        QTest::newRow("rif") << "i8 2";
        QTest::newRow("classic") << "i8 2";
        QTest::newRow("renju/soosyrv-8") << "i9 2";
        QTest::newRow("swap2") << "i7 1";
        QTest::newRow("gomoku/swap2") << "i7 1";
        QTest::newRow("free") << "";
    }
    void aRuleHasItsGamesWhetherOrNotTheirStepsAreKnown() {
        test::Club club;
        club.add(R"(<database><rule id="1" name="Classic" category="1"/>
<rule id="11" name="Gomoku - Swap2" category="2"/><rule id="24" name="Soosõrv-8" category="1"/>
<game rule="1" swap="R" alt="g7"><move>h8 h9 h7 h6 g8 a1</move></game>
<game rule="1" swap=""><move>h8 h9 h7 h6 i8</move></game>
<game rule="24" swap="-R" alt="g7 g8"><move>h8 h9 h7 h6 g9 a1</move></game>
<game rule="24" swap="x"><move>h8 h9 h7 h6 g9</move></game>
<game rule="11"><move>h8 h9 h7 h6 g7</move></game></database>)");
        const Position offering =
            test::positionAfter(test::rules("renju", Opening::Rif), "h8 h9 h7 keep h6");
        const Filter filter{.rule = QTest::currentDataTag()};
        QTEST(test::movesAndCounts(club.explorer.lookUp(offering, filter, 0)), "moves");
    }

    void yearsMustBeYears() {
        for (const char* const text : {"", "-", "19", "soon", "2020-2019", "2001-2002-2003"})
            QVERIFY2(!Years::parse(text), text);
        QVERIFY((Years::parse("2015 – 2020") == Years{2015, 2020}));
    }

    void playersHaveTheColoursThatTheyEndedWith() {
        test::Club club;
        Game game = test::gameAfter(test::rules("standard", Opening::Swap2), "h8 h9 i9 black g7");
        game.setParticipant(Seat::Second, {.name = "Bo"});
        club.add(formats::write(game.record(), formats::Format::InARow));
        const Filter filter{.player = "Bo", .colour = Colour::Black, .rule = "swap2"};
        const Exploration found = club.lookUp("h8 h9 i9", filter);
        QCOMPARE(test::movesAndCounts(found), "g7 1");
        const auto stored = std::get<Explorer::StoredGame>(club.explorer.fetch(0, found.key));
        QCOMPARE(test::movesTo(stored.record.tree, stored.node), "h8 h9 i9");
        QCOMPARE(formats::movesAsText(stored.record), "h8 h9 i9 black g7");
    }

    void aPassIsAMoveAndCountsAGameOnce() {
        test::Club club;
        club.add("(;SZ[15]RU[Freestyle];B[hh];W[hg];B[ig];W[];B[];W[aa])");
        QCOMPARE(test::movesAndCounts(club.lookUp("h8 h9 i9")), "pass 1");
        QCOMPARE(club.lookUp("h8 h9 i9").total.games, 1);
    }

    void theLibraryIsKeptInStep() {
        test::Club club;
        const QString name = "data/games/own.inarow";
        club.disk.write("data/games/damaged.inarow", "(;INAROW[1]");
        const QString path = club.disk.write(name, fileOf(test::rules("renju"), "h8 h9"));
        QCOMPARE(club.lookUp("h8").games.at(0).path, path);
        QCOMPARE(club.lookUp("h8").games.at(0).place, 1);

        const auto contents = club.explorer.contents();
        club.disk.write(name, fileOf(test::rules("renju"), "h8 i9 a1"));
        club.explorer.noteLibraryChange();
        QCOMPARE(test::movesAndCounts(club.lookUp("h8")), "i9 1");
        QVERIFY(club.explorer.contents() == contents);
        QVERIFY(!QFile::exists(club.path));

        importGames(club.path, {path});
        QCOMPARE(club.lookUp("h8").total.games, 1);
        QCOMPARE(club.lookUp("h8", {.source = Filter::Source::Library}).total.games, 1);
        QVERIFY(QFile::remove(path) && QFile::remove(club.path));
        club.explorer.noteLibraryChange();
        QCOMPARE(club.lookUp("h8").total.games, 0);
    }

    void itFollowsADatabaseThatGrowsOrIsReplaced() {
        test::Club club;
        club.add("h8 a1 b2");
        QCOMPARE(club.lookUp("h8").total.games, 1);
        club.add();
        QCOMPARE(club.lookUp("h8").total.games, 5);
        QCOMPARE(club.explorer.contents()->events, QStringList({"Spring Cup", "Winter Cup"}));
        QVERIFY(QFile::remove(club.path));
        club.add();
        club.add("h8 a2 b2");
        QCOMPARE(club.lookUp("h8 a2").games.at(0).heading.players, QStringList({"", ""}));
    }

    void aDatabaseOfVersionOneStillOpens() {
        test::Club club;
        QFile sample(INAROW_SOURCE_DIR "/tests/fixtures/database-v1/database.sqlite");
        QVERIFY(sample.open(QIODevice::ReadOnly));
        club.disk.write("data/database.sqlite", sample.readAll());
        const Exploration found = club.lookUp("h8 h9 f10 i7", {.player = "Björk"});
        QCOMPARE(test::movesAndCounts(found), "g7 2");
        QVERIFY(std::holds_alternative<Explorer::StoredGame>(club.explorer.fetch(1, found.key)));
        QCOMPARE(club.add().duplicates, 4);
    }

    void itAgreesWithComparingBoards() {
        for (std::uint32_t seed = 0; seed < 12; ++seed) {
            test::Dice dice(seed);
            const GameSpec spec = test::randomSpec(dice, 5);
            test::Club club;
            std::vector<Game> games;
            QByteArray file;
            while (games.size() < 20) {
                const Game game = test::randomGame(dice, spec, 25);
                if (game.tree().moveNumber(game.head()) == 0)
                    continue;
                games.push_back(game);
                file += formats::write(game.record(), formats::Format::InARow);
            }
            QCOMPARE(club.add(file).added, 20);
            for (Position position = games[0].position(); position.undo();) {
                std::map<std::set<std::string>, int> expected;
                int reached = 0;
                for (const Game& game : games) {
                    const auto next = continuation(game, position);
                    reached += int{next.has_value()};
                    if (next && !next->empty())
                        ++expected[*next];
                }
                const Exploration found = club.explorer.lookUp(position, {}, 0);
                QCOMPARE(found.total.games, reached);
                QVERIFY(countsIn(found) == expected);
            }
        }
    }

private:
    static std::map<std::set<std::string>, int> countsIn(const Exploration& found) {
        std::map<std::set<std::string>, int> counts;
        for (const PlayedMove& played : found.moves) {
            std::set<std::string> names;
            std::ranges::transform(played.moves, std::inserter(names, names.end()), moveName);
            counts[names] = played.tally.games;
        }
        return counts;
    }
};

INAROW_TEST(ExplorerTest)
#include "explorer_test.moc"
