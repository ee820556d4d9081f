#include "engine/ai/threat_prover.hpp"
#include "engine/rules/threats.hpp"
#include "engine/variants/five_threats.hpp"
#include "tests/engine/ai/slow_twins.hpp"
#include "tests/support/games.hpp"
#include "tests/support/proof_replay.hpp"
#include "tests/support/suites.hpp"

#include <QFile>

using namespace inarow;
using namespace inarow::ai;
using namespace inarow::test;

namespace {

using Replayed = ProofReplay::Result;

Value valueOf(const Position& position) {
    search::Budget budget = nodeBudget(1'000'000);
    return solve(position, budget).value;
}

} // namespace

class ForcedWinsTest : public QObject {
    Q_OBJECT

    static bool thorough() { return qEnvironmentVariableIsSet("INAROW_THOROUGH"); }

private slots:
    void everyClaimedWinBeatsEveryDefence_data() {
        QTest::addColumn<GameSpec>("spec");
        for (const char* name : {"freestyle", "standard", "renju", "caro", "caro-overline"})
            QTest::newRow(name) << rules(name);
    }
    void everyClaimedWinBeatsEveryDefence() {
        QFETCH(GameSpec, spec);
        spec.width = spec.height = 9;
        for (int seed = 0, claims = 0; claims < sampleSize(12, 400); ++seed) {
            QCOMPARE_LT(seed, 100 * (claims + 1));
            Dice dice(seed);
            const Position position = filledUntil(dice, Position(spec), dice.between(40, 62));
            ProofReplay replay(position);
            // Wins that are seen at a glance would test little.
            const int plies = replay.claim(3) > 0 ? 0 : replay.claim(300);
            if (plies == 0)
                continue;
            ++claims;
            QVERIFY2(replay.check(plies) == Replayed::Holds,
                     qPrintable(QString("seed %1").arg(seed)));
        }
    }

    /// Only the defences in a relevance zone are searched there, and the replay tries them all.
    void everyWinWithAQuietMoveBeatsEveryDefence_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<int>("wanted");
        for (const char* name : {"freestyle", "standard", "renju"})
            QTest::newRow(name) << rules(name) << sampleSize(3, 300);
        // Such wins are rare under Caro.
        QTest::newRow("caro-overline") << rules("caro-overline") << sampleSize(1, 30);
    }
    void everyWinWithAQuietMoveBeatsEveryDefence() {
        QFETCH(int, wanted);
        QFETCH(GameSpec, spec);
        if (isCaro(spec))
            SKIP_UNDER_SANITIZERS();
        spec.width = spec.height = 9;
        for (int seed = 0, claims = 0; claims < wanted; ++seed) {
            QCOMPARE_LT(seed, 3000 * (claims + 1));
            Dice dice(seed);
            const Position position = filledUntil(dice, Position(spec), dice.between(45, 66));
            search::Proofs proofs(2000, 1 << 20);
            search::Budget budget = nodeBudget(1000);
            if (ThreatProver(position, position.toMove(), ThreatAttack::Mode::Vct, proofs)
                    .prove(budget) != search::ProofStatus::Failed)
                continue;
            ProofReplay replay(position, true);
            const int plies = replay.claim(1500);
            if (plies == 0)
                continue;
            ++claims;
            QVERIFY2(replay.check(plies) == Replayed::Holds,
                     qPrintable(QString("seed %1").arg(seed)));
            QCOMPARE_GT(replay.quietMoves(), 0);
        }
    }

    void aWinIsAsShortAsItCanBe_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("turns");
        GameSpec huge = rules("freestyle");
        huge.width = huge.height = 1000;
        QTest::newRow("two open threes") << rules("freestyle") << "h8 a1 i8 a15 j9 o1 j10 o15" << 3;
        QTest::newRow("on a huge board")
            << huge << "sh508 sa501 si508 sa515 sj509 so501 sj510 so515" << 3;
        QTest::newRow("the defender's fours put it off")
            << rules("freestyle") << "h8 a1 i8 a2 j9 a3 j10 o15" << 4;
    }
    void aWinIsAsShortAsItCanBe() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, moves);
        const Position position = positionAfter(spec, moves);
        search::Budget budget = nodeBudget(50'000);
        QTEST(turnsIn(position, solve(position, budget).line, Seat::First), "turns");
    }

    void aQuickWinByFoursIsAlsoProved_data() { everyClaimedWinBeatsEveryDefence_data(); }
    void aQuickWinByFoursIsAlsoProved() {
        QFETCH(GameSpec, spec);
        spec.width = spec.height = 9;
        int wins = 0;
        for (int seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            const Position position = filledUntil(dice, Position(spec), 45);
            FiveBoard board({position, Area::of(position.board())});
            search::Budget budget = nodeBudget(100'000);
            if (board.has(board.them(), ThreatLevel::Five) || findVcf(board, budget) <= 3)
                continue;
            ++wins;
            search::Proofs proofs(1000, 1 << 20);
            ThreatProver prover(position, position.toMove(), ThreatAttack::Mode::Vcf, proofs);
            QCOMPARE(prover.prove(budget), search::ProofStatus::Won);
        }
        QCOMPARE_GT(wins, 3);
    }

    void whiteWinsByForcingBlackOntoAFoul() {
        // White's four on the diagonal can be blocked only at h8, a double three.
        const Position position =
            setUp(rules("renju"), "f8 g8 h6 h7 c13", "d12 e11 f10", Colour::White);
        search::Budget budget = nodeBudget(100'000);
        const Solution solution = solve(position, budget);
        QCOMPARE(solution.value, Value::Win);
        QCOMPARE(solution.line.at(0), Move::stone(cell("g9")));
        QCOMPARE(chooseMove(position, thinking(8, 1, 100)).move, Move::stone(cell("g9")));
        QCOMPARE(solution.line.size(), 3U);
        QCOMPARE(ProofReplay(position).check(3), Replayed::Holds);
    }

    void aPlayerWhoMayAnswerAPassHasNotLost() {
        const Position position = positionAfter(rules("renju"), "h8 a1 i8 a3 j8 a5 k8 a7 pass");
        search::Budget budget = nodeBudget(20'000);
        QCOMPARE_NE(solve(position, budget).value, Value::Loss);
        for (const int level : {1, 4, 8})
            QCOMPARE(chooseMove(position, thinking(level, 1, 20)).move, Move::pass());
    }

    void aPlayerWhoCannotStopAnOpenFourHasLost() {
        QCOMPARE(valueOf(setUp(rules("freestyle"), "a1 c1", "e8 f8 g8 h8")), Value::Loss);
    }

    void winsFromEngineGamesAreProved() {
        SKIP_WITHOUT_PUBLIC_DATA();
        QFile file(publicData().filePath("forced-wins.tsv"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        file.readLine();
        int rows = 0;
        for (; !file.atEnd(); ++rows) {
            const QStringList fields = QString(file.readLine()).trimmed().split('\t');
            const Position position = positionAfter(rules("freestyle"), fields[3]);
            ProofReplay replay(position, true);
            const int plies = replay.claim(1'000'000);
            QVERIFY2(plies > 0, qPrintable(fields[3]));
            QVERIFY2((!thorough() && rows % 6 + fields[0].toInt() > 7) ||
                         replay.check(plies) == Replayed::Holds,
                     qPrintable(fields[3]));
        }
        QCOMPARE(rows, 77);
    }
};

INAROW_TEST(ForcedWinsTest)
#include "forced_wins_test.moc"
