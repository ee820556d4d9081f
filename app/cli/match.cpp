#include "game_argument.hpp"
#include "game_options.hpp"
#include "gomocup.hpp"
#include "match_game.hpp"
#include "match_score.hpp"
#include "random.hpp"
#include "search_options.hpp"
#include "typed_moves.hpp"
#include "wording.hpp"
#include "writing.hpp"

#include <QDir>
#include <QJsonObject>
#include <QStandardPaths>

#include <cmath>
#include <mutex>
#include <thread>

namespace inarow::cli {
namespace {

constexpr int mostGames = 1'000'000;
constexpr int mostJobs = 256;
constexpr qint64 largestOpeningsFile = 4 << 20;

/// A match as the command line describes it.
struct MatchPlan {
    std::array<Contestant, 2> contestants;
    GameSpec spec;
    std::vector<Record> openings{};
    int games = 0;
    ai::Time time{};
    std::uint64_t seed = 0;
    /// The two leads in Elo that a sequential test chooses between.
    std::optional<std::pair<double, double>> sprt{};
    QString folder{};

    /// A plays each opening from every seat in turn.
    Pairing pairing(int game) const {
        const int round = game / spec.players;
        return {contestants, seatAt(game % spec.players),
                openings.empty() ? evenOpening(spec, search::scatter(seed) + round)
                                 : openings[round % openings.size()],
                time, search::scatter(~seed) + game};
    }
};

Contestant contestantNamed(const QString& name, const GameSpec& spec) {
    bool isNumber = false;
    const int level = name.toInt(&isNumber);
    if (isNumber && (level < ai::minLevel || level > ai::maxLevel))
        throw Failure{Status::WrongCall, Wording::tr("a level is 1 to 8, not %1").arg(level)};
    if (isNumber)
        return {level};
    const QFileInfo file(QFileInfo(name).isFile() ? name : QStandardPaths::findExecutable(name));
    if (!file.isFile() || !file.isExecutable())
        throw Failure{
            Status::BadInput,
            Wording::tr("“%1” is neither a level nor a program that can be run").arg(name)};
    if (const std::optional<Message> why = protocol::whyUnplayable(spec))
        throw Failure{Status::BadInput,
                      Wording::tr("%1; try --rules freestyle").arg(inWords(*why))};
    return {0, file.absoluteFilePath()};
}

std::vector<Record> readOpenings(const QString& path, const GameSpec& spec) {
    const auto failure = [&path](const QString& cause) {
        return Failure{Status::BadInput, path + ": " + cause};
    };
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw failure(file.errorString());
    const QByteArray bytes = file.read(largestOpeningsFile + 1);
    if (bytes.size() > largestOpeningsFile)
        throw failure(Wording::tr("a file of openings may hold up to 4 MB"));

    std::vector<Record> openings;
    int number = 0;
    for (QTextStream lines(bytes); !lines.atEnd();) {
        const QString line = lines.readLine().section('#', 0, 0).trimmed();
        ++number;
        if (line.isEmpty())
            continue;
        auto played = formats::playTypedMoves(spec, line);
        if (const QString* const fault = std::get_if<QString>(&played))
            throw failure(Wording::tr("line %1: %2").arg(number).arg(*fault));
        openings.push_back(std::get<Record>(std::move(played)));
        if (Game(openings.back()).position().outcome().over())
            throw failure(Wording::tr("line %1: the game is already over").arg(number));
    }
    if (openings.empty())
        throw failure(Wording::tr("there are no openings in it"));
    return openings;
}

std::pair<double, double> readLeads(const QString& text) {
    bool lowIsValid = false;
    bool highIsValid = false;
    const int low = text.section(',', 0, 0).toInt(&lowIsValid);
    const int high = text.section(',', 1).toInt(&highIsValid);
    if (!lowIsValid || !highIsValid || low >= high)
        throw Failure{
            Status::WrongCall,
            Wording::tr("--sprt takes a lower and a higher Elo, such as 0,10, not “%1”").arg(text)};
    return {low, high};
}

MatchPlan readPlan(const QCommandLineParser& parser) {
    const QStringList names = parser.positionalArguments();
    if (names.size() != 2)
        throw Failure{Status::WrongCall,
                      Wording::tr("name two players, each a level or a Gomocup engine's program")};
    const GameSpec spec = readSpec(parser);
    MatchPlan plan{{contestantNamed(names[0], spec), contestantNamed(names[1], spec)}, spec};
    plan.time = ai::Time(numberOption(parser, "time", 0, 86'400'000).value_or(100));
    plan.seed = readSeed(parser);
    if (parser.isSet("sprt"))
        plan.sprt = readLeads(parser.value("sprt"));
    if (parser.isSet("openings"))
        plan.openings = readOpenings(parser.value("openings"), spec);
    const int rounds = plan.openings.empty() ? 10 : static_cast<int>(plan.openings.size());
    plan.games = numberOption(parser, "games", 1, mostGames)
                     .value_or(plan.sprt ? mostGames : rounds * spec.players);
    plan.folder = parser.value("save");
    if (parser.isSet("save") &&
        (!QDir().mkpath(plan.folder) || !QFileInfo(plan.folder).isWritable()))
        throw Failure{Status::BadInput,
                      Wording::tr("cannot save games in the folder “%1”").arg(plan.folder)};
    return plan;
}

/// Hands games out to threads, and adds up what comes back.
class Tournament {
public:
    Tournament(MatchPlan plan, Console& console)
        : plan_(std::move(plan)), console_(console), score_{plan_.spec.players} {}

