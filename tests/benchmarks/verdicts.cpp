// Holds the review and the solver to an outside judge, on games that no tuning used.
// INAROW_JUDGE is the path of Rapfi. An argument picks one part: reviews, speed, solver or proofs.
// On a busy machine, INAROW_JUDGE_SPEED gives the nodes a second that Rapfi has on an idle one.

#include "app/formats/reading.hpp"
#include "engine/ai/computer.hpp"
#include "engine/review/reason.hpp"
#include "engine/review/summary.hpp"
#include "tests/benchmarks/harness.hpp"
#include "tests/benchmarks/judge.hpp"
#include "tests/support/proof_replay.hpp"

#include <inarow/game.hpp>
#include <inarow/rule_sets.hpp>

#include <QCoreApplication>
#include <QDir>

#include <atomic>
#include <iostream>
#include <mutex>
#include <sstream>
#include <thread>

using namespace inarow;
using namespace inarow::bench;
using namespace std::chrono_literals;

namespace {

constexpr int gameCount = 100;
/// A longer game is mostly manoeuvring, which takes long to review and tests little.
constexpr int longestGame = 70;

/// Counted on several threads at once.
struct Share {
    std::atomic<int> hits = 0;
    std::atomic<int> tries = 0;

    void add(bool hit) {
        hits += int{hit};
        ++tries;
    }
    std::string counts() const { return std::to_string(hits) + " of " + std::to_string(tries); }
    void print(const std::string& what, Target target) const {
        report(what + ", " + counts(), static_cast<double>(hits) / tries, target);
    }
};

Position positionAfter(const char* rules, const QString& moves) {
    GameSpec spec = ruleSetNamed(rules).value();
    spec.opening = Opening::Free;
    Position position(spec);
    for (const QString& name : moves.split(' ', Qt::SkipEmptyParts))
        std::ignore = position.play(parseMove(name.toStdString()).value());
    return position;
}

Position firstPlies(Position position, int plies) {
    while (position.plies() > plies)
        position.undo();
    return position;
}

void complain(const std::string& what, const Position& position) {
    std::ostringstream log;
    log << what << " (win " << static_cast<int>(position.spec().win) << ", restriction "
        << static_cast<int>(position.spec().restriction) << "):";
    for (int ply = 0; ply < position.plies(); ++ply)
        log << ' ' << moveName(position.moveAt(ply));
    std::cerr << log.str() + '\n';
}

/// The first few games of a file that the judge can read.
std::vector<Position> gamesIn(const QString& path, int most,
                              const formats::ReadOptions& options = {}) {
    std::vector<Position> games;
    const auto opened = formats::GameFile::fromPath(path, options);
    const auto* const file = std::get_if<formats::GameFile>(&opened);
    for (int index = 0; file != nullptr && index < std::min(file->count(), most); ++index) {
        const auto read = file->game(index, options);
        const auto* const loaded = std::get_if<formats::LoadedGame>(&read);
        if (loaded != nullptr && Judge::knows(loaded->record.spec) && loaded->record.setup.empty())
            games.push_back(Game(loaded->record).position());
    }
    return games;
}

bool isUseful(const Position& game) {
    for (int ply = 0; ply < game.plies(); ++ply) {
        if (game.moveAt(ply) == Move::pass())
            return false;
    }
    return game.outcome().ending == Ending::Row && game.plies() <= longestGame;
}

/// Public games that end in a row, and then the computer's own at levels 4 to 7.
std::vector<Position> testGames(const QDir& data) {
    std::vector<Position> games;
    for (const char* folder : {"games/psq", "games/sgf", "games/txt"}) {
        for (const QFileInfo& file : QDir(data.filePath(folder)).entryInfoList(QDir::Files))
            std::ranges::copy_if(gamesIn(file.filePath(), 14), std::back_inserter(games), isUseful);
    }
    std::cerr << games.size() << " public games\n";
    for (std::uint64_t seed = 6000; games.size() < gameCount; ++seed) {
        search::Random random(seed);
        const std::array levels{4 + random.below(4), 4 + random.below(4)};
        Position game = positionAfter(std::array{"freestyle", "standard", "renju"}[seed % 3], {});
        while (!game.outcome().over() && game.plies() <= longestGame) {
            const ai::SearchOptions options{levels.at(game.plies() % 2), 1h, seed};
            std::ignore = game.play(ai::chooseMove(game, options).move);
        }
        if (isUseful(game))
            games.push_back(game);
    }
    // So that the figures so far, of a run that takes an hour, are of both kinds.
    search::Random random(1);
    for (int count = gameCount; count > 1; --count)
        std::swap(games[count - 1], games[random.below(count)]);
    return games;
}

double speedOf(const QString& program) {
    constexpr double nodes = 1e6;
    Judge judge(program, nodes);
    const Position position = positionAfter("freestyle", "k3 i6 k11 f9");
    judge.seesWin(position, 0.01);
    const double speed = nodes / secondsFor([&] { judge.seesWin(position, 1); });
    std::cerr << "the judge searches " << std::lround(speed) << " nodes a second\n";
    return speed;
}

/// Shares the positions among the cores, each with a judge of its own.
void judgeEach(const std::vector<Position>& positions, const std::function<Judge()>& makeJudge,
               const std::function<void(const Position&, Judge&)>& work) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> threads(ai::cores());
    for (std::jthread& thread : threads) {
        thread = std::jthread([&] {
            Judge judge = makeJudge();
            for (std::size_t index = next++; index < positions.size(); index = next++)
                work(positions[index], judge);
        });
    }
}

