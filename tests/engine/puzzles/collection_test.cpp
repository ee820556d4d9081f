#include "engine/ai/solution.hpp"
#include "engine/puzzles/collection.hpp"
#include "tests/support/suites.hpp"

#include <inarow/rule_sets.hpp>

#include <map>
#include <set>

using namespace inarow;
using namespace inarow::puzzles;

class CollectionTest : public QObject {
    Q_OBJECT

private slots:
    void itCoversEveryGameKindThemeAndLevel() {
        std::map<std::string_view, int> counts;
        std::set<int> levels;
        for (const Puzzle& puzzle : collection()) {
            ++counts[ruleSetName(puzzle.spec).value()];
            ++counts[kindName(puzzle.kind)];
            ++counts[themeName(puzzle.theme)];
            levels.insert(puzzle.level);
        }
        QCOMPARE_GE(std::ssize(collection()), 2000);
        for (const char* name :
             {"freestyle", "standard", "renju", "gravity", "connect6", "win", "defend", "foul"})
            QVERIFY2(counts[name] >= 100, name);
        for (const std::string_view theme : themeNames()) {
            QVERIFY2(counts[theme] > 0, theme.data());
            QVERIFY(!describe(themeNamed(theme).value()).text().empty());
        }
        QVERIFY(levels == std::set({1, 2, 3, 4, 5, 6, 7, 8}));
    }

    void everyLineIsLegalAndAsLongAsItSays() {
        for (const Puzzle& puzzle : collection()) {
            Position position(puzzle.spec);
            for (const Move move : puzzle.moves)
                QVERIFY2(position.play(move) == Refusal::None, puzzle.id.c_str());
            for (const Move answer : puzzle.answers)
                QVERIFY2(position.check(answer) == Refusal::None, puzzle.id.c_str());
            QVERIFY(std::ranges::count(puzzle.answers, puzzle.line.front()) == 1);
            QCOMPARE(ai::turnsIn(position, puzzle.line, position.seatToMove()),
                     puzzle.kind == Kind::Defend ? 0 : puzzle.turns);
        }
    }

    void anIdNamesOnePuzzle() {
        for (const Puzzle& puzzle : collection())
            QCOMPARE(puzzleWithId(puzzle.id), &puzzle);
        QCOMPARE(puzzleWithId(""), nullptr);
        QCOMPARE(puzzleWithId("zzzzzzzz"), nullptr);
    }

    void aYearOfDailyPuzzlesAreShortWinsAndAllDiffer() {
        using namespace std::chrono;
        std::set<const Puzzle*> seen;
        const sys_days first = year(2027) / July / 1;
        for (sys_days date = first; date < first + days(366); date += days(1)) {
            const Puzzle& puzzle = dailyPuzzle(date);
            QVERIFY(puzzle.kind == Kind::Win && puzzle.turns <= 4 && puzzle.level <= 5);
            QVERIFY(seen.insert(&puzzle).second);
        }
        QVERIFY(seen.contains(&dailyPuzzle(first)));
        QVERIFY(dailyPuzzle(year(1900) / March / 1).kind == Kind::Win);
    }

    void aRowComesBackAsItWasWritten() {
        const std::string row = "abc,gravity,win,2,fork,3,c1 c2 d1 d2,b1 e1,e1 b1 f1";
        QCOMPARE(rowOf(parseRow(row)), row);
        QVERIFY(parseRow(row + '\r') == parseRow(row));
    }

    void aDamagedRowIsRefused() {
        for (const char* row :
             {"", "abc,chess,win,2,fork,3,c1,e1,e1", "abc,gravity,win,two,fork,3,c1,e1,e1",
              "abc,gravity,win,2,fork,3,c1,e1", "abc,gravity,win,2,fork,3,c1 ??,e1,e1",
              "abc,gravity,win,2,fork,3,c1,e1,e1,e1"})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, parseRow(row));
    }
};

INAROW_TEST(CollectionTest)
#include "collection_test.moc"
