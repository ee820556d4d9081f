#include "engine/search/alpha_beta.hpp"
#include "engine/search/policy_search.hpp"
#include "engine/search/proof_search.hpp"
#include "engine/search/random.hpp"
#include "tests/support/suites.hpp"

#include <list>

using namespace inarow::search;
using namespace std::chrono_literals;

namespace {

/// The players take numbered tokens in any order, so positions transpose. Chance decides the
/// score of each position, and which ones are won.
class TokenState {
public:
    static constexpr int tokens = 7;

    TokenState(std::uint64_t seed, bool pairedTurns)
        : paired_(pairedTurns), hashes_{splitMix64(seed + 1000)} {}

    std::uint64_t hash() const { return hashes_.back(); }
    std::uint64_t hashAfter(Action token) const { return hash() ^ splitMix64(2 * token + side()); }
    int side() const { return (paired_ ? (ply() + 1) / 2 : ply()) % 2; }
    int pliesLeft() const { return tokens - ply(); }
    bool isOver() const { return pliesLeft() == 0 || (ply() > 0 && splitMix64(hash()) % 9 == 0); }
    Score ending() const { return splitMix64(hash() + 1) % 2 == 0 ? winIn(0) : lossIn(0); }
    Bounds bounds() const { return isOver() ? Bounds::exactly(ending()) : Bounds{}; }
    Tension tension() const { return Tension::Calm; }
    Score evaluate() const { return static_cast<int>(splitMix64(hash() + 2) % 201) - 100; }
    Estimate estimate() const {
        return {evaluate(), static_cast<int>(splitMix64(hash() + 3) % 400)};
    }
    int quickWin(Budget& /*budget*/) const { return 0; }

    bool attackerToMove() const { return side() == 0; }
    Expansion expand(int horizon, ProofMoves& moves, Budget& /*budget*/) const {
        if (horizon < 1)
            return {ProofStatus::Failed};
        if (isOver())
            return {isWin(ending()) == attackerToMove() ? ProofStatus::Won : ProofStatus::Failed,
                    1};
        ScoredMoves free;
        generateMoves(free);
        for (const ScoredMove& move : free)
            moves.push_back({move.action});
        return {};
    }

    void generateMoves(ScoredMoves& moves) const {
        for (int token = 0; token < tokens; ++token) {
            if (std::ranges::count(taken_, token) == 0)
                moves.push_back({token, -1});
        }
    }
    void play(Action token) {
        hashes_.push_back(hashAfter(token));
        taken_.push_back(token);
    }
    void undo() {
        hashes_.pop_back();
        taken_.pop_back();
    }

    Score minimax(int depth) {
        if (isOver())
            return delayed(ending(), ply());
        if (depth == 0)
            return evaluate();
        ScoredMoves moves;
        generateMoves(moves);
        Score best = -winScore;
        for (const ScoredMove& candidate : moves)
            best = std::max(best, minimaxAfter(candidate.action, depth));
        return best;
    }
    Score minimaxAfter(Action token, int depth) {
        const int mover = side();
        play(token);
        const Score score = side() == mover ? minimax(depth - 1) : -minimax(depth - 1);
        undo();
        return score;
    }

private:
    int ply() const { return static_cast<int>(taken_.size()); }

    bool paired_;
    std::vector<std::uint64_t> hashes_;
    std::vector<Action> taken_;
};

std::vector<RootMove> everyToken() {
    std::vector<RootMove> moves;
    while (moves.size() < TokenState::tokens)
        moves.push_back({static_cast<Action>(moves.size())});
    return moves;
}

Budget nodesOnly(std::int64_t nodes) {
    return {1h, nodes, [] { return Duration{}; }};
}

/// Move 1 scores 0 with the reply 2, until the fourth iteration finds more. Each try is one node.
class RisingSearch : public IterativeDeepening {
public:
    explicit RisingSearch(Score later)
        : IterativeDeepening({{1}}, {.deepest = 4, .confirmations = 1, .aspiration = 50}),
          later_(later) {}

private:
    Score tryRoot(Action /*action*/, Window window, int depth, int /*index*/,
                  bool /*mayPrune*/) override {
        budget().spend();
        const Score score = depth < 4 ? 0 : later_;
        clearPv(1);
        if (score < window.beta)
            extendPv(1, depth < 4 ? 2 : 3);
        return score;
    }

    Score later_;
};

} // namespace

class SearchesTest : public QObject {
    Q_OBJECT

private slots:
    void fullAlphaBetaScoresAsMinimaxDoes() {
        for (int seed = 0; seed < 60; ++seed) {
            TokenState state(seed, seed % 2 == 0);
            SearchTable table(1000, 1 << 20);
            Budget budget = nodesOnly(anyNodes);
            AlphaBeta search(state, table, Breadth::Full, everyToken());
            const Result result = search.deepen(budget, 1 + seed % 5);
            QCOMPARE(result.score, state.minimax(result.depth));
            QCOMPARE(state.minimaxAfter(result.pv.front(), result.depth), result.score);
        }
    }

