#include "tests/app/cli/call.hpp"
#include "tests/support/suites.hpp"

#include <QRegularExpression>

using namespace inarow;
using namespace std::chrono_literals;

class ProgressTest : public QObject {
    Q_OBJECT

    static test::Answer callAtPace(search::Duration step) {
        return test::call(QTest::currentDataTag(), {},
                          [step, now = search::Duration{}]() mutable { return now += step; });
    }

private slots:
    void onlyALongJobShowsProgress_data() {
        QTest::addColumn<QString>("pattern");
        const QString counting = R"(^counting for (\d+) s: (\d+) positions so far$)";
        const QString solving = R"(^solving for (\d+) s: (\d+) nodes so far$)";
        QTest::newRow("count --rules gravity --depth 6") << counting;
        QTest::newRow("count --rules gravity --depth 6 --json") << counting;
        QTest::newRow("solve --rules gravity --size 6x4 --time 9000000") << solving;
        QTest::newRow("solve --size 5x4 --k 4 --time 9000000 --json") << solving;
    }
    void onlyALongJobShowsProgress() {
        QFETCH(QString, pattern);
        const test::Answer quick = callAtPace(0s);
        const test::Answer slow = callAtPace(500ms);
        QCOMPARE(quick.errors, "");
        QCOMPARE(slow.status, 0);
        QCOMPARE(slow.output, quick.output);

        const QStringList lines = slow.errors.split('\n', Qt::SkipEmptyParts);
        QCOMPARE_GT(lines.size(), 1);
        const QRegularExpression form(pattern);
        for (int index = 0; index < lines.size(); ++index)
            QCOMPARE(form.match(lines[index]).captured(1).toInt(), 2 * (index + 1));
        QCOMPARE_GT(form.match(lines.last()).captured(2).toInt(),
                    form.match(lines.first()).captured(2).toInt());
    }

    void solveStillEndsAtItsTimeOnTwoThreads() {
        const test::Answer answer =
            test::call("solve --rules freestyle --moves \"h8 i9\" --threads 2 --time 5000 --json",
                       {}, [now = search::Duration{}]() mutable { return now += 20ms; });
        QCOMPARE(answer["result"], "unknown");
        QCOMPARE(answer.errors.count("solving for"), 2);
    }
};

INAROW_TEST(ProgressTest)
#include "progress_test.moc"
