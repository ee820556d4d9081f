#include "engine/search/budget.hpp"
#include "engine/search/search_table.hpp"
#include "tests/support/suites.hpp"

using namespace inarow::search;

class TranspositionTableTest : public QObject {
    Q_OBJECT

private slots:
    void takesNoMoreMemoryThanItIsAllowedOrNeeds() {
        const auto capacity = [](SearchTable table) {
            constexpr std::uint64_t keys = 10'000;
            for (std::uint64_t key = 1; key <= keys; ++key)
                table.store({key, 0, 0, 1, TTEntry::Bound::Exact});
            std::size_t kept = 0;
            for (std::uint64_t key = 1; key <= keys; ++key)
                kept += table.find(key) ? 1 : 0;
            return kept;
        };
        QCOMPARE(capacity({anyNodes, 3000 * sizeof(TTEntry)}), 2048U);
        QCOMPARE(capacity({500, 3 << 20}), 512U);
    }

    void rivalsLeaveTheDeepestAndTheNewest() {
        SearchTable table(1000, 1 << 20);
        const auto rival = [](std::uint64_t number) { return number << 40 | 6; };
        table.store({rival(1), 11, 0, 9, TTEntry::Bound::Exact});
        table.store({rival(2), 22, 0, 3, TTEntry::Bound::Exact});
        table.store({rival(3), 33, 0, 2, TTEntry::Bound::Exact});
        QCOMPARE(table.find(rival(1))->best, 11);
        QVERIFY(!table.find(rival(2)));
        QCOMPARE(table.find(rival(3))->best, 33);
    }
};

INAROW_TEST(TranspositionTableTest)
#include "transposition_table_test.moc"
