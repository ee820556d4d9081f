#include "app/cli/search_options.hpp"

#include "engine/ai/computer.hpp"

#include <QRandomGenerator>

namespace inarow::cli {

void addSeedOption(QCommandLineParser& parser) {
    parser.addOption({"seed", Wording::tr("Repeat the play that this number gives."), "n"});
}

std::uint64_t readSeed(const QCommandLineParser& parser) {
    if (!parser.isSet("seed"))
        return QRandomGenerator::global()->generate64();
    bool valid = false;
    const std::uint64_t seed = parser.value("seed").toULongLong(&valid);
    if (!valid)
        throw Failure{Status::WrongUsage,
                      Wording::tr("--seed takes a whole number, 0 or more, not “%1”")
                          .arg(parser.value("seed"))};
    return seed;
}

void addThreadsOption(QCommandLineParser& parser, const QString& byDefault) {
    parser.addOption(
        {"threads", Wording::tr("The most threads to think on (default %1).").arg(byDefault), "n"});
}

int readThreads(const QCommandLineParser& parser, int byDefault) {
    return std::min(numberOption(parser, "threads", 1).value_or(byDefault), ai::cores());
}

} // namespace inarow::cli
