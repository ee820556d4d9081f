#include "engine/search/random.hpp"
#include "engine/variants/evaluation_cache.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using ai::EvaluationCache;

class EvaluationCacheTest : public QObject {
    Q_OBJECT

private slots:
    void itMayForgetAPositionButNeverMistakesOne_data() {
        QTest::addColumn<int>("positions");
        QTest::addColumn<int>("moves");
        QTest::newRow("as it grows") << 5000 << 3;
        QTest::newRow("when its moves overflow") << 1000 << 1600;
        QTest::newRow("with no moves") << 10 << 0;
    }
    void itMayForgetAPositionButNeverMistakesOne() {
        QFETCH(int, positions);
        QFETCH(int, moves);
        constexpr int farPoint = 2'000'000;
        EvaluationCache cache;
        for (int number = 0; number < positions; ++number) {
            EvaluationCache::Entry& entry = cache.at(search::splitMix64(number));
            QVERIFY(entry.value == EvaluationCache::unknown && entry.moves == 0);
            entry.value = static_cast<std::int16_t>(number);
            cache.keepMoves(entry, search::ScoredMoves(moves, {farPoint + number, -number % 2000}));
        }
        int remembered = 0;
        for (int number = positions - 1; number >= 0; --number) {
            const EvaluationCache::Entry& entry = cache.at(search::splitMix64(number));
            QVERIFY(entry.value == number || entry.value == EvaluationCache::unknown);
            if (entry.moves == 0)
                continue;
            ++remembered;
            search::ScoredMoves known;
            cache.recallMoves(entry, known);
            QCOMPARE(std::ssize(known), moves);
            QCOMPARE(std::ranges::count(known, farPoint + number, &search::ScoredMove::action),
                     moves);
            QCOMPARE(std::ranges::count(known, -number % 2000, &search::ScoredMove::score), moves);
        }
        QCOMPARE_GT(remembered, positions / 4);
    }
};

INAROW_TEST(EvaluationCacheTest)
#include "evaluation_cache_test.moc"
