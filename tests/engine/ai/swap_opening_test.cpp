#include "engine/ai/swap_opening.hpp"
#include "engine/rules/fifth_moves.hpp"
#include "engine/rules/named_openings.hpp"
#include "tests/engine/ai/slow_twins.hpp"
#include "tests/support/games.hpp"
#include "tests/support/opening_games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;

class SwapOpeningTest : public QObject {
    Q_OBJECT

    static Move chosen(const Position& position, int level = 7, int seed = 1) {
        return ai::chooseMove(position, thinking(level, seed, 100'000)).move;
    }

    /// For Black, by the network.
    static int scoreAfter(const QString& stones) {
        const Position position = positionAfter(rules("renju"), stones);
        search::SearchTable table(10'000, 1 << 20);
        search::Budget budget = nodeBudget(10'000);
        const int score = ai::Searcher{table}.search(position, {}, budget).lines.front().score;
        return position.toMove() == Colour::Black ? score : -score;
    }

private slots:
    void everyLevelPlaysEveryStep() {
        int level = 0;
        for (const OpeningGame& game : openingGames) {
            for (Position position = positionAfter(rules("renju", game.opening), game.moves);
                 position.undo(); ++level) {
                const ai::SearchOptions options = thinking(1 + level % 8, level, level % 3 * 10);
                QCOMPARE(position.check(ai::chooseMove(position, options).move), Refusal::None);
            }
        }
    }

    void itChoosesWhatIsPlainlyBest_data() {
        using enum Opening;
        QTest::addColumn<Opening>("opening");
        QTest::addColumn<QString>("best");
        const auto row = [](Opening opening, const char* moves, const char* best) {
            QTest::newRow(moves) << opening << best;
        };
        row(Rif, "h8 h9 i9", "swap");
        row(Rif, "h8 i9 f6", "keep");
        row(Rif, "h8 i9 i6", "swap");
        row(Yamaguchi, "h8 h9 j6 declare:1", "keep");
        row(Soosyrv8, "h8 h9 i9 keep a1 declare:2", "keep");
        row(Soosyrv8, "h8 i9 f6 keep i8 declare:8", "swap");
        row(Taraguchi10, "h8 keep i9 keep i7", "swap");
        row(Taraguchi10, "h8 keep h9 keep i9 keep e5", "keep");
        row(Rif, "h8 h9 i9 keep g7 offer:i8 offer:a1", "a1");
    }
    void itChoosesWhatIsPlainlyBest() {
        QFETCH(Opening, opening);
        const Position position = positionAfter(rules("renju", opening), QTest::currentDataTag());
        QTEST(QString::fromStdString(moveName(chosen(position, 6))), "best");
    }

    void theBetterBlackStandsTheMoreItDeclares() {
        const GameSpec spec = rules("renju", Opening::Yamaguchi);
        QCOMPARE_GT(chosen(positionAfter(spec, "h8 h9 i9")).count(),
                    chosen(positionAfter(spec, "h8 i9 f6")).count());
    }

    void itOffersStrongMovesThatAreNoTwins() {
        Position position =
            positionAfter(rules("renju", Opening::Soosyrv8), "h8 h9 h7 keep h6 declare:4 keep");
        while (position.offers().size() < 4) {
            const Move offer = chosen(position, 6);
            for (const Cell twin : twinsOf(position, offer.cell()))
                QCOMPARE(std::ranges::count(position.offers(), twin), 0);
            QCOMPARE(position.play(offer), Refusal::None);
            QCOMPARE_GT(scoreAfter("h8 h9 h7 h6 " + names({offer.cell()})),
                        scoreAfter("h8 h9 h7 h6 d12"));
        }
    }

    void itOffersTenWhenTenAreGood() {
        const GameSpec spec = rules("renju", Opening::Taraguchi10);
        QVERIFY(chosen(positionAfter(spec, "h8 keep h9 keep i9 keep e5 keep")).isOffer());
        QVERIFY(chosen(positionAfter(spec, "h8 keep i9 keep f6 keep i8 keep")).isStone());
    }

    void itPlacesNoOpeningThatIsKnownToWin() {
        for (int seed = 0; seed < 2; ++seed) {
            Position position(rules("renju", Opening::Soosyrv8));
            while (position.plies() < 3)
                QCOMPARE(position.play(chosen(position, 6, seed)), Refusal::None);
            const std::string_view code = namedOpeningOf(position)->code;
            QVERIFY2(code != "D4" && code != "D6" && code != "I6" && code != "I7", code.data());
        }
    }

    void underRifItPlacesOnlyWhatTheoryLeavesOpen() {
        for (int seed = 0; seed < 6; ++seed) {
            Position position =
                positionAfter(rules("renju", Opening::Rif), seed % 2 == 0 ? "h8 h9" : "h8 i9");
            QCOMPARE(position.play(chosen(position, 1 + seed / 2, seed)), Refusal::None);
            const NamedOpening& opening = *namedOpeningOf(position);
            QVERIFY2(opening.theory != NamedOpening::Theory::BlackWins &&
                         opening.theory != NamedOpening::Theory::WhiteWins,
                     opening.code.data());
        }
    }

    void itAddsTwoWhereItCannotTellTheBetterColour() {
        int added = 0;
        for (int seed = 0; seed < 3; ++seed) {
            Position position(rules("standard", Opening::Swap2));
            while (position.plies() < 3)
                QCOMPARE(position.play(chosen(position, 6, seed)), Refusal::None);
            added += int{chosen(position, 6) == Move::addTwo()};
        }
        QCOMPARE_GT(added, 0);
    }

    void anEvenMoveIsFoundInAnyPosition() {
        const QString stones = "h8 h9 i9 g7";
        search::SearchTable table(100'000, 1 << 22);
        search::Budget budget = nodeBudget(100'000);
        ai::Searcher searcher{table};
        const Move even =
            ai::rankEvenMoves(positionAfter(rules("renju"), stones), {}, searcher, budget)
                .lines.front()
                .move();
        QCOMPARE_LT(std::abs(scoreAfter(stones + ' ' + names({even.cell()}))),
                    scoreAfter(stones) / 3);
    }
};

INAROW_TEST(SwapOpeningTest)
#include "swap_opening_test.moc"
