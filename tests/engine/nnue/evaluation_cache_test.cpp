#include "engine/search/random.hpp"
#include "engine/variants/evaluation_cache.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using ai::EvaluationCache;

namespace {

constexpr int farPoint = 2'000'000;

/// No two positions have the same.
search::ScoredMoves movesOf(int position, int count) {
    search::ScoredMoves moves;
    for (int index = 0; index < count; ++index)
        moves.push_back({farPoint + position - index, -(position + index) % 2000});
    return moves;
}

bool same(const search::ScoredMoves& one, const search::ScoredMoves& other) {
    return std::ranges::equal(one, other, [](const auto& first, const auto& second) {
        return first.action == second.action && first.score == second.score;
    });
}

} // namespace

class EvaluationCacheTest : public QObject {
    Q_OBJECT

private slots:
    void itMayForgetAPositionButNeverMistakesOne_data() {
        QTest::addColumn<int>("positions");
        QTest::addColumn<int>("moves");
        QTest::addColumn<int>("kilobytes");
        QTest::addColumn<int>("atLeast");
        QTest::addColumn<int>("atMost");
        QTest::newRow("a few, with an odd number of moves") << 20 << 3 << 999 << 20 << 20;
        QTest::newRow("more positions than it holds") << 10'000 << 2 << 999 << 1000 << 4096;
        QTest::newRow("more moves than it holds") << 1000 << 600 << 999 << 30 << 60;
        QTest::newRow("more positions than its bytes hold") << 10'000 << 2 << 16 << 200 << 512;
        QTest::newRow("more moves than its bytes hold") << 1000 << 600 << 16 << 1 << 3;
        QTest::newRow("lists too long to keep") << 10 << 1600 << 999 << 0 << 0;
        QTest::newRow("no moves") << 10 << 0 << 999 << 0 << 0;
    }
    void itMayForgetAPositionButNeverMistakesOne() {
        QFETCH(int, positions);
        QFETCH(int, moves);
        QFETCH(int, kilobytes);
        QFETCH(int, atLeast);
        QFETCH(int, atMost);
        EvaluationCache cache(1 << 14, kilobytes << 10);
        for (int number = 1; number <= positions; ++number) {
            EvaluationCache::Entry entry = cache.find(search::splitMix64(number));
            QVERIFY(entry.value == EvaluationCache::unknown && entry.moves == 0);
            entry.value = static_cast<std::int16_t>(number);
            cache.keepMoves(entry, movesOf(number, moves));
        }
        int remembered = 0;
        for (int number = 1; number <= positions; ++number) {
            const EvaluationCache::Entry entry = cache.find(search::splitMix64(number));
            QVERIFY(entry.value == number || entry.value == EvaluationCache::unknown);
            search::ScoredMoves known;
            const bool recalled = cache.recallMoves(entry, known);
            QVERIFY(same(known, movesOf(number, recalled ? moves : 0)));
            remembered += int{recalled};
        }
        QCOMPARE_GE(remembered, atLeast);
        QCOMPARE_LE(remembered, atMost);
    }
};

INAROW_TEST(EvaluationCacheTest)
#include "evaluation_cache_test.moc"
