#include "engine/ai/computer.hpp"
#include "engine/ai/helper_threads.hpp"
#include "engine/ai/parallel_proof.hpp"
#include "engine/variants/nnue_state.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <atomic>
#include <thread>

using namespace inarow;
using namespace inarow::test;
using namespace std::chrono_literals;

class ThinkingThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void searchesAtOnceDoNotDisturbEachOther() {
        const Position position = positionAfter(rules("renju"), "h8 i9 j8");
        const ai::SearchOptions thinking{6, 1h, 3};
        std::array<ai::SearchResult, 4> decisions;
        {
            std::vector<std::jthread> threads;
            threads.reserve(decisions.size());
            for (ai::SearchResult& decision : decisions)
                threads.emplace_back([&] { decision = ai::chooseMove(position, thinking); });
        }
        for (const ai::SearchResult& decision : decisions)
            QCOMPARE(decision.line, ai::chooseMove(position, thinking).line);
    }

    void aParallelProofIsTheSameOnOneThreadAsOnTwo() {
        const Position position = positionAfter(rules("standard"), "h8 j8 h7 l9");
        const auto nodesToProve = [&](std::launch second) {
            search::Proofs proofs(100'000, 16 << 20);
            search::Budget budget(search::anyTime, 200'000);
            const auto status =
                ai::proveInParallel(position, position.toMove(), proofs, second, budget);
            return status == search::ProofStatus::Won ? budget.nodes() : 0;
        };
        const std::int64_t nodes = nodesToProve(std::launch::async);
        QCOMPARE_GT(nodes, 17'000); // It took more than one merge.
        QCOMPARE(nodesToProve(std::launch::deferred), nodes);
    }

    void helpersLeaveWhatTheyFindInTheSharedTable() {
        const Position position = positionAfter(rules("freestyle"), "h8 i9 j6 g9");
        ai::NnueState state({position, ai::Area::of(position.board())},
                            ai::Network::standard(position.spec()));
        search::SearchTable table(10'000, 1 << 20);
        const std::vector<search::RootMove> moves = search::likeliestFirst(state);
        ai::HelperThreads helpers(3, state, table, moves);
        state.play(moves.front().action);
        const auto depthFound = [&] {
            return table.find(state.hash()).value_or(search::TTEntry{}).depth;
        };
        QVERIFY(QTest::qWaitFor([&] { return depthFound() >= 12; }, 100'000));
        const auto [nodes, deepest] = helpers.dismiss();
        QCOMPARE_GT(nodes, 100);
        QCOMPARE_GT(deepest.depth, 1);
    }

    void threadsThatWriteOverEachOthersMovesNeverRecallWrongOnes() {
        ai::EvaluationCache cache(0, 0);
        std::atomic<int> right = 0;
        std::atomic<int> wrong = 0;
        const auto work = [&](int seed) {
            search::Random random(seed);
            for (int step = 0; step < 20'000; ++step) {
                const int number = 1 + random.below(60);
                const ai::EvaluationCache::Entry entry = cache.find(search::splitMix64(number));
                search::ScoredMoves moves;
                if (cache.recallMoves(entry, moves))
                    ++(std::ranges::count(moves, number, &search::ScoredMove::action) == 99
                           ? right
                           : wrong);
                else
                    cache.keepMoves(entry, search::ScoredMoves(99, {number, 0}));
            }
        };
        { const std::array threads{std::jthread(work, 1), std::jthread(work, 2)}; }
        QCOMPARE(wrong.load(), 0);
        QCOMPARE_GT(right.load(), 1000);
    }

    void anyNumberOfThreadsGivesALegalMoveFromARealSearch() {
        const Position position = positionAfter(rules("freestyle"), "h8 i9 j6 g9");
        auto clock = [now = search::Duration{}]() mutable { return now += 1ms; };
        const ai::SearchResult decision =
            ai::chooseMove(position, {.time = 40ms, .clock = clock, .threads = 100'000});
        QCOMPARE(position.check(decision.move), Refusal::None);
        QCOMPARE_GT(decision.depth, 1);
    }

    void aStopRequestEndsAnEndlessSearchWithALegalMove() {
        for (const GameSpec& spec :
             {rules("freestyle"), rules("connect6"), rules("caro", Opening::Swap)}) {
            const Position position = positionAfter(spec, "h8 i9");
            std::atomic<int> readings = 0;
            const auto frozen = [&] {
                ++readings;
                return search::Duration{};
            };
            ai::SearchResult decision;
            std::jthread thinker([&](const std::stop_token& stop) {
                decision = ai::chooseMove(position, {8, 1h, 1, frozen}, stop);
            });
            while (readings < 30)
                std::this_thread::yield();
            thinker.request_stop();
            thinker.join();
            QCOMPARE(position.check(decision.move), Refusal::None);
            QCOMPARE_GT(decision.nodes, 0);
        }
    }
};

INAROW_TEST(ThinkingThreadsTest)
#include "thinking_threads_test.moc"
