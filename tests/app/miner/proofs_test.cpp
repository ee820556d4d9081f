#include "app/miner/recheck.hpp"
#include "engine/puzzles/collection.hpp"
#include "engine/puzzles/judge.hpp"
#include "engine/rules/legal_moves.hpp"
#include "tests/support/suites.hpp"

#include <inarow/rule_sets.hpp>

#include <map>

using namespace inarow;
using namespace inarow::puzzles;

/// Holds the collection to the miner's proofs and to the judge.
class ProofsTest : public QObject {
    Q_OBJECT

    /// A seeded pick of each kind in each game, or in a thorough run all.
    static void addSample() {
        std::map<std::pair<std::string_view, Kind>, std::vector<const Puzzle*>> groups;
        for (const Puzzle& puzzle : collection())
            groups[{ruleSetName(puzzle.spec).value(), puzzle.kind}].push_back(&puzzle);
        QTest::addColumn<QByteArray>("id");
        search::Random random(1);
        for (auto& [key, group] : groups) {
            const int size = static_cast<int>(group.size());
            const int sample = test::sampleSize(key.second == Kind::Defend ? 1 : 4, size);
            for (int index = 0; index < std::min(sample, size); ++index) {
                std::swap(group.at(index), group.at(index + random.below(size - index)));
                QTest::newRow(group[index]->id.c_str()) << QByteArray(group[index]->id.c_str());
            }
        }
    }

    static const Puzzle& fetchPuzzle() {
        QFETCH(QByteArray, id);
        return *puzzleWithId(id.constData());
    }

private slots:
    void aPuzzleIsProvedAndGradedAfresh_data() { addSample(); }
    void aPuzzleIsProvedAndGradedAfresh() {
        const Puzzle& puzzle = fetchPuzzle();
        const std::optional<Puzzle> afresh = miner::rechecked(puzzle);
        QVERIFY(afresh);
        QCOMPARE(rowOf(*afresh), rowOf(puzzle));
    }

    void theJudgeTakesEveryAnswerAndRefutesAWrongDefence_data() { addSample(); }
    void theJudgeTakesEveryAnswerAndRefutesAWrongDefence() {
        const Puzzle& puzzle = fetchPuzzle();
        const Position position = puzzle.position();
        // With no line to look up, it must find each win for itself.
        Puzzle unsolved = puzzle;
        if (puzzle.kind != Kind::Defend)
            unsolved.line.clear();
        Judge judge(unsolved, 10'000);
        for (const Move answer : puzzle.answers)
            QVERIFY(judge.judge(position, answer).verdict == Judgement::Verdict::Right);
        if (puzzle.kind != Kind::Defend)
            return;
        Line others = legalMoves(position);
        std::erase_if(others, [&](Move move) { return std::ranges::count(puzzle.answers, move); });
        const Move nearest = std::ranges::min(others, {}, [&](Move move) {
            return distance(move.cell(), puzzle.answers.front().cell());
        });
        const Judgement wrong = judge.judge(position, nearest);
        QVERIFY(wrong.verdict == Judgement::Verdict::Wrong && !wrong.reason.line.empty());
    }
};

INAROW_TEST(ProofsTest)
#include "proofs_test.moc"