    void anInterruptedSearchHasAMoveAndLeavesTheGameAsItWas() {
        for (int nodes = 0; nodes < 40; ++nodes) {
            TokenState state(nodes, false);
            SearchTable table(1000, 1 << 20);
            Budget budget = nodesOnly(nodes);
            AlphaBeta search(state, table, Breadth::Selective, everyToken());
            QVERIFY(!search.deepen(budget).pv.empty());
            QCOMPARE(state.pliesLeft(), TokenState::tokens);
        }
    }

    void aMovePickerComesBackToWhatItDeferred() {
        ScoredMoves moves{{10, -3}, {11, -1}, {12, -2}, {13, -4}, {14, -5}};
        MovePicker picker;
        picker.begin(moves);
        std::vector<Action> tried;
        while (const std::optional<int> place = picker.next()) {
            const Action action = moves[*place].action;
            if (action == 13)
                picker.dropRest();
            else if (action != 12 || !picker.defer())
                tried.push_back(action);
        }
        QCOMPARE(tried, (std::vector<Action>{11, 10, 12}));
    }

    void aClaimLastsAsLongAsItLives() {
        Claims claims;
        {
            const Claims::Claim claim(&claims, 7, 3);
            QVERIFY(claims.isClaimed(7, 3));
            QVERIFY(!claims.isClaimed(7, 4) && !claims.isClaimed(8, 3));
        }
        QVERIFY(!claims.isClaimed(7, 3));
    }

    void thePolicySearchSeesTheResultOfAShortGame_data() {
        QTest::addColumn<int>("claimed");
        QTest::newRow("alone") << 0;
        QTest::newRow("while another holds some of the replies") << TokenState::tokens - 2;
    }
    void thePolicySearchSeesTheResultOfAShortGame() {
        QFETCH(int, claimed);
        int wins = 0;
        for (int seed = 0; seed < 30; ++seed) {
            TokenState state(seed, false);
            SearchTable table(1000, 1 << 20);
            Budget budget = nodesOnly(anyNodes);
            Claims claims;
            std::list<Claims::Claim> held;
            for (int index = 0; index < TokenState::tokens * claimed; ++index)
                held.emplace_back(&claims, state.hashAfter(index / claimed), index % claimed);
            PolicySearch search(state, table, everyToken(), &claims);
            const Result result = search.deepen(budget);
            const bool won = isWin(state.minimax(TokenState::tokens));
            QVERIFY(won ? isWin(result.score) : isLoss(result.score));
            QVERIFY(!won || isWin(state.minimaxAfter(result.pv.front(), TokenState::tokens)));
            wins += int{won};
        }
        QVERIFY(wins > 0 && wins < 30);
    }

    void onlyAnUnprovedScoreIsTempered_data() {
        QTest::addColumn<Score>("score");
        QTest::addColumn<Score>("beta");
        QTest::addColumn<bool>("guessed");
        QTest::addColumn<Score>("tempered");
        QTest::newRow("searched") << 500 << 100 << false << 400;
        QTest::newRow("guessed") << 500 << 100 << true << 300;
        QTest::newRow("barely enough") << 101 << 100 << true << 101;
        QTest::newRow("not enough") << -541 << 100 << false << -361;
        QTest::newRow("barely short") << 99 << 100 << false << 99;
        QTest::newRow("a loss") << lossIn(8) << 100 << false << lossIn(8);
        QTest::newRow("a win") << winIn(9) << 100 << false << winIn(9);
        QTest::newRow("an escape from a loss") << 500 << lossIn(8) << false << 500;
    }
    void onlyAnUnprovedScoreIsTempered() {
        QFETCH(Score, score);
        QFETCH(Score, beta);
        QFETCH(bool, guessed);
        QTEST(params::tempered(score, beta, guessed), "tempered");
    }

    void anUncertainPositionIsSearchedFurther_data() {
        QTest::addColumn<Tension>("tension");
        QTest::newRow("calm") << Tension::Calm;
        QTest::newRow("threatened") << Tension::Threatened;
    }
    void anUncertainPositionIsSearchedFurther() {
        QFETCH(Tension, tension);
        constexpr Estimate sure{0, 40};
        constexpr Estimate unsure{0, 500};
        QCOMPARE_LT(params::costOfChoice(tension, 0, unsure),
                    params::costOfChoice(tension, 0, sure));
        // Or a line of choices would never end.
        QCOMPARE_GT(params::costOfChoice(tension, 0, unsure), 0);
        QCOMPARE_LT(params::likelyLeast(unsure, 100, tension),
                    params::likelyLeast(sure, 100, tension));
        QCOMPARE_GT(params::likelyMost(unsure, 100), params::likelyMost(sure, 100));
    }

    void anInterruptedPolicySearchLeavesTheGameAsItWas() {
        for (int nodes = 0; nodes < 200; nodes += 3) {
            TokenState state(nodes, false);
            SearchTable table(1000, 1 << 20);
            Budget budget = nodesOnly(nodes);
            PolicySearch search(state, table, everyToken());
            QVERIFY(!search.deepen(budget).pv.empty());
            QCOMPARE(state.pliesLeft(), TokenState::tokens);
        }
    }

