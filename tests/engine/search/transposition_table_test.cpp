#include "engine/search/budget.hpp"
#include "engine/search/search_table.hpp"
#include "tests/support/suites.hpp"

using namespace inarow::search;

class TranspositionTableTest : public QObject {
    Q_OBJECT

private slots:
    void takesNoMoreMemoryThanItIsAllowedOrNeeds() {
        QCOMPARE(SearchTable(anyNodes, 3 << 20).bytes(), 2 << 20);
        QCOMPARE_LE(SearchTable(1000, 3 << 20).bytes(), 2000 * sizeof(TTEntry));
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
