// Solves the published Connect Four positions as `solve` does, and then a sample of them with no
// book, beside each peer. INAROW_PONS and INAROW_C4 name programs that read a line of columns and
// print it back with its score.

#include "engine/ai/solver.hpp"
#include "engine/gravity/solver.hpp"
#include "engine/rules/legal_moves.hpp"
#include "tests/benchmarks/harness.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <iostream>
#include <sys/resource.h>

using namespace inarow;

namespace {

struct Problem {
    QByteArray columns;
    int score;

    Position position() const {
        Position position(gravity::Book::game);
        for (const char column : columns) {
            if (position.play(Move::stone(landingCell(position, {column - '1', 0}))) !=
                Refusal::None)
                throw std::runtime_error("an illegal move");
        }
        return position;
    }
};

std::vector<Problem> read(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read " + path.toStdString());
    std::vector<Problem> problems;
    for (const QByteArray& line : file.readAll().trimmed().split('\n'))
        problems.push_back({line.split(' ').first(), line.split(' ').last().toInt()});
    return problems;
}

/// Processor time, which other load on the machine changes little.
search::Duration timeOf(int who) {
    rusage usage{};
    getrusage(who, &usage);
    return std::chrono::seconds(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           search::Duration(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

double processorSeconds(int who, const bench::Work& work) {
    const search::Duration before = timeOf(who);
    work();
    return std::chrono::duration<double>(timeOf(who) - before).count();
}

/// The value must be right, and the line must end the game at the right move.
bool solves(const Problem& problem) {
    Position position = problem.position();
    const int cellsLeft = position.board().emptyCells();
    search::Budget budget(std::chrono::hours(1), search::anyNodes);
    const ai::Solution solution = ai::solve(position, budget);
    if (problem.score == 0)
        return solution.value == ai::Value::Draw;
    return solution.value == (problem.score > 0 ? ai::Value::Win : ai::Value::Loss) &&
           ai::turnsIn(position, solution.line, position.seatToMove()) > 0 &&
           std::ssize(solution.line) == gravity::pliesToEnd(problem.score, cellsLeft);
}

void checkAll(const QString& name, const std::vector<Problem>& problems) {
    double right = 0;
    double total = 0;
    double longest = 0;
    for (const Problem& problem : problems) {
        const double seconds = processorSeconds(RUSAGE_SELF, [&] { right += solves(problem); });
        total += seconds;
        longest = std::max(longest, seconds);
    }
    std::cerr << name.toStdString() << ": " << total << " s in all, and at most " << longest
              << " s\n";
    bench::report("Results and lengths that are right, " + name.toStdString(),
                  right / static_cast<double>(problems.size()), bench::atLeast(1));
}

/// Like the peers, it keeps a table of 64 MB from one position to the next.
void solveWithNoBook(const std::vector<Problem>& problems) {
    search::SearchTable table(search::anyNodes, 64 << 20);
    gravity::Solver solver(gravity::Book::game, table, gravity::Book());
    search::Budget budget(search::anyTime, search::anyNodes);
    for (const Problem& problem : problems) {
        const Position position = problem.position();
        if (solver.proveScore(position, solver.proveValue(position, budget), budget).low !=
            problem.score)
            throw std::runtime_error("a wrong score for " + problem.columns.toStdString());
    }
}

void solveByPeer(const QString& program, const std::vector<Problem>& problems) {
    const QTemporaryDir withNoBook;
    QProcess peer;
    peer.setWorkingDirectory(withNoBook.path());
    peer.start(QFileInfo(program).absoluteFilePath(), {});
    QByteArray expected;
    for (const Problem& problem : problems) {
        peer.write(problem.columns + '\n');
        expected += problem.columns + ' ' + QByteArray::number(problem.score) + '\n';
    }
    peer.closeWriteChannel();
    if (!peer.waitForFinished(-1) || peer.readAllStandardOutput() != expected)
        throw std::runtime_error(program.toStdString() + " did not give the published scores");
}

void compareWithPeers(const std::vector<Problem>& sample) {
    std::optional<double> own;
    for (const char* variable : {"INAROW_PONS", "INAROW_C4"}) {
        const QString program = qEnvironmentVariable(variable);
        if (program.isEmpty()) {
            std::cerr << variable << " names no program, so that comparison is skipped\n";
            continue;
        }
        if (!own)
            own = processorSeconds(RUSAGE_SELF, [&] { solveWithNoBook(sample); });
        const double peer =
            processorSeconds(RUSAGE_CHILDREN, [&] { solveByPeer(program, sample); });
        std::cerr << sample.size() << " positions: " << *own << " s, and the peer " << peer
                  << " s\n";
        bench::report(std::string("Time with no book, beside ") + variable, *own / peer,
                      bench::atMost(1));
    }
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): it should stop loudly.
    const QCoreApplication application(argc, argv);
    const QDir folder(qEnvironmentVariable("INAROW_TEST_DATA") + "/connect-four");
    const QStringList names = folder.entryList({"L*.txt"});
    if (names.isEmpty()) {
        std::cerr << "INAROW_TEST_DATA has no connect-four folder, so this is skipped\n";
        return 0;
    }
    // A peer takes hours over the whole of the openings.
    constexpr std::size_t every = 50;
    std::vector<Problem> sample;
    for (const QString& name : names) {
        const std::vector<Problem> problems = read(folder.filePath(name));
        checkAll(name, problems);
        for (std::size_t index = every - 1; index < problems.size(); index += every)
            sample.push_back(problems[index]);
    }
    compareWithPeers(sample);
    return bench::exitStatus();
}
