#include "game_argument.hpp"

#include "game_options.hpp"
#include "typed_moves.hpp"

namespace inarow::cli {

void addGameArgument(QCommandLineParser& parser) {
    parser.addOption({"moves", Wording::tr("The moves so far, such as \"h8 i9 g9\"."), "list"});
    addGameOptions(parser);
}

GameSpec readSpec(const QCommandLineParser& parser) {
    const GameOptions options = readGameOptions(parser);
    if (!options.error.isEmpty())
        throw Failure{options.unreadable ? Status::WrongCall : Status::BadInput, options.error};
    return options.spec;
}

GameArgument readGameArgument(const QCommandLineParser& parser, Console& /*console*/) {
    if (!parser.positionalArguments().isEmpty())
        throw Failure{Status::WrongCall, Wording::tr("give the game with --moves")};
    auto played = formats::playTypedMoves(readSpec(parser), parser.values("moves").join(' '));
    if (const QString* const fault = std::get_if<QString>(&played))
        throw Failure{Status::BadInput, *fault};
    return {Game(std::get<Record>(std::move(played)))};
}

} // namespace inarow::cli