    void aFailHighKeepsTheLineUntilThereIsABetter_data() {
        QTest::addColumn<int>("score");
        QTest::addColumn<int>("nodes");
        QTest::addColumn<QList<int>>("line");
        QTest::newRow("cut short") << 100 << 5 << QList{1, 2};
        QTest::newRow("searched again") << 100 << 10 << QList{1, 3};
        QTest::newRow("a win") << winIn(1) << 5 << QList{1};
    }
    void aFailHighKeepsTheLineUntilThereIsABetter() {
        QFETCH(int, score);
        QFETCH(int, nodes);
        QFETCH(QList<int>, line);
        Budget budget = nodesOnly(nodes);
        const Result result = RisingSearch(score).deepen(budget);
        QCOMPARE(result.score, score);
        QCOMPARE(QList<int>(result.pv.begin(), result.pv.end()), line);
    }

    void proofSearchAgreesWithMinimax() {
        int wins = 0;
        for (int seed = 0; seed < 30; ++seed) {
            TokenState state(seed, false);
            Proofs proofs(1000, 1 << 20);
            Budget budget = nodesOnly(anyNodes);
            ProofSearch search(state, proofs);
            const bool won = isWin(state.minimax(TokenState::tokens));
            QCOMPARE(search.prove(budget), won ? ProofStatus::Won : ProofStatus::Failed);
            QVERIFY(!won || isWin(state.minimaxAfter(search.bestAction(), TokenState::tokens)));
            wins += int{won};
        }
        QVERIFY(wins > 0 && wins < 30);
    }

    void twoProofSearchesThatShareTheDefencesAgreeWithMinimax() {
        for (int seed = 0; seed < 30; ++seed) {
            TokenState state(seed, false);
            Proofs proofs(1000, 1 << 20);
            std::array overlays{Proofs(proofs, 20), Proofs(proofs, 20)};
            ProofStatus status = ProofStatus::Open;
            for (int turn = 0; status == ProofStatus::Open; ++turn) {
                QCOMPARE_LT(turn, 10'000);
                ProofSearch search(state, overlays.at(turn % 2));
                search.takeHalf(turn % 2);
                Budget budget = nodesOnly(20);
                status = search.prove(budget);
                if (turn % 2 == 1)
                    std::ranges::for_each(overlays, &Proofs::merge);
            }
            QCOMPARE(status == ProofStatus::Won, isWin(state.minimax(TokenState::tokens)));
        }
    }

    void anOverlayIsKeptApartUntilMergedAndLosesNoWin() {
        const ProofNumbers won{1, 0, ProofNumbers::never, 5, anyPlies, 7, 3};
        const ProofNumbers open{1, 4, 4, 900, anyPlies, 0, noAction};
        Proofs proofs(10, 1 << 20);
        Proofs one(proofs, 10);
        Proofs other(proofs, 10);
        one.store(won);
        other.store(open);
        QVERIFY(!proofs.find(1));
        QCOMPARE(other.find(1).value_or(won).plies, 0);
        one.merge();
        other.merge();
        QCOMPARE(other.find(1).value_or(open).plies, 7);
    }

    void aNearerHorizonFindsTheShortestWinAndNoShorter() {
        int wins = 0;
        for (int seed = 0; seed < 60; ++seed) {
            TokenState state(seed, false);
            const Score best = state.minimax(TokenState::tokens);
            if (!isWin(best))
                continue;
            ++wins;
            Proofs proofs(1000, 1 << 20);
            Budget budget = nodesOnly(anyNodes);
            ProofSearch search(state, proofs);
            int plies = anyPlies + 1;
            while (search.prove(budget, plies - 1) == ProofStatus::Won)
                plies = search.plies();
            QCOMPARE(plies, pliesOf(best) + 1); // The ending counts as a ply here.
        }
        QCOMPARE_GT(wins, 10);
    }

    void multiPvGivesTheBestFewWithTheirOwnScores() {
        for (int seed = 0; seed < 30; ++seed) {
            TokenState state(seed, false);
            SearchTable table(1000, 1 << 20);
            Budget budget = nodesOnly(anyNodes);
            AlphaBeta search(state, table, Breadth::Full, everyToken());
            search.setMultiPv(3);
            const int depth = search.deepen(budget, 3).depth;
            std::vector<Score> scores;
            for (const RootMove& move : everyToken())
                scores.push_back(state.minimaxAfter(move.action, depth));
            std::ranges::sort(scores, std::greater());
            for (int place = 0; place < 3; ++place) {
                QCOMPARE(search.result(place).score, scores[place]);
                QCOMPARE(state.minimaxAfter(search.result(place).pv.front(), depth), scores[place]);
            }
        }
    }

    void aProofThatIsCutShortClaimsNothing() {
        TokenState state(1, false);
        Proofs proofs(1000, 1 << 20);
        Budget budget = nodesOnly(1);
        QCOMPARE(ProofSearch(state, proofs).prove(budget), ProofStatus::Open);
    }
};

INAROW_TEST(SearchesTest)
#include "searches_test.moc"
