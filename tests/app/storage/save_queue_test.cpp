#include "app/storage/save_queue.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;

class SaveQueueTest : public QObject {
    Q_OBJECT

    std::string written_;
    std::atomic<bool> full_ = false;

    SaveQueue::Save writing(char letter) {
        return [this, letter]() -> DiskError {
            if (full_)
                return "the disk is full";
            written_ += letter;
            return std::nullopt;
        };
    }

private slots:
    void init() {
        written_.clear();
        full_ = false;
    }

    void aStuckDiskHoldsUpNobodyAndOnlyTheLatestStateIsWritten() {
        std::promise<void> unstuck;
        SaveQueue queue;
        queue.save("stuck", [wait = unstuck.get_future().share()] {
            wait.wait();
            return DiskError();
        });
        queue.save("game", writing('1'));
        queue.save("settings", writing('s'));
        queue.save("game", writing('2'));
        unstuck.set_value();
        queue.drained().wait();
        QCOMPARE(written_, "2s");
    }

    void anErrorLastsUntilEverythingIsSaved() {
        SaveQueue queue;
        full_ = true;
        queue.save("old game", writing('o'));
        queue.save("game", writing('1'));
        queue.drained().wait();
        QTRY_COMPARE(queue.lastError().value_or(""), "the disk is full");

        full_ = false;
        queue.save("game", writing('2'));
        queue.drained().wait();
        QCoreApplication::processEvents();
        QVERIFY(queue.lastError());

        queue.retry();
        QTRY_VERIFY(!queue.lastError());
        QCOMPARE(written_, "2o");
    }

    void whatFailedGetsALastTryAtTheEnd() {
        {
            SaveQueue queue;
            full_ = true;
            queue.save("game", writing('1'));
            queue.drained().wait();
            full_ = false;
        }
        QCOMPARE(written_, "1");
    }
};

INAROW_TEST(SaveQueueTest)
#include "save_queue_test.moc"
