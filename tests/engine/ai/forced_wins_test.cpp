#include "engine/variants/five_threats.hpp"
#include "tests/engine/ai/slow_twins.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <QFile>

#include <set>

using namespace inarow;
using namespace inarow::ai;
using namespace inarow::test;

namespace {

/// The proof search names the attacker's moves. The rules alone list the defences, every one of
/// them, and say who has won.
class Replay {
public:
    explicit Replay(const Position& position)
        : position_(position), board_({position, Area::of(position.board())}),
          attack_(board_, board_.us(), ThreatAttack::Mode::Vct) {}

    bool isClaimed(std::int64_t nodes) {
        search::Budget budget = nodeBudget(nodes);
        return search::ProofSearch(attack_, proofs_, budget).prove() == search::ProofStatus::Won;
    }

    bool winsAgainstEveryDefence(FiveBoard& board) {
        if (board.has(board.us(), ThreatLevel::Five))
            return winsAtOnce(board.cellOf(board.points(board.us(), ThreatLevel::Five).front()));
        const int point = attackingMove(board);
        if (point == search::noAction ||
            position_.play(Move::stone(board.cellOf(point))) != Refusal::None)
            return false;
        board.play(point);
        bool wins = !position_.outcome().over();
        if (wins && checked_.insert(board.hash()).second)
            wins = std::ranges::all_of(legalMoves(position_),
                                       [&](Move move) { return beats(move, board); });
        board.undo();
        position_.undo();
        return wins;
    }

    bool holds() { return winsAgainstEveryDefence(board_); }

private:
    int attackingMove(FiveBoard& board) {
        if (board.has(board.us(), ThreatLevel::OpenFour) &&
            !board.has(board.them(), ThreatLevel::Five))
            return board.points(board.us(), ThreatLevel::OpenFour).front();
        search::Budget budget = nodeBudget(5'000'000);
        ThreatAttack attack(board, board.us(), ThreatAttack::Mode::Vct);
        search::ProofSearch search(attack, proofs_, budget);
        return search.prove() == search::ProofStatus::Won ? search.bestAction() : search::noAction;
    }

    bool winsAtOnce(Cell cell) {
        if (position_.play(Move::stone(cell)) != Refusal::None)
            return false;
        const bool won = position_.outcome().ending == Ending::Row;
        position_.undo();
        return won;
    }

    bool beats(Move defence, FiveBoard& board) {
        std::ignore = position_.play(defence);
        bool wins = std::ranges::any_of(board.points(board.them(), ThreatLevel::Five),
                                        [&](int point) { return winsAtOnce(board.cellOf(point)); });
        if (!wins && !position_.outcome().over() && defence.isStone()) {
            board.play(board.pointOf(defence.cell()));
            wins = winsAgainstEveryDefence(board);
            board.undo();
        } else if (!wins && !position_.outcome().over()) {
            FiveBoard afterPass({position_, Area::of(position_.board())});
            wins = winsAgainstEveryDefence(afterPass);
        }
        position_.undo();
        return wins;
    }

    Position position_;
    FiveBoard board_;
    ThreatAttack attack_;
    search::Proofs proofs_{1 << 19, 32 << 20};
    std::set<std::uint64_t> checked_;
};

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
        for (int seed = 0, claims = 0; claims < (thorough() ? 400 : 12); ++seed) {
            QCOMPARE_LT(seed, 100 * (claims + 1));
            Dice dice(seed);
            const Position position = filledUntil(dice, Position(spec), dice.between(40, 62));
            Replay replay(position);
            // Wins that are seen at a glance would test little.
            if (replay.isClaimed(3) || !replay.isClaimed(300))
                continue;
            ++claims;
            QVERIFY2(replay.holds(), qPrintable(QString("seed %1").arg(seed)));
        }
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
            ThreatAttack attack(board, board.us(), ThreatAttack::Mode::Vcf);
            QCOMPARE(search::ProofSearch(attack, proofs, budget).prove(), search::ProofStatus::Won);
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
        QVERIFY(Replay(position).holds());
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
            QVERIFY2(valueOf(position) == Value::Win, qPrintable(fields[3]));
            QVERIFY2((!thorough() && rows % 6 + fields[0].toInt() > 7) || Replay(position).holds(),
                     qPrintable(fields[3]));
        }
        QCOMPARE(rows, 77);
    }
};

INAROW_TEST(ForcedWinsTest)
#include "forced_wins_test.moc"
