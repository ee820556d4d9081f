#include "engine/review/review_notes.hpp"
#include "engine/review/summary.hpp"
#include "tests/support/games.hpp"
#include "tests/support/paced_clock.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;
using namespace std::chrono_literals;

class GradesTest : public QObject {
    Q_OBJECT

    static review::Review reviewOf(const GameSpec& spec, const QString& moves) {
        const Position end = positionAfter(spec, moves);
        return review::reviewMoves(end, end.plies(), {20ms, pacedClock()});
    }

    static QString gradesOf(const review::Review& steps) {
        QStringList names;
        for (std::size_t index = 1; index < steps.size(); ++index) {
            const auto& verdict = steps[index].verdict;
            names.append(verdict ? QString::fromUtf8(review::gradeName(verdict->grade)) : "-");
        }
        return names.join(' ');
    }

private slots:
    void gradesFollowTheProvedResult_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("expected");
        QTest::newRow("an edge loses, and later moves are not blamed")
            << "b2 a2 a1 c3 c1 b1 a3"
            << "best blunder best best best best best";
        QTest::newRow("giving up in a lost game") << "b2 a2 a1 b1"
                                                  << "best blunder best good";
        QTest::newRow("a win thrown away") << "b2 a2 c2"
                                           << "best blunder missed-win";
        QTest::newRow("a resignation has no grade") << "b2 resign"
                                                    << "best -";
    }

    void gradesFollowTheProvedResult() {
        QFETCH(QString, moves);
        QFETCH(QString, expected);
        QCOMPARE(gradesOf(reviewOf({}, moves)), expected);
    }

    void aForcedBlockIsNeverBlamed() {
        const review::Review steps = reviewOf(rules("freestyle"), "h8 g8 i8 h9 j8 i9 k8 l8");
        QCOMPARE(steps.back().verdict->grade, review::Grade::Best);
    }

    void nothingIsBlamedOnceTheGameIsLost() {
        const review::Review steps = reviewOf(rules("freestyle"), "h8 h9 i8 i9 j8 a1 g8 a15 f8");
        QVERIFY(steps[6].blamed());
        QVERIFY(steps[6].evaluation.lostBy(Seat::Second));
        QVERIFY(!steps[8].blamed());
    }

    void aStoneInTheCornerCostsChances() {
        const review::Review five = reviewOf(rules("freestyle"), "h8 h9 a1");
        QVERIFY(five[3].blamed());
        QVERIFY(five[3].evaluation.of(Seat::First) < five[2].evaluation.of(Seat::First));
    }

    void everyPlayerHasChancesThatAddUpToOne() {
        const review::Review steps = reviewOf({.width = 7, .height = 7, .k = 4, .players = 3},
                                              "d4 c3 e5 d3 d5 a1 d2 resign");
        for (const review::Step& step : steps) {
            const auto& chances = step.evaluation.chances;
            QCOMPARE(std::accumulate(chances.begin(), chances.end(), 0.0), 1.0);
            QVERIFY(step.evaluation.proved || (chances[0] > 0 && chances[2] > 0));
        }
        QCOMPARE(steps.back().evaluation.of(Seat::Second), 0.0);
    }

    void leavingTwoBlocksToOnePlayerIsBlamed() {
        const review::Review steps = reviewOf({.width = 9, .height = 9, .k = 4, .players = 3},
                                              "e5 d4 f6 e4 d5 f5 e6 a1 e7 e3");
        QVERIFY(steps[8].blamed());
        QVERIFY(!steps[9].blamed());
    }

    void aMissedForcedWinIsBlamedAndItsFirstMoveIsNot() {
        SKIP_WITHOUT_PUBLIC_DATA();
        QFile file(publicData().filePath("forced-wins.tsv"));
        QVERIFY(file.open(QFile::ReadOnly));
        // The shortest wins need little time. tests/benchmarks/review.cpp tries them all.
        int tried = 0;
        for (const QString& row :
             QString(file.readAll()).split('\n', Qt::SkipEmptyParts).mid(1, 6)) {
            const QStringList fields = row.split('\t');
            const auto gradeOf = [&](const QString& move) {
                const Position end = positionAfter(rules("freestyle"), fields[3] + ' ' + move);
                return review::reviewMoves(end, 1, {60ms, pacedClock()})[1].verdict->grade;
            };
            QVERIFY2(gradeOf(fields[1]) <= review::Grade::Good, qPrintable(row));
            QVERIFY2(gradeOf(fields[2]) >= review::Grade::Blunder, qPrintable(row));
            ++tried;
        }
        QCOMPARE(tried, 6);
    }

    void stepsAreReportedFromTheLastBackwards() {
        std::vector<int> graded;
        review::reviewMoves(positionAfter({}, "b2 a2 a1"), 3, {20ms, pacedClock()},
                            [&](int index, const review::Step& step) {
                                if (step.verdict)
                                    graded.push_back(index);
                            });
        QCOMPARE(graded, (std::vector{3, 2, 1}));
    }

    void nothingIsReportedAfterAStop() {
        std::stop_source stop;
        int reports = 0;
        review::reviewMoves(positionAfter({}, "b2 a2 a1"), 3,
                            {20ms, pacedClock(), stop.get_token()}, [&](int, const review::Step&) {
                                ++reports;
                                stop.request_stop();
                            });
        QCOMPARE(reports, 1);
    }

    void aReviewKeepsToItsTime() {
        const review::Effort effort{20ms, pacedClock()};
        const Position end = positionAfter(rules("freestyle"), "h8 h9 i9 g7 a1 b14 i7 i8 j8 c3");
        const review::Review sketch = review::sketchMoves(end, end.plies(), effort);
        QVERIFY(std::ranges::none_of(sketch,
                                     [](const auto& step) { return step.verdict.has_value(); }));
        const search::Duration start = effort.clock();
        review::reviewMoves(end, end.plies(), effort);
        QCOMPARE_LE((effort.clock() - start) / 1ms, 220);
    }

    void theSummaryCountsGradesAndFindsTheLastingMistake() {
        // O blunders, X lets the win go, and O blunders again for good.
        const review::Review steps = reviewOf({}, "b2 a2 c2 b1 c3 c1 a1");
        QCOMPARE(gradesOf(steps), "best blunder missed-win blunder best best best");
        const review::Summary summary = review::summarise(steps);
        QCOMPARE(summary.seats[0].count(review::Grade::MissedWin), 1);
        QCOMPARE(summary.seats[1].count(review::Grade::Blunder), 2);
        QCOMPARE(summary.seats[0].accuracy, 0.75);
        QCOMPARE(summary.turningPoint, 4);
        QVERIFY(!summary.seats[2].accuracy);
        QCOMPARE(review::summarise(reviewOf({}, "b2 a2 a1 draw")).turningPoint, 2);
    }

    void aStepIsKeptInItsNodesNotes() {
        Record record = gameAfter({}, "b2 a2").record();
        const review::Step step = reviewOf({}, "b2 a2").back();
        const Notes notes = review::withStep(review::withStep({.comment = "mine"}, {}, 2), step, 2);
        QCOMPARE(notes.properties.size(), 1U);
        QCOMPARE(notes.comment, "mine");
        record.tree.setNotes(record.head, notes);
        QVERIFY(review::stepAt(record, record.head) == step);
    }

    void aDamagedStepIsIgnored_data() {
        QTest::addColumn<QStringList>("values");
        QTest::addColumn<bool>("hasEvaluation");
        QTest::newRow("empty") << QStringList{""} << false;
        QTest::newRow("a chance missing") << QStringList{"proved 1000"} << false;
        QTest::newRow("out of range") << QStringList{"estimated 1200 -200"} << false;
        QTest::newRow("no move") << QStringList{"proved 0 1000 ??"} << false;
        QTest::newRow("no such grade") << QStringList{"proved 0 1000", "awful 5 a1"} << true;
        QTest::newRow("no better move") << QStringList{"proved 0 1000", "blunder 500"} << true;
    }

    void aDamagedStepIsIgnored() {
        QFETCH(QStringList, values);
        QFETCH(bool, hasEvaluation);
        Record record = gameAfter({}, "b2").record();
        Property property{"REVIEW", {}};
        for (const QString& value : values)
            property.values.push_back(value.toStdString());
        record.tree.setNotes(record.head, {.properties = {property}});
        const std::optional<review::Step> step = review::stepAt(record, record.head);
        QCOMPARE(step.has_value(), hasEvaluation);
        QVERIFY(!step || !step->verdict);
    }
};

INAROW_TEST(GradesTest)
#include "grades_test.moc"
