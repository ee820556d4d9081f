#include "app/analysis/analysis_text.hpp"
#include "app/analysis/live_analysis.hpp"
#include "app/analysis/review_runner.hpp"
#include "app/formats/reading.hpp"
#include "app/formats/writing.hpp"
#include "engine/review/engine_review.hpp"
#include "engine/review/review_notes.hpp"
#include "tests/app/engines/mock_program.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/table.hpp"

#include <QSignalSpy>

using namespace inarow;
using namespace inarow::test;

class EngineAnalysisTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 30'000;

    struct WithEngine : Table {
        MockProgram program;
        LiveAnalysis live{controller};
        ReviewRunner runner{controller, {.nodes = 2000}};

        WithEngine(const QStringList& script, const QString& moves,
                   const GameSpec& spec = rules("freestyle"))
            : Table({.spec = spec}), program(script) {
            play(moves);
            live.setEngine(EngineEntry{"oak", program.path()});
            runner.setEngine(EngineEntry{"oak", program.path()});
        }

        bool waitForReview() {
            return QTest::qWaitFor([this] { return !runner.running(); }, patience);
        }
        bool review() {
            runner.start();
            return waitForReview();
        }
    };

private slots:
    void anEnginesLinesAreItsClaims() {
        WithEngine table({"yixin", "*=" + infoBlock(0, "+M5", 1, "0,0 1,0") +
                                       infoBlock(1, "85", 0.6, "2,0") +
                                       infoBlock(2, "-M4", 0, "3,0") + "0,0"},
                         "h8 h9");
        table.live.setWanted(true);
        QTRY_VERIFY_WITH_TIMEOUT(table.live.analysis().finished, patience);
        const review::Analysis found = table.live.analysis();
        QStringList outcomes;
        std::ranges::transform(found.choices, std::back_inserter(outcomes), AnalysisText::outcome);
        QCOMPARE(outcomes.join('|'), "Win in 3?|60%|Loss in 2?");
        QVERIFY(std::ranges::none_of(found.choices, &review::AnalysisLine::proved));
        QCOMPARE(found.depth, 9);
        QVERIFY(AnalysisText::caveat(found).contains("a claim of oak"));

        table.model.viewIndex(1);
        QVERIFY(table.live.analysis().choices.empty());
        table.model.viewIndex(2);
        QCOMPARE(table.live.analysis().choices.size(), 3U);
        table.controller.setHintsAllowed(false);
        QVERIFY(table.live.analysis().choices.empty());
    }

    void aPlainEngineGivesItsMoveAndScore() {
        WithEngine table({"MESSAGE depth 7 score 31\n0,0"}, "h8 h9");
        table.live.setWanted(true);
        QTRY_VERIFY_WITH_TIMEOUT(table.live.analysis().finished, patience);
        QCOMPARE(AnalysisText::line(table.live.analysis().choices.at(0).line), "a15");
        QCOMPARE(AnalysisText::outcome(table.live.analysis().choices[0]), "+31");
    }

    void theComputerStandsIn_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("why");
        QTest::newRow("crash") << rules("freestyle") << "h8"
                               << "oak crashed";
        QTest::newRow("game") << GameSpec() << "b2"
                              << "oak cannot play this game";
        QTest::newRow("opening") << rules("standard", Opening::Swap2) << "h8"
                                 << "the opening";
        QTest::newRow("foul") << rules("renju") << "f8 i7 g8 j6 h9 k5 m3 a1 h10 l4"
                              << "a foul";
    }
    void theComputerStandsIn() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, moves);
        QFETCH(QString, why);
        WithEngine table({"yixin", "*=crash"}, moves, spec);
        table.live.setWanted(true);
        QTRY_VERIFY_WITH_TIMEOUT(!table.live.analysis().choices.empty(), patience);
        QVERIFY(table.live.analysis().engine.empty());
        QVERIFY2(table.live.engineFault().contains(why), qPrintable(table.live.engineFault()));
    }

    void aReviewNamesItsEngineAndIsSavedSo() {
        WithEngine table(reviewScript(), "h8 h9 a1 i8");
        QVERIFY(table.review());
        const review::Review steps = table.runner.steps();
        QCOMPARE(steps.at(3).verdict.value().grade, review::Grade::Blunder);
        QCOMPARE(steps[3].verdict->better, Move::stone(cell("i9")));
        QCOMPARE(std::ranges::count_if(steps, &review::Step::blamed), 1);
        QVERIFY(
            std::ranges::none_of(steps, &review::Evaluation::proved, &review::Step::evaluation));
        QCOMPARE(table.runner.reasonFor(3).text.text(),
                 "allowed a forced win in 5, according to oak");
        QCOMPARE(AnalysisText::claim(steps[4].evaluation, Seat::Second, "Ann"),
                 "oak claims that Ann wins in 4.");
        QVERIFY(table.runner.isComplete());

        const auto loaded =
            formats::read(formats::write(table.controller.snapshot(), formats::Format::InARow));
        const Record& record = std::get<formats::LoadedGame>(loaded).record;
        for (std::size_t index = 0; index < steps.size(); ++index)
            QVERIFY(review::stepAt(record, table.runner.nodes()[index]).value().evaluation.claim ==
                    steps[index].evaluation.claim);

        table.runner.lookDeeper(3);
        QVERIFY(table.waitForReview());
        QVERIFY(table.runner.steps()[3] == steps[3]);
    }

    void aClaimThatTheComputerProvesBecomesAProof() {
        WithEngine table({"yixin", "0,14=" + searchFinding("+M3", 1, "7,4"),
                          "7,8=" + searchFinding("0", 0.5, "7,4"),
                          "*=" + searchFinding("0", 0.5, "7,8")},
                         "h8 o1 h9 o3 h10 a1");
        QVERIFY(table.review());
        QVERIFY(table.runner.steps().at(6).evaluation.wonBy(Seat::First));
        QVERIFY(table.runner.steps()[6].blamed());
        QCOMPARE(table.runner.reasonFor(6).text.text(), "left an open three unblocked");
    }

    void theComputerRatesAPlainEnginesMovesAndGradesAnOpening() {
        WithEngine table({"0,0"}, "h8 h9 j10 white i9", rules("standard", Opening::Swap));
        QVERIFY(table.review());
        QVERIFY(table.runner.isComplete());
        QVERIFY(review::claimIn(table.runner.steps()) == (review::Claim{"oak", false}));
        QVERIFY(!table.runner.steps().at(1).evaluation.claim);
    }

    void aFailureLeavesAnEarlierReviewWhole() {
        WithEngine table({"yixin", "7,7=crash", "*=" + searchFinding("0", 0.5, "0,0")},
                         "h8 h9 i9 i8");
        table.runner.setEngine({});
        QVERIFY(table.review());
        const QByteArray before =
            formats::write(table.controller.snapshot(), formats::Format::InARow);

        table.runner.setEngine(EngineEntry{"oak", table.program.path()});
        QVERIFY(!table.runner.isComplete());
        const QSignalSpy failures(&table.runner, &ReviewRunner::failed);
        QVERIFY(table.review());
        QCOMPARE(failures.value(0).value(0).toString(), "The review has stopped: oak crashed.");
        QCOMPARE(formats::write(table.controller.snapshot(), formats::Format::InARow), before);
        QVERIFY(table.runner.canLookDeeper());
    }

    void theComputerReviewsAGameThatTheEngineCannotPlay() {
        WithEngine table({"yixin"}, "b2 a2", {});
        const QSignalSpy notes(&table.runner, &ReviewRunner::stoodIn);
        QVERIFY(table.review());
        QCOMPARE(notes.size(), 1);
        QVERIFY(table.runner.steps().at(2).blamed());
    }
};

INAROW_TEST(EngineAnalysisTest)
#include "engine_analysis_test.moc"
