#include "engine/ai/mcts.hpp"
#include "engine/rules/standing_threats.hpp"
#include "tests/engine/ai/slow_twins.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <set>

using namespace inarow;
using namespace inarow::test;

namespace {

/// Wins if it can, blocks if it must, and otherwise plays beside its last stone.
Move beginnersMove(Dice& dice, const Position& position) {
    const std::vector<StandingThreat> threats =
        StandingFours(position.spec(), position.board()).nearest(position, {}, maxSide);
    if (const auto own = std::ranges::find(threats, position.toMove(), &StandingThreat::colour);
        own != threats.end())
        return Move::stone(own->cell);
    if (!threats.empty())
        return Move::stone(threats.front().cell);
    if (position.plies() >= 2) {
        const Cell last = position.moveAt(position.plies() - 2).cell();
        for (const int sign : {1, -1}) {
            for (const Direction direction : directions) {
                if (const Move move = Move::stone(step(last, direction, sign));
                    position.check(move) == Refusal::None)
                    return move;
            }
        }
    }
    return randomPlacement(dice, position);
}

} // namespace

class LevelsTest : public QObject {
    Q_OBJECT

private slots:
    void aSeedRepeatsAMoveOnAMachineOfAnySpeed() {
        const Position position = positionAfter(rules("freestyle"), "h8 i9 j8 e5");
        for (int level = ai::minLevel; level < ai::maxLevel; ++level) {
            ai::SearchOptions fast = thinking(level, 7, 5000);
            fast.clock = [] { return search::Duration{}; };
            const ai::SearchResult slow = ai::chooseMove(position, thinking(level, 7, 5000));
            QCOMPARE(ai::chooseMove(position, fast).line, slow.line);
            QCOMPARE(ai::chooseMove(position, fast).nodes, slow.nodes);
        }
    }

    void theSameOpeningLeadsToDifferentGames() {
        SKIP_UNDER_SANITIZERS();
        for (const int level : {1, 4, 8}) {
            std::set<std::string> games;
            for (int seed = 0; seed < 30; ++seed) {
                Position position = positionAfter(rules("freestyle"), "h8");
                std::string game;
                while (position.plies() < 7) {
                    const bool person = position.toMove() == Colour::Black;
                    const Move move =
                        ai::chooseMove(position, person ? thinking(4) : thinking(level, seed, 30))
                            .move;
                    QCOMPARE(position.play(move), Refusal::None);
                    game += moveName(move);
                }
                games.insert(game);
            }
            // More than the board's symmetries make of one game.
            QCOMPARE_GT(games.size(), 8U);
        }
    }

    void aBeginnerWinsSomeGamesAndLosesSomeAgainstTheLowestLevel() {
        for (const char* name : {"tictactoe", "freestyle", "gravity"}) {
            std::array<int, 3> winners{};
            for (int seed = 0; seed < 60; ++seed) {
                Dice dice(seed);
                Position position(rules(name));
                while (!position.outcome().over())
                    QCOMPARE(position.play(position.toMove() == Colour::Black
                                               ? beginnersMove(dice, position)
                                               : ai::chooseMove(position, thinking(1, seed)).move),
                             Refusal::None);
                ++winners.at(static_cast<int>(position.outcome().winner));
            }
            qInfo("%s: the beginner wins %d and loses %d of 60", name, winners[1], winners[2]);
            QCOMPARE_GE(winners[1], 15);
            QCOMPARE_GE(winners[2], 2);
        }
    }

    void theLowestLevelKeepsToThePlay() {
        for (const char* name : {"freestyle", "connect6"}) {
            const Position position = positionAfter(rules(name), "h8");
            for (int seed = 0; seed < 50; ++seed)
                QCOMPARE_LE(
                    distance(ai::chooseMove(position, thinking(1, seed)).move.cell(), cell("h8")),
                    2);
        }
    }

    void amongThreeItMakesMoreThreatsThanBothRivalsCanStop() {
        // d4 makes four threats at once, and two rivals can block only two.
        const GameSpec spec{9, 9, 4, 3};
        Setup setup;
        for (const char* name : {"c4", "e4", "d3", "d5"})
            setup.stones.push_back({cell(name), Colour::Black});
        const Position position(spec, setup);
        const ai::CroppedPosition crop(position, ai::Area::of(position.board()));
        ai::GeneralState game(crop, ai::GeneralState::Mode::Mcts);
        search::Random random(1);
        search::Budget budget(std::chrono::hours(1), 3000);
        QCOMPARE(game.moveOf(ai::mcts(game, random, budget).at(0)), Move::stone(cell("d4")));
    }

    void aHigherLevelWinsInEveryGame_data() {
        QTest::addColumn<GameSpec>("spec");
        for (const char* name : {"freestyle", "standard", "renju", "caro", "connect6", "gravity"})
            QTest::newRow(name) << rules(name);
        QTest::newRow("misère") << GameSpec{5, 5, 3, 2, WinCondition::Misere};
    }
    void aHigherLevelWinsInEveryGame() {
        SKIP_UNDER_SANITIZERS();
        QFETCH(GameSpec, spec);
        int wins = 0;
        for (int seed = 0; seed < 6; ++seed) {
            const Colour strong = colourAt(seed % 2);
            Position position(spec);
            while (!position.outcome().over())
                QCOMPARE(
                    position.play(ai::chooseMove(
                                      position, thinking(position.toMove() == strong ? 6 : 1, seed))
                                      .move),
                    Refusal::None);
            wins += int{position.outcome().winner == strong};
        }
        QCOMPARE_GE(wins, 5);
    }
};

INAROW_TEST(LevelsTest)
#include "levels_test.moc"
