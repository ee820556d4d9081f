#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <future>

using namespace inarow;
using namespace inarow::test;

class SnapshotTest : public QObject {
    Q_OBJECT

private slots:
    void aCopyOfTheRecordCanBeReadWhilePlayGoesOn() {
        Game game({.spec = {40, 40, 40, 6}});
        std::vector<std::future<int>> lengths;
        for (int row = 0; row < 30; ++row) {
            for (int column = 0; column < 40; ++column)
                QCOMPARE(game.play(Move::stone({column, row})), Refusal::None);
            lengths.push_back(std::async(std::launch::async, [record = game.record()] {
                return record.tree.moveNumber(Game(record).tree().endOfLine());
            }));
        }
        int expected = 0;
        for (std::future<int>& length : lengths) {
            expected += 40;
            QCOMPARE(length.get(), expected);
        }
    }
};

INAROW_TEST(SnapshotTest)
#include "snapshot_test.moc"
