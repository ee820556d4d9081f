#include "app/trainer/self_play.hpp"
#include "app/trainer/training.hpp"
#include "engine/search/random.hpp"

#include <QCommandLineParser>
#include <QDir>
#include <QThread>

#include <iostream>

namespace {

using namespace inarow;

struct WrongUsage : std::runtime_error {
    using runtime_error::runtime_error;
};

int numberIn(const QCommandLineParser& parser, const char* option, int least, int most) {
    bool isNumber = false;
    const int number = parser.value(option).toInt(&isNumber);
    if (!isNumber || number < least || number > most)
        throw WrongUsage(std::string("--") + option + " takes a number from " +
                         std::to_string(least) + " to " + std::to_string(most));
    return number;
}

void printOpenings(const QCommandLineParser& parser, std::uint64_t seed) {
    constexpr int nodes = 20'000;
    if (!parser.positionalArguments().isEmpty())
        throw WrongUsage("--openings prints to standard output, and takes no folder or file");
    const auto* const rules =
        std::ranges::find(trainer::learnedRules, parser.value("rules").toStdString());
    if (rules == trainer::learnedRules.end())
        throw WrongUsage("--rules takes freestyle, standard, renju, caro or caro-overline");
    const int size = numberIn(parser, "size", 10, 32);
    const auto index = static_cast<int>(rules - trainer::learnedRules.begin());
    const trainer::SelfPlay selfPlay(ai::Weights::standard(trainer::learnedSpec(index, size)),
                                     nodes);
    for (int left = numberIn(parser, "openings", 1, 1'000'000); left > 0; --left) {
        const trainer::SelfPlayGame opening =
            selfPlay.opening(index, size, search::splitMix64(seed) + left);
        for (const trainer::SelfPlayGame::Ply& ply : opening.plies)
            std::cout << moveName(Move::stone(ply.played))
                      << (&ply == &opening.plies.back() ? '\n' : ' ');
        if (!std::cout.flush())
            throw std::runtime_error("cannot write the openings");
    }
}

bool canWrite(const QFileInfo& file) {
    const QFileInfo folder(file.absolutePath());
    return file.exists() ? file.isFile() && file.isWritable()
                         : folder.isDir() && folder.isWritable();
}

void train(const QCommandLineParser& parser, std::uint64_t seed) {
    if (parser.isSet("rules") || parser.isSet("size"))
        throw WrongUsage("--rules and --size go with --openings; one run learns all the games");
    const QStringList paths = parser.positionalArguments();
    if (paths.size() != 2 && paths.size() != 3)
        throw WrongUsage("name a folder to work in, and a file for the weights");
    trainer::Training training(paths[0].toStdU16String(), seed,
                               numberIn(parser, "threads", 1, 1024), std::cerr);
    if (!QDir().mkpath(paths[0]))
        throw std::runtime_error("cannot make the folder " + paths[0].toStdString());
    // Told now, and not after an hour's work.
    for (const QString& path : paths.mid(1)) {
        if (!canWrite(QFileInfo(path)))
            throw std::runtime_error("cannot write " + path.toStdString());
    }
    const auto make = [&](trainer::Family family, const QString& path) {
        std::filesystem::copy_file(training.run(trainer::standardRounds(family)),
                                   path.toStdU16String(),
                                   std::filesystem::copy_options::overwrite_existing);
    };
    make(trainer::Family::Five, paths[1]);
    if (paths.size() == 3)
        make(trainer::Family::Caro, paths[2]);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Makes the network's weights from its own games. Run it again to go on after a break.");
    parser.addHelpOption();
    parser.addPositionalArgument("folder", "Keeps each round's games and weights.");
    parser.addPositionalArgument("weights", "Gets the weights for freestyle, standard and renju.");
    parser.addPositionalArgument("caro", "Gets those for Caro, after further rounds.", "[caro]");
    parser.addOptions({
        {"seed", "Decides every game (default 1).", "n", "1"},
        {"threads", "Play this many games at once (default: one a core).", "n",
         QString::number(QThread::idealThreadCount())},
        {"openings", "Only print this many even openings, for a match.", "n"},
        {"rules",
         "For the openings: freestyle (the default), standard, renju, caro or caro-overline.",
         "name", "freestyle"},
        {"size", "For the openings: 10 to 32 (default 15).", "n", "15"},
    });
    try {
        if (!parser.parse(QCoreApplication::arguments()))
            throw WrongUsage(parser.errorText().toStdString());
        parser.process(application);
        const int seed = numberIn(parser, "seed", 0, std::numeric_limits<int>::max());
        if (parser.isSet("openings"))
            printOpenings(parser, seed);
        else
            train(parser, seed);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "inarow-train: " << error.what() << '\n';
        return dynamic_cast<const WrongUsage*>(&error) != nullptr ? 2 : 1;
    }
}
