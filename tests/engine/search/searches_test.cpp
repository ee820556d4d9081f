#include "engine/search/alpha_beta.hpp"
#include "engine/search/guided_search.hpp"
#include "engine/search/proof_search.hpp"
#include "engine/search/random.hpp"
#include "tests/support/suites.hpp"

#include <list>

using namespace inarow::search;
using namespace std::chrono_literals;

namespace {

/// The players take numbered tokens in any order, so positions transpose. Chance decides the
/// score of each position, and which ones are won.
class TokenGame {
public:
    static constexpr int tokens = 7;

    TokenGame(std::uint64_t seed, bool pairedTurns)
        : paired_(pairedTurns), hashes_{scatter(seed + 1000)} {}

    std::uint64_t hash() const { return hashes_.back(); }
    std::uint64_t hashAfter(Action token) const { return hash() ^ scatter(2 * token + side()); }
    int side() const { return (paired_ ? (ply() + 1) / 2 : ply()) % 2; }
    int pliesLeft() const { return tokens - ply(); }
    bool isOver() const { return pliesLeft() == 0 || (ply() > 0 && scatter(hash()) % 9 == 0); }
    Score ending() const { return scatter(hash() + 1) % 2 == 0 ? winIn(0) : lossIn(0); }
    Bounds bounds() const { return isOver() ? Bounds::exactly(ending()) : Bounds{}; }
    Tension tension() const { return Tension::Calm; }
    Score evaluate() const { return static_cast<int>(scatter(hash() + 2) % 201) - 100; }
    int quickWin(Budget& /*budget*/) const { return 0; }

    bool attackerToMove() const { return side() == 0; }
    Verdict verdict() const {
        if (!isOver())
            return Verdict::Open;
        return isWin(ending()) == attackerToMove() ? Verdict::Won : Verdict::Failed;
    }

    void addOptions(Options& options) const {
        for (int token = 0; token < tokens; ++token) {
            if (std::ranges::count(taken_, token) == 0)
                options.push_back({token, -1});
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
        Options options;
        addOptions(options);
        Score best = -winScore;
        for (const Option& option : options)
            best = std::max(best, minimaxAfter(option.action, depth));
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
    while (moves.size() < TokenGame::tokens)
        moves.push_back({static_cast<Action>(moves.size())});
    return moves;
}

Budget nodesOnly(std::int64_t nodes) {
    return {1h, nodes, [] { return Duration{}; }};
}

} // namespace

class SearchesTest : public QObject {
    Q_OBJECT

private slots:
    void fullAlphaBetaScoresAsMinimaxDoes() {
        for (int seed = 0; seed < 60; ++seed) {
            TokenGame game(seed, seed % 2 == 0);
            Findings findings(1000, 1 << 20);
            Budget budget = nodesOnly(anyNodes);
            AlphaBeta search(game, findings, Breadth::Full, everyToken());
            const Result result = search.deepen(budget, 1 + seed % 5);
            QCOMPARE(result.score, game.minimax(result.depth));
            QCOMPARE(game.minimaxAfter(result.line.front(), result.depth), result.score);
        }
    }

    void anInterruptedSearchHasAMoveAndLeavesTheGameAsItWas() {
        for (int nodes = 0; nodes < 40; ++nodes) {
            TokenGame game(nodes, false);
            Findings findings(1000, 1 << 20);
            Budget budget = nodesOnly(nodes);
            AlphaBeta search(game, findings, Breadth::Selective, everyToken());
            QVERIFY(!search.deepen(budget).line.empty());
            QCOMPARE(game.pliesLeft(), TokenGame::tokens);
        }
    }

