#include "app/platform/background_job.hpp"
#include "tests/support/suites.hpp"

#include <QSignalSpy>
#include <QThread>

#include <future>

using namespace inarow;

class BackgroundJobTest : public QObject {
    Q_OBJECT

private slots:
    void lettersArriveInOrderOnTheGuiThread() {
        QList<int> heard;
        BackgroundJob job;
        job.start([&](const auto& /*stop*/, const auto& post) {
            for (int i = 1; i <= 3; ++i)
                post([&, i] { heard.append(QThread::currentThread() == thread() ? i : 0); });
        });
        QTRY_COMPARE(heard, QList<int>({1, 2, 3}));
    }

    void workThatThrowsIsReported() {
        BackgroundJob job;
        const QSignalSpy failures(&job, &BackgroundJob::failed);
        job.start([](const auto& /*stop*/, const auto& /*post*/) { throw std::bad_alloc(); });
        QTRY_COMPARE(failures.size(), 1);
    }

    void aCancelledJobIsNeitherWaitedForNorHeard() {
        std::promise<void> release;
        const auto stopped = std::make_shared<std::promise<bool>>();
        std::future<bool> sawStop = stopped->get_future();
        bool heard = false;
        {
            BackgroundJob job;
            job.start([&heard, stopped, released = release.get_future().share()](const auto& stop,
                                                                                 const auto& post) {
                released.wait();
                post([&heard] { heard = true; });
                stopped->set_value(stop.stop_requested());
            });
        }
        release.set_value();
        QVERIFY(sawStop.get());
        QCoreApplication::processEvents();
        QVERIFY(!heard);
    }
};

INAROW_TEST(BackgroundJobTest)
#include "background_job_test.moc"
