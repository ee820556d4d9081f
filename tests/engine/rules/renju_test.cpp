#include "engine/rules/symmetry.hpp"
#include "tests/support/games.hpp"
#include "tests/support/property.hpp"
#include "tests/support/suites.hpp"

#include <inarow/renju.hpp>

#include <rapidcheck.h>

#include <set>

using namespace inarow;
using namespace inarow::test;

namespace {

/// The slow twin: Renju's definition word for word, by placing real stones on a board.
class LiteralRenju {
public:
    explicit LiteralRenju(Board board) : board_(std::move(board)) {}

    Refusal foul(Cell point) {
        board_.place(point, Colour::Black);
        const Refusal result = judge(point);
        board_.remove(point);
        return result;
    }

private:
    Refusal judge(Cell point) {
        if (makesFive(point))
            return Refusal::None;
        std::set<std::vector<Cell>> fours;
        for (const Direction direction : directions) {
            if (run(point, direction).length > 5)
                return Refusal::Overline;
            fours.merge(foursThrough(point, direction));
        }
        if (fours.size() >= 2)
            return Refusal::DoubleFour;
        const auto threes = std::ranges::count_if(
            directions, [&](Direction each) { return holdsRealThree(point, each); });
        return threes >= 2 ? Refusal::DoubleThree : Refusal::None;
    }

    bool empty(Cell cell) const { return board_.contains(cell) && board_.at(cell) == Colour::None; }

    /// The run of black stones through a cell, which itself counts as black.
    Row run(Cell cell, Direction direction) const {
        Row row{cell, direction, 1};
        for (; board_.at(step(row.first, direction, -1)) == Colour::Black; ++row.length)
            row.first = step(row.first, direction, -1);
        while (board_.at(step(row.last(), direction)) == Colour::Black)
            ++row.length;
        return row;
    }

    bool makesFive(Cell cell) const {
        return std::ranges::any_of(directions,
                                   [&](Direction each) { return run(cell, each).length == 5; });
    }

    /// The empty cells of the line that would make a run of this length with the point in it.
    std::vector<Cell> completions(Cell point, Direction direction, int length) const {
        std::vector<Cell> cells;
        for (int count = -4; count <= 4; ++count) {
            const Cell cell = step(point, direction, count);
            if (empty(cell) && run(cell, direction).length == length &&
                std::ranges::count(run(cell, direction).cells(), point) == 1)
                cells.push_back(cell);
        }
        return cells;
    }

    std::set<std::vector<Cell>> foursThrough(Cell point, Direction direction) const {
        std::set<std::vector<Cell>> fours;
        for (const Cell fifth : completions(point, direction, 5)) {
            std::vector<Cell> stones = run(fifth, direction).cells();
            std::erase(stones, fifth);
            fours.insert(stones);
        }
        return fours;
    }

    bool holdsRealThree(Cell point, Direction direction) {
        return std::ranges::any_of(completions(point, direction, 4), [&](Cell fourth) {
            board_.place(fourth, Colour::Black);
            const bool straight = completions(point, direction, 5).size() == 2;
            const bool real = straight && !makesFive(fourth) && judge(fourth) == Refusal::None;
            board_.remove(fourth);
            return real;
        });
    }

    Board board_;
};

/// Black stones crowd a small board, so that fouls and false threes are common.
Board crowdedBoard(Dice& dice) {
    Board board(dice.between(8, 11), dice.between(8, 11));
    for (int stones = dice.between(15, 45); stones > 0; --stones) {
        const Cell cell{dice.between(0, board.width() - 1), dice.between(0, board.height() - 1)};
        if (board.at(cell) == Colour::None)
            board.place(cell, dice.oneIn(7) ? Colour::White : Colour::Black);
    }
    return board;
}

std::vector<Cell> cellsOf(const Board& board, Colour colour) {
    std::vector<Cell> cells;
    for (int index = 0; index < board.width() * board.height(); ++index) {
        if (const Cell cell{index / board.height(), index % board.height()};
            board.at(cell) == colour)
            cells.push_back(cell);
    }
    return cells;
}

Cell imageOf(Cell cell, const Board& board, Symmetry symmetry) {
    return inarow::imageOf(cell, symmetry, board.width(), board.height());
}

Board imageOf(const Board& board, Symmetry symmetry) {
    Board image = transposes(symmetry) ? Board(board.height(), board.width())
                                       : Board(board.width(), board.height());
    for (const Colour colour : {Colour::Black, Colour::White}) {
        for (const Cell cell : cellsOf(board, colour))
            image.place(imageOf(cell, board, symmetry), colour);
    }
    return image;
}

/// Patterns such as "oxx*" laid through h8, the star: across, up, then along the diagonals.
Setup linesThroughH8(const QString& patterns, const QString& moreBlack = {}) {
    Setup setup = setupOf(moreBlack, "");
    std::size_t line = 0;
    for (const QString& pattern : patterns.split(' ')) {
        for (int i = 0; i < pattern.size(); ++i) {
            const Cell at =
                step(cell("h8"), directions.at(line), i - static_cast<int>(pattern.indexOf('*')));
            if (pattern[i] == 'x' || pattern[i] == 'o')
                setup.stones.push_back({at, pattern[i] == 'x' ? Colour::Black : Colour::White});
        }
        ++line;
    }
    return setup;
}

/// A foul as the public table spells it, or "legal".
QString foulKind(const Board& board, Cell cell) {
    const std::vector<Row> rows = renjuFoulRows(board, cell);
    switch (renjuFoul(board, cell)) {
    case Refusal::Overline:
        return "overline";
    case Refusal::DoubleFour:
        return rows.front().direction == rows.back().direction ? "44line" : "44";
    case Refusal::DoubleThree:
        return "33";
    default:
        return "legal";
    }
}

} // namespace

