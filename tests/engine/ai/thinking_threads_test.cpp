#include "games.hpp"
#include "suites.hpp"

#include "computer.hpp"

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

    void moreThreadsSearchMoreAndStillFindTheWin() {
        const auto think = [](const Position& position, int threads) {
            auto clock = [now = search::Duration{}]() mutable {
                std::this_thread::yield();
                return now += 1ms;
            };
            return ai::chooseMove(position, {.time = 60ms, .clock = clock, .threads = threads});
        };
        const Position even = positionAfter(rules("freestyle"), "h8 i9 j6 g9");
        const ai::Decision together = think(even, 3);
        QCOMPARE(even.check(together.move), Refusal::None);
        QCOMPARE_GT(together.nodes, think(even, 1).nodes);
        const Position won = positionAfter(rules("freestyle"), "h8 a1 i8 a15 h9 o1");
        QVERIFY(search::isWin(think(won, 3).score));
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
