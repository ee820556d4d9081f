// The database, on generated games in RenjuNet's format. Times are the processor's.
// Usage: bench_database [GAMES], by default 150,000.

#include "app/database/explorer.hpp"
#include "app/database/importer.hpp"
#include "tests/benchmarks/harness.hpp"
#include "tests/support/scratch.hpp"

#include <inarow/rule_sets.hpp>

#include <QCoreApplication>

#include <cstdio>
#include <ctime>
#include <random>

using namespace inarow;

namespace {

constexpr int players = 8000;
constexpr int gamesInAnEvent = 50;

Position emptyBoard() {
    return Position(ruleSetNamed("renju").value());
}

/// About 40 legal moves, each near an earlier one. As in real play, few openings are common.
std::string generatedMoves(std::mt19937& dice) {
    const auto below = [&dice](int count) { return static_cast<int>(dice() % count); };
    Position position = emptyBoard();
    std::ignore = position.play(Move::stone({7, 7}));
    std::string moves = "h8";
    for (const int length = 15 + below(56);
         position.plies() < length && !position.outcome().over();) {
        const int reach = position.plies() < 5 ? 1 : 2;
        const Cell near = position.moveAt(below(position.plies())).cell();
        const Cell cell{near.column - reach + below(2 * reach + 1),
                        near.row - reach + below(2 * reach + 1)};
        if (position.play(Move::stone(cell)) == Refusal::None)
            moves += ' ' + cellName(cell);
    }
    return moves;
}

QByteArray generatedRif(int games) {
    std::mt19937 dice(games);
    QByteArray xml = "<?xml version=\"1.0\"?>\n<database><players>\n";
    const auto add = [&xml](const QString& row) { xml += row.toUtf8() + '\n'; };
    for (int id = 0; id < players * games / 150'000; ++id)
        add(QString(R"(<player id="%1" name="Player" surname="%1" country="1"/>)").arg(id));
    add("</players><tournaments>");
    for (int id = 0; id <= games / gamesInAnEvent; ++id)
        add(QString(R"(<tournament id="%1" name="Event %1" start="%2-04-01"/>)")
                .arg(id)
                .arg(1990 + id % 35));
    add("</tournaments><games>");
    const auto anyPlayer = [&] { return dice() % (players * games / 150'000 + 1); };
    for (int id = 0; id < games; ++id)
        add(QString(R"(<game id="%1" publisher="1" tournament="%2" round="%3" rule="3" )"
                    R"(black="%4" white="%5" bresult="%6" btime="0" wtime="0" opening="27" )"
                    R"(alt="" swap=""><move>%7</move></game>)")
                .arg(id)
                .arg(id / gamesInAnEvent)
                .arg(id % 9 + 1)
                .arg(anyPlayer())
                .arg(anyPlayer())
                .arg(std::array{"1", "0.5", "0"}.at(dice() % 3), generatedMoves(dice).c_str()));
    return xml + "</games></database>\n";
}

double processorSeconds(const bench::Work& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void parse(const QString& path) {
    const auto file = std::get<formats::GameFile>(formats::GameFile::fromPath(path));
    for (int index = 0; index < file.count(); ++index)
        bench::keep(file.game(index));
}

double importSeconds(const QString& database, const QString& path, int games) {
    QFile::remove(database);
    return processorSeconds([&] {
        if (database::importGames(database, {path}).added != games)
            throw std::runtime_error("games were left out");
    });
}

void timeLookUps(const QString& path) {
    database::Explorer explorer(path, GameLibrary({}));
    Position position = emptyBoard();
    std::printf("opening the database: %.0f ms\n",
                1000 * processorSeconds([&] { explorer.lookUp(position, {}, 0); }));
    const auto time = [&](const std::string& what, const database::Filter& filter) {
        const auto lookUp = [&] {
            return processorSeconds([&] { bench::keep(explorer.lookUp(position, filter, 100)); });
        };
        bench::report("look-up, " + what + " / 16 ms",
                      bench::sampleRatio(
                          lookUp, [] { return 0.016; }, 21),
                      bench::atMost(1));
    };
    time("the empty board", {});
    time("one player as White", {.player = "Player 7", .colour = Colour::White});
    time("four filters that pass most games",
         {.player = "play", .event = "eve", .rule = "renju", .years = database::Years{1991, 2030}});
    for (int ply = 1; ply <= 12; ++ply) {
        std::ignore = position.play(explorer.lookUp(position, {}, 0).moves.at(0).moves.front());
        if (ply == 1 || ply == 4 || ply == 12)
            time("after move " + std::to_string(ply), {});
    }
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a failed run should abort.
    const QCoreApplication application(argc, argv);
    const int games = QCoreApplication::arguments().value(1, "150000").toInt();
    const test::Scratch disk;
    const QString many = disk.write("many.rif", generatedRif(games));
    const QString few = disk.write("few.rif", generatedRif(games / 10));
    const QString path = disk.path("database.sqlite");

    constexpr int smallRounds = 3;
    double small = 0;
    for (int round = 0; round < smallRounds; ++round)
        small += importSeconds(path, few, games / 10) / smallRounds;
    const double parsing = processorSeconds([&] { parse(many); });
    double importing = 0;
    double before = 0;
    const double rise = bench::peakBytes([&] {
        before = bench::residentBytes();
        importing = importSeconds(path, many, games);
        timeLookUps(path);
    });
    std::printf("%d games, %lld MB: parsed in %.1f s, imported in %.1f s, to %lld MB\n", games,
                QFileInfo(many).size() / 1'000'000, parsing, importing,
                QFileInfo(path).size() / 1'000'000);
    bench::report("import / parsing alone", importing / parsing, bench::atMost(3));
    bench::report("import / that of a tenth of the games", importing / small, bench::atMost(12));
    bench::report("the process's peak memory / 300 MB", (before + rise) / 300e6, bench::atMost(1));
    return bench::exitStatus();
}