class RenjuTest : public QObject {
    Q_OBJECT

private slots:
    void eachClauseOfTheDefinitionHolds_data() {
        QTest::addColumn<Setup>("setup");
        QTest::addColumn<Refusal>("foul");
        const auto row = [](const char* name, Refusal foul, const char* lines,
                            const char* more = "") {
            QTest::newRow(name) << linesThroughH8(lines, more) << foul;
        };
        const Refusal legal = Refusal::None;
        row("five beats an overline", legal, "xxx*xx xx*xx");
        row("five beats two fours", legal, "xx*xx xxx* xxx*");
        row("five beats two threes", legal, "xx*xx xx* xx*");
        row("six", Refusal::Overline, "xxx*xx");
        row("nine", Refusal::Overline, "* * xxxx*xxxx");
        row("an overline comes before two fours", Refusal::Overline, "x*xxxx xxx* xxx*");
        row("two closed fours", Refusal::DoubleFour, "oxxx* ox.xx*");
        row("two fours sharing three stones", Refusal::DoubleFour, "x.x*x.x");
        row("two fours sharing two stones", Refusal::DoubleFour, "* xx.*x.xx");
        row("two fours sharing one stone", Refusal::DoubleFour, "* * * xxx.*.xxx");
        row("two fours come before two threes", Refusal::DoubleFour, "xxx* xxx* xx* xx*");
        row("a straight four is one four", legal, "xx*x");
        row("a dead four is none", legal, "oxxx*o xxx*");
        row("a four that can only be six is none", legal, "oxx*x.x xxx*");
        row("four and three", legal, "xxx* xx*");
        row("four and two threes", Refusal::DoubleThree, "oxxx* xx* xx*");
        row("two threes", Refusal::DoubleThree, "xx* x*x");
        row("two split threes", Refusal::DoubleThree, "* * xx.* *.xx");
        row("a closed three is none", legal, "oxx* xx*");
        row("a three with no room is none", legal, "o.xx*.o xx*");
        row("a three between overline ends is none", legal, "x..xx*..x xx*");
        row("one good end is enough", Refusal::DoubleThree, "x..xx* xx*");

        // From here the three across can become a straight four only at i8.
        row("the point is playable", Refusal::DoubleThree, "o.xx* xx*");
        row("the point makes five", legal, "o.xx* xx*", "i4 i5 i6 i7");
        row("the point is an overline", legal, "o.xx* xx*", "i5 i6 i7 i9 i10");
        row("the point is a double four", legal, "o.xx* xx*", "i5 i6 i7");
        row("the point is a double three", legal, "o.xx* xx*", "i10 i11 j7 k6");
        row("the point's own three is false", Refusal::DoubleThree, "o.xx* xx*",
            "i10 i11 j7 k6 k9 l9 m9");
    }
    void eachClauseOfTheDefinitionHolds() {
        QFETCH(Setup, setup);
        const Position black(rules("renju"), setup);
        QTEST(black.check(Move::stone(cell("h8"))), "foul");
        QTEST(LiteralRenju(black.board()).foul(cell("h8")), "foul");
        setup.toMove = Colour::White;
        QCOMPARE(Position(rules("renju"), setup).check(Move::stone(cell("h8"))), Refusal::None);
        QVERIFY(Position(rules("renju"), setup).forbiddenCells().empty());
    }

    void aThreeThatTouchesTheEdgeIsNone() {
        QVERIFY(!Position(rules("renju"), setupOf("h1 h2 f3 g3", "")).isForbidden(cell("h3")));
        QVERIFY(Position(rules("renju"), setupOf("h2 h3 f4 g4", "")).isForbidden(cell("h4")));
    }