    void anAgendaComesBackToWhatItPutOff() {
        Options options{{10, -3}, {11, -1}, {12, -2}, {13, -4}, {14, -5}};
        Agenda agenda;
        agenda.begin(options);
        std::vector<Action> tried;
        while (const std::optional<int> place = agenda.next()) {
            const Action action = options[*place].action;
            if (action == 13)
                agenda.dropRest();
            else if (action != 12 || !agenda.putOff())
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

    void theGuidedSearchSeesTheResultOfAShortGame_data() {
        QTest::addColumn<int>("claimed");
        QTest::addColumn<guided::Tuning>("tuning");
        QTest::newRow("briefly") << 0 << guided::brief;
        QTest::newRow("alone") << 0 << guided::ample;
        QTest::newRow("while another holds some of the replies")
            << TokenGame::tokens - 2 << guided::ample;
    }
    void theGuidedSearchSeesTheResultOfAShortGame() {
        QFETCH(int, claimed);
        QFETCH(guided::Tuning, tuning);
        int wins = 0;
        for (int seed = 0; seed < 30; ++seed) {
            TokenGame game(seed, false);
            Findings findings(1000, 1 << 20);
            Budget budget = nodesOnly(anyNodes);
            Claims claims;
            std::list<Claims::Claim> held;
            for (int index = 0; index < TokenGame::tokens * claimed; ++index)
                held.emplace_back(&claims, game.hashAfter(index / claimed), index % claimed);
            GuidedSearch search(game, findings, everyToken(), tuning, &claims);
            const Result result = search.deepen(budget);
            const bool won = isWin(game.minimax(TokenGame::tokens));
            QVERIFY(won ? isWin(result.score) : isLoss(result.score));
            QVERIFY(!won || isWin(game.minimaxAfter(result.line.front(), TokenGame::tokens)));
            wins += int{won};
        }
        QVERIFY(wins > 0 && wins < 30);
    }

    void onlyAnUnprovedExcessIsTempered_data() {
        QTest::addColumn<Score>("score");
        QTest::addColumn<Score>("beta");
        QTest::addColumn<bool>("guessed");
        QTest::addColumn<Score>("tempered");
        QTest::newRow("searched") << 500 << 100 << false << 400;
        QTest::newRow("guessed") << 500 << 100 << true << 300;
        QTest::newRow("barely enough") << 101 << 100 << true << 101;
        QTest::newRow("not enough") << -500 << 100 << false << -500;
        QTest::newRow("a win") << winIn(9) << 100 << false << winIn(9);
        QTest::newRow("an escape from a loss") << 500 << lossIn(8) << false << 500;
    }
    void onlyAnUnprovedExcessIsTempered() {
        QFETCH(Score, score);
        QFETCH(Score, beta);
        QFETCH(bool, guessed);
        QTEST(guided::ample.tempered(score, beta, guessed), "tempered");
        QCOMPARE(guided::brief.tempered(score, beta, guessed), score);
    }

    void anInterruptedGuidedSearchLeavesTheGameAsItWas() {
        for (int nodes = 0; nodes < 200; nodes += 3) {
            TokenGame game(nodes, false);
            Findings findings(1000, 1 << 20);
            Budget budget = nodesOnly(nodes);
            GuidedSearch search(game, findings, everyToken(), guided::ample);
            QVERIFY(!search.deepen(budget).line.empty());
            QCOMPARE(game.pliesLeft(), TokenGame::tokens);
        }
    }

    void proofSearchAgreesWithMinimax() {
        int wins = 0;
        for (int seed = 0; seed < 30; ++seed) {
            TokenGame game(seed, false);
            Proofs proofs(1000, 1 << 20);
            Budget budget = nodesOnly(anyNodes);
            ProofSearch search(game, proofs, budget);
            const bool won = isWin(game.minimax(TokenGame::tokens));
            QCOMPARE(search.prove(), won ? Verdict::Won : Verdict::Failed);
            QVERIFY(!won || isWin(game.minimaxAfter(search.bestAction(), TokenGame::tokens)));
            wins += int{won};
        }
        QVERIFY(wins > 0 && wins < 30);
    }

    void aProofThatIsCutShortClaimsNothing() {
        TokenGame game(1, false);
        Proofs proofs(1000, 1 << 20);
        Budget budget = nodesOnly(1);
        QCOMPARE(ProofSearch(game, proofs, budget).prove(), Verdict::Open);
    }
};

INAROW_TEST(SearchesTest)
#include "searches_test.moc"
