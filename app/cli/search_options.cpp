#include "app/cli/search_options.hpp"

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

} // namespace inarow::cli