    void play(int jobs) {
        std::vector<std::jthread> threads;
        while (std::ssize(threads) < std::min(jobs, plan_.games))
            threads.emplace_back([this] { work(); });
    }

    void report(bool asJson) {
        const double elo = std::round(score_.elo() * 10) / 10;
        const double error = std::round(score_.eloError() * 10) / 10;
        if (plan_.sprt)
            console_.tell(sprtVerdict());
        if (asJson)
            console_.print(QJsonObject{{"wins", score_.wins},
                                       {"losses", score_.losses},
                                       {"draws", score_.draws},
                                       {"forfeits", forfeits_[0] + forfeits_[1]},
                                       {"elo", elo},
                                       {"elo_error", error}});
        else
            console_.print(Wording::tr("%1 against %2\nwins      %3\nlosses    %4\ndraws     %5\n"
                                       "forfeits  %6 and %7\nscore     %8%\nElo       %9")
                               .arg(plan_.contestants[0].name(), plan_.contestants[1].name(),
                                    QString::number(score_.wins), QString::number(score_.losses),
                                    QString::number(score_.draws), QString::number(forfeits_[0]),
                                    QString::number(forfeits_[1]),
                                    QString::number(100 * score_.share(), 'f', 1),
                                    QString::asprintf("%+d ± %d", qRound(elo), qRound(error))));
        if (!unsaved_.isEmpty())
            throw Failure{Status::BadInput, unsaved_};
    }

private:
    void work() {
        const std::stop_token stop = stop_.get_token();
        for (int game = nextGame_++; game < plan_.games && !stop.stop_requested();
             game = nextGame_++) {
            const Pairing pairing = plan_.pairing(game);
            const PlayedGame played = playGame(pairing, stop);
            const std::lock_guard lock(mutex_);
            if (!stop.stop_requested())
                count(game, pairing.seat, played);
        }
    }

    void count(int game, Seat seat, const PlayedGame& played) {
        const Position& position = played.game.position();
        const bool won = position.outcome().winner == position.colourOf(seat);
        if (position.outcome().drawn())
            ++score_.draws;
        else
            ++(won ? score_.wins : score_.losses);
        if (!played.forfeit.isEmpty()) {
            ++forfeits_.at(int{won});
            console_.tell(
                Wording::tr("game %1 is forfeited: %2").arg(game + 1).arg(played.forfeit));
        }
        if (!plan_.folder.isEmpty())
            save(played.game.record());

        QString progress = QString::asprintf("%d/%d  +%d -%d =%d", score_.games(), plan_.games,
                                             score_.wins, score_.losses, score_.draws);
        if (plan_.sprt)
            progress += QString::asprintf("  LLR %.2f", ratio());
        console_.tell(progress);
        // A round is not cut short, or one seat would count for more than another.
        if (std::abs(ratio()) >= MatchScore::ratioToDecide() &&
            score_.games() % score_.players == 0)
            stop_.request_stop();
    }

    void save(const Record& record) {
        // The games of earlier matches stay.
        QString path;
        do {
            path = QDir(plan_.folder).filePath(QString::asprintf("game-%04d.inarow", ++lastFile_));
        } while (QFileInfo::exists(path));
        if (const auto fault = formats::writeFile(path, record, formats::Format::InARow))
            unsaved_ = path + ": " + *fault;
    }

    double ratio() const {
        return plan_.sprt ? score_.logLikelihoodRatio(plan_.sprt->first, plan_.sprt->second) : 0;
    }

    QString sprtVerdict() const {
        const auto [low, high] = plan_.sprt.value_or(std::pair(0, 0));
        if (std::abs(ratio()) < MatchScore::ratioToDecide())
            return Wording::tr("SPRT: undecided between %1 and %2 Elo").arg(low).arg(high);
        return Wording::tr("SPRT: the lead is %1 Elo rather than %2")
            .arg(ratio() > 0 ? high : low)
            .arg(ratio() > 0 ? low : high);
    }

    const MatchPlan plan_;
    std::atomic<int> nextGame_ = 0;
    std::stop_source stop_;

    /// Guards the rest.
    std::mutex mutex_;
    Console& console_;
    MatchScore score_;
    std::array<int, 2> forfeits_{};
    int lastFile_ = 0;
    QString unsaved_;
};

void addMatchOptions(QCommandLineParser& parser) {
    addGameOptions(parser);
    parser.addOptions({
        {"games", Wording::tr("How many to play (default: each opening from each seat)."), "n"},
        {"time", Wording::tr("The time for each move (default 100)."), "ms"},
        {"openings", Wording::tr("Start from these, one list of moves on each line."), "file"},
        {"jobs", Wording::tr("Play this many games at once (default 1)."), "n"},
        {"save", Wording::tr("Save each game in this folder."), "folder"},
        {"sprt", Wording::tr("Stop once it is clear which of two Elo leads A has."), "low,high"},
    });
    addSeedOption(parser);
    addJsonOption(parser);
}

void match(const QCommandLineParser& parser, Console& console) {
    const int jobs = numberOption(parser, "jobs", 1, mostJobs).value_or(1);
    Tournament tournament(readPlan(parser), console);
    tournament.play(jobs);
    tournament.report(parser.isSet("json"));
}

} // namespace

Command matchCommand() {
    return {.name = "match",
            .arguments = "A B",
            .summary = Wording::tr("Play two levels or Gomocup engines against each other."),
            .example = "match 5 4 --rules freestyle --games 100 --jobs 2",
            .addOptions = addMatchOptions,
            .run = match};
}

} // namespace inarow::cli