    void aFiveWinsWhateverElseItMakes() {
        Position position(rules("renju"), linesThroughH8("xxx*xx xx*xx xx* xx*"));
        QCOMPARE(position.play(Move::stone(cell("h8"))), Refusal::None);
        QCOMPARE(position.outcome().winner, Colour::Black);
        QCOMPARE(names(position.outcome().row.value().cells()), "h6 h7 h8 h9 h10");
    }

    void aFoulIsRefusedInPlayAndLosesInARecord() {
        Position position(rules("renju"), linesThroughH8("xxx*xx"));
        const Move foul = Move::stone(cell("h8"));
        QCOMPARE(position.play(foul), Refusal::Overline);
        QCOMPARE(position.check(foul, Judging::Record), Refusal::None);
        QCOMPARE(position.play(foul, Judging::Record), Refusal::None);
        QVERIFY(position.outcome() == Outcome({Ending::Foul, Colour::White}));
        QVERIFY(position.undo());
        QVERIFY(position.isForbidden(cell("h8")));
    }

    void aRecordMayPlayOnPastAFoul() {
        Position position(rules("renju"), linesThroughH8("xxx*xx"));
        const Move reply = Move::stone(cell("a1"));
        QCOMPARE(position.play(Move::stone(cell("h8")), Judging::Record), Refusal::None);
        QCOMPARE(position.play(reply), Refusal::GameOver);
        QCOMPARE(position.play(Move::stone(cell("h8")), Judging::Record), Refusal::Taken);
        QCOMPARE(position.play(reply, Judging::Record), Refusal::None);
        QVERIFY(!position.outcome().over() && position.toMove() == Colour::Black);
        QVERIFY(position.undo());
        QVERIFY(position.outcome() == Outcome({Ending::Foul, Colour::White}));
        QVERIFY(position.undo() && !position.outcome().over());
    }

    void aFoulShowsTheRowsThatCauseIt() {
        const auto rows = [](const char* lines) {
            QStringList ends;
            const Position position(rules("renju"), linesThroughH8(lines));
            for (const Row& row : renjuFoulRows(position.board(), cell("h8")))
                ends.append(names({row.first, row.last()}));
            return ends.join(", ");
        };
        QCOMPARE(rows("xxx*xx xx*"), "e8 j8");
        QCOMPARE(rows("x.x*x.x"), "e8 i8, g8 k8");
        QCOMPARE(rows("xx* *.xx oxx*"), "f8 h8, h8 h11");
        QCOMPARE(rows("xxx* xx*"), "");
    }

    void thePublicTableOfFoulsHolds() {
        SKIP_WITHOUT_PUBLIC_DATA();
        QFile file(publicData().filePath("renju-fouls.tsv"));
        QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
        const QStringList lines = QString::fromUtf8(file.readAll()).trimmed().split('\n').mid(1);
        QCOMPARE(lines.size(), 71);
        for (const QString& line : lines) {
            QStringList fields = line.split('\t');
            std::replace(fields.begin(), fields.end(), QString("-"), QString());
            const Position position(rules("renju"), setupOf(fields[0], fields[1]));
            QCOMPARE(names(position.forbiddenCells()), fields[2]);
            QStringList kinds;
            for (const Cell each : position.forbiddenCells())
                kinds.append(names({each}) + ':' + foulKind(position.board(), each));
            QCOMPARE(kinds.join(' '), fields[4]);
            QCOMPARE(foulKind(position.board(), cell(fields[5])), fields[6]);
        }
    }

    void theFastCheckAgreesWithTheLiteralOne() {
        std::set<Refusal> seen;
        QVERIFY(holdsForAnyDice([&](Dice& dice) {
            const Board board = crowdedBoard(dice);
            LiteralRenju literal(board);
            std::vector<Cell> fouls;
            for (const Cell each : cellsOf(board, Colour::None)) {
                const Refusal foul = literal.foul(each);
                RC_ASSERT(renjuFoul(board, each) == foul);
                seen.insert(foul);
                if (foul != Refusal::None)
                    fouls.push_back(each);
            }
            RC_ASSERT(renjuFouls(board) == fouls);
        }));
        QCOMPARE(seen.size(), 4U);
    }

    void foulsFollowTheEightSymmetries() {
        QVERIFY(holdsForAnyDice([](Dice& dice) {
            const Board board = crowdedBoard(dice);
            for (const Symmetry symmetry : allSymmetries) {
                const Board image = imageOf(board, symmetry);
                for (const Cell each : cellsOf(board, Colour::None))
                    RC_ASSERT(renjuFoul(image, imageOf(each, board, symmetry)) ==
                              renjuFoul(board, each));
            }
        }));
    }
};

INAROW_TEST(RenjuTest)
#include "renju_test.moc"
