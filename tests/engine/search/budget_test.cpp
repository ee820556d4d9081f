#include "engine/search/budget.hpp"
#include "tests/support/suites.hpp"

using namespace inarow::search;
using namespace std::chrono_literals;

class BudgetTest : public QObject {
    Q_OBJECT

    Duration now_{};
    Clock clock_ = [this] { return now_; };

    static std::int64_t exhaust(Budget& budget) {
        while (budget.spend()) {
        }
        return budget.nodes();
    }

private slots:
    void endsAtItsLastNode() {
        Budget budget(1s, 1000, clock_);
        QCOMPARE(exhaust(budget), 1000);
    }

    void endsAtItsDeadlineAndStaysSpent() {
        Budget budget(1s, anyNodes, clock_);
        now_ += 999ms;
        QVERIFY(budget.check());
        now_ += 1ms;
        QVERIFY(!budget.check());
        now_ -= 500ms;
        QVERIFY(!budget.check());
    }

    void endsSoonAfterAStopRequest() {
        std::stop_source stop;
        Budget budget(1s, anyNodes, clock_, stop.get_token());
        QVERIFY(budget.spend());
        stop.request_stop();
        QCOMPARE_LE(exhaust(budget), 200);
    }

    void aShareOfTheNodesCountsAgainstTheWhole() {
        Budget whole(1s, 1000, clock_);
        Budget first = whole.share(30);
        QCOMPARE(exhaust(first), 300);
        QVERIFY(whole.check());
        Budget second = whole.share(50);
        QCOMPARE(exhaust(second), 650);
        QCOMPARE(exhaust(whole), 1000);
    }

    void aShareOfTheTimeIsOfWhatIsLeft() {
        Budget whole(1s, anyNodes, clock_);
        now_ += 600ms;
        Budget half = whole.share(50);
        now_ += 199ms;
        QVERIFY(half.check());
        now_ += 1ms;
        QVERIFY(!half.check());
        QVERIFY(whole.check());
    }
};

INAROW_TEST(BudgetTest)
#include "budget_test.moc"
