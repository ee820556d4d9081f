#include "engine/nnue/line_code_board.hpp"
#include "engine/nnue/window_code_board.hpp"
#include "engine/search/random.hpp"
#include "tests/support/suites.hpp"

#include <bit>
#include <map>
#include <set>

using namespace inarow;
using namespace inarow::ai;

namespace {

/// The side of each stone, by its point.
using Stones = std::map<int, int>;

std::map<int, int> liveWindowsOf(const Grid& grid, const Stones& stones, int side) {
    std::map<int, int> codes;
    for (int window = 4 * grid.pointOf({0, 0}); window < 4 * grid.size(); ++window) {
        int code = 0;
        bool open = true;
        for (int place = 0; place < 5; ++place) {
            const int point = window / 4 + (place - 2) * grid.stride(window % 4);
            const auto stone = stones.find(point);
            const Cell cell = grid.cellOf(point);
            open = open && cell.row >= 0 && grid.contains(cell) &&
                   (stone == stones.end() || stone->second == side);
            code |= int{stone != stones.end()} << place;
        }
        if (open && code != 0)
            codes[window] = code;
    }
    return codes;
}

std::map<int, int> codesOf(const SparseSet& set, const WindowCodeBoard& board, int side) {
    std::map<int, int> codes;
    for (const int window : set.members())
        codes[window] = board.code(side, window);
    return codes;
}

std::set<int> livePointsOf(const Grid& grid, const Stones& stones) {
    std::set<int> points;
    for (const auto& [stone, side] : stones) {
        for (int index = 0; index < 4 * 9; ++index) {
            const int point = stone + (index / 4 - 4) * grid.stride(index % 4);
            if (grid.contains(grid.cellOf(point)) && !stones.contains(point))
                points.insert(point);
        }
    }
    return points;
}

} // namespace

/// The network works only on what is live, so that must be exactly what a plain look finds.
class LivePartsTest : public QObject {
    Q_OBJECT

private slots:
    void theyFollowMovesAndUndoing_data() {
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("height");
        QTest::addColumn<int>("parts");
        QTest::newRow("square") << 9 << 9 << 1;
        QTest::newRow("too low for an upright five") << 12 << 4 << 1;
        QTest::newRow("two parts") << 6 << 7 << 2;
    }
    void theyFollowMovesAndUndoing() {
        QFETCH(int, width);
        QFETCH(int, height);
        QFETCH(int, parts);
        Grid grid;
        for (int part = 0; part < parts; ++part)
            grid.append(width, height);
        LineCodeBoard lines(grid);
        WindowCodeBoard windows(grid);
        search::Random random(width);
        Stones stones;
        std::vector<int> played;
        for (int step = 0; step < 80; ++step) {
            const Cell cell{random.below(grid.width()), random.below(height)};
            if (!played.empty() && random.percent(30)) {
                const auto stone = stones.extract(played.back());
                played.pop_back();
                lines.remove(stone.key(), colourAt(stone.mapped()));
                windows.remove(stone.key(), stone.mapped());
            } else if (grid.contains(cell) && !stones.contains(grid.pointOf(cell))) {
                played.push_back(grid.pointOf(cell));
                const int side = stones[played.back()] = random.below(2);
                lines.place(played.back(), colourAt(side));
                windows.place(played.back(), side);
            }
            const std::vector<int>& points = lines.live().members();
            QCOMPARE(std::set(points.begin(), points.end()), livePointsOf(grid, stones));
            for (int side = 0; side < 2; ++side) {
                std::map<int, int> codes = liveWindowsOf(grid, stones, side);
                QVERIFY(codesOf(windows.live(side), windows, side) == codes);
                std::erase_if(codes, [](auto window) {
                    return std::has_single_bit(static_cast<unsigned>(window.second));
                });
                QVERIFY(codesOf(windows.several(side), windows, side) == codes);
            }
        }
    }

    void aSetListsThoseThatHaveLeftOnlyOnce() {
        SparseSet set(10);
        for (const int number : {3, 5, 7})
            set.insert(number);
        set.erase(3);
        set.erase(5);
        set.insert(5);
        std::vector<int> list;
        set.listWithErased(list);
        QCOMPARE(list, (std::vector{7, 5, 3}));
        set.listWithErased(list);
        QCOMPARE(list, (std::vector{7, 5}));
    }
};

INAROW_TEST(LivePartsTest)
#include "live_parts_test.moc"