void checkReviews(const std::vector<Position>& games, const std::function<Judge()>& makeJudge) {
    Share lostAtTurn;
    Share lostAnywhere;
    Share withLine;
    Share withTurn;
    judgeEach(games, makeJudge, [&](const Position& game, Judge& judge) {
        const review::Review steps = review::reviewMoves(game, game.plies(), {});
        const std::optional<int> turn = review::summarise(steps).turningPoint;
        bool hasLine = false;
        for (int index = 1; index <= game.plies(); ++index) {
            if (!steps[index].blamed())
                continue;
            Position position = firstPlies(game, index - 1);
            const review::Reason reason = review::explain(
                position, game.moveAt(index - 1), steps[index - 1].evaluation, steps[index]);
            hasLine = hasLine || (index == turn && !reason.line.empty());
            const Seat seat = position.seatToMove();
            std::ignore = position.play(steps[index].verdict->better.value());
            const bool loses = !position.outcome().over() && position.seatToMove() != seat &&
                               position.openingStep().coloursSettled &&
                               judge.seesWin(position, index == turn ? 10 : 1.5);
            lostAnywhere.add(loses);
            if (index == turn)
                lostAtTurn.add(loses);
            if (loses)
                complain("loses, offered at " +
                             std::to_string(review::percent(steps[index - 1].evaluation.of(seat))) +
                             '%',
                         position);
        }
        withTurn.add(turn.has_value());
        withLine.add(hasLine);
        if (!hasLine)
            complain("no line at move " + std::to_string(turn.value_or(0)), game);
        std::cerr << "so far: offers that lose " + lostAtTurn.counts() + " and " +
                         lostAnywhere.counts() + ", lines " + withLine.counts() + '\n';
    });
    lostAtTurn.print("offered moves that lose by force, at turning points", atMost(0.02));
    lostAnywhere.print("offered moves that lose by force, anywhere", atMost(0.005));
    withTurn.print("games with a turning point", atLeast(1));
    withLine.print("games whose turning point has a line", atLeast(0.8));
}

void checkSpeed(const std::vector<Position>& games) {
    constexpr int moves = 40;
    constexpr double halfASecondAMove = moves * 0.5;
    Share differing;
    double slowest = 0;
    for (const Position& game : games) {
        if (game.plies() < moves || game.plies() > moves + 5 || differing.tries == 4)
            continue;
        review::Review steps;
        const auto run = [&] { steps = review::reviewMoves(game, moves, {.threads = 2}); };
        slowest = std::max(slowest, secondsFor(run));
        differing.add(steps != review::reviewMoves(game, moves, {.threads = 1}));
    }
    differing.print("reviews that differ between one thread and two", atMost(0));
    report("the slowest of those 40-move reviews ÷ half a second a move",
           slowest / halfASecondAMove, atMost(1));
}

