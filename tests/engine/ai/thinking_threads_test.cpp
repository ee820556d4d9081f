#include "engine/ai/computer.hpp"
#include "engine/ai/search_helpers.hpp"
#include "engine/variants/learned_game.hpp"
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
        const ai::Thinking thinking{6, 1h, 3};
        std::array<ai::Decision, 4> decisions;
        {
            std::vector<std::jthread> threads;
            threads.reserve(decisions.size());
            for (ai::Decision& decision : decisions)
                threads.emplace_back([&] { decision = ai::chooseMove(position, thinking); });
        }
        for (const ai::Decision& decision : decisions)
            QCOMPARE(decision.line, ai::chooseMove(position, thinking).line);
    }

    void helpersLeaveWhatTheyFindInTheSharedTable() {
        const Position position = positionAfter(rules("freestyle"), "h8 i9 j6 g9");
        ai::LearnedGame game({position, ai::Area::of(position.board())},
                             *ai::Network::standard(position.spec()));
        search::Findings findings(10'000, 1 << 20);
        const std::vector<search::RootMove> moves = search::likeliestFirst(game);
        ai::SearchHelpers helpers(3, game, findings, moves);
        game.play(moves.front().action);
        const auto depthFound = [&] {
            return findings.find(game.hash()).value_or(search::Finding{}).depth;
        };
        QVERIFY(QTest::qWaitFor([&] { return depthFound() >= 12; }, 100'000));
        const auto [nodes, deepest] = helpers.dismiss();
        QCOMPARE_GT(nodes, 100);
        QCOMPARE_GT(deepest.depth, 1);
    }

    void anyNumberOfThreadsGivesALegalMoveFromARealSearch() {
        const Position position = positionAfter(rules("freestyle"), "h8 i9 j6 g9");
        auto clock = [now = search::Duration{}]() mutable { return now += 1ms; };
        const ai::Decision decision =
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
            ai::Decision decision;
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