/// Of each game, the earliest win that the judge sees in the last unbroken run of them, which is
/// about the hardest; and published Renju problems.
void checkSolver(std::vector<Position> positions, const QDir& data,
                 const std::function<Judge()>& makeJudge) {
    formats::ReadOptions renju;
    renju.stated.rules = ruleSetNamed("renju");
    renju.stated.opening = Opening::Free;
    std::ranges::copy(gamesIn(data.filePath("games/txt/compact_uppercase_puzzles.txt"), 100, renju),
                      std::back_inserter(positions));
    std::mutex mutex;
    std::vector<Position> wins;
    judgeEach(positions, makeJudge, [&](Position position, Judge& judge) {
        std::optional<Position> earliest;
        const bool problem = !position.outcome().over();
        if (!problem)
            position.undo();
        while (!position.inOpening() && judge.seesWin(position, 1)) {
            earliest = position;
            if (problem || !position.undo() || !position.undo())
                break;
        }
        const std::lock_guard lock(mutex);
        if (earliest)
            wins.push_back(*earliest);
    });
    Share proved;
    for (const Position& position : wins) {
        search::Budget budget(2500ms, search::anyNodes);
        // As `solve` does, but for the time that it then spends on a shorter line.
        ai::Solver solver(budget.nodesToCome(), 2);
        const bool won = solver.assess(position, {}, budget).solution.value == ai::Value::Win;
        proved.add(won);
        if (!won)
            complain("not proved", position);
    }
    proved.print("wins that the judge sees in 1 s, proved in 2.5 s", atLeast(0.95));
}

void checkProofs(const std::vector<Position>& games, const QDir& data) {
    QFile file(data.filePath("forced-wins.tsv"));
    if (!file.open(QFile::ReadOnly))
        qFatal("the forced wins cannot be read");
    Share shortest;
    std::vector<Position> claims;
    for (const QString& row : QString(file.readAll()).split('\n', Qt::SkipEmptyParts).mid(1)) {
        const QStringList fields = row.trimmed().split('\t');
        const Position& position = claims.emplace_back(positionAfter("freestyle", fields[3]));
        search::Budget budget(10s, search::anyNodes);
        const ai::Solution solution = ai::solve(position, budget);
        shortest.add(solution.value == ai::Value::Win &&
                     solution.line.size() <= fields[0].toUInt());
    }
    shortest.print("forced wins that are as short as the judge's", atLeast(0.9));

    for (const Position& game : games) {
        for (const int back : {13, 17, 21})
            claims.push_back(firstPlies(game, std::max(game.plies() - back, 0)));
    }
    Share falseProofs;
    int quiet = 0;
    int tooLarge = 0;
    for (const Position& position : claims) {
        test::ProofReplay replay(position, true);
        const int plies = position.inOpening() ? 0 : replay.claim(20'000);
        if (plies == 0)
            continue;
        const auto result = replay.check(plies, 1'500'000);
        tooLarge += int{result == test::ProofReplay::Result::TooLarge};
        if (result == test::ProofReplay::Result::TooLarge)
            continue;
        falseProofs.add(result == test::ProofReplay::Result::Fails);
        quiet += int{replay.quietMoves() > 0};
        if (result == test::ProofReplay::Result::Fails)
            complain("a false proof", position);
    }
    std::cerr << quiet << " replayed proofs have a quiet move; " << tooLarge
              << " more were too large to replay\n";
    falseProofs.print("false proofs, by replaying every defence", atMost(0));
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a failed run should abort.
    const QCoreApplication application(argc, argv);
    const QString program = qEnvironmentVariable("INAROW_JUDGE");
    const QDir data(qEnvironmentVariable("INAROW_TEST_DATA"));
    if (program.isEmpty() || qEnvironmentVariableIsEmpty("INAROW_TEST_DATA")) {
        qInfo("skipped: it needs Rapfi in INAROW_JUDGE, and public games in INAROW_TEST_DATA");
        return 0;
    }
    const auto wanted = [](const char* part) {
        return QCoreApplication::arguments().size() == 1 ||
               QCoreApplication::arguments().contains(part);
    };
    const bool known = !qEnvironmentVariableIsEmpty("INAROW_JUDGE_SPEED");
    const double speed =
        known ? qEnvironmentVariableIntValue("INAROW_JUDGE_SPEED") : speedOf(program);
    const auto makeJudge = [&] { return Judge(program, speed); };
    const std::vector<Position> games = testGames(data);
    if (wanted("reviews"))
        checkReviews(games, makeJudge);
    if (wanted("speed"))
        checkSpeed(games);
    if (wanted("solver"))
        checkSolver(games, data, makeJudge);
    if (wanted("proofs"))
        checkProofs(games, data);
    return exitStatus();
}
