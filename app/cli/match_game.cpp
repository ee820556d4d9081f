#include "app/cli/match_game.hpp"

#include "app/cli/command.hpp"
#include "app/engines/external_engine.hpp"

#include <inarow/row_prospects.hpp>

#include <QEventLoop>

namespace inarow::cli {
namespace {

/// A forfeit, with its cause, if the engine fails. Nothing if it leaves an opening to the computer.
std::optional<Move> moveOf(ExternalEngine& engine, const Position& position, ai::Time time,
                           QString& failure) {
    std::optional<Move> move;
    QEventLoop loop;
    QObject::connect(&engine, &ExternalEngine::moved, &loop, [&](Move answer) {
        move = answer;
        loop.quit();
    });
    QObject::connect(&engine, &ExternalEngine::failed, &loop, [&](const QString& message) {
        move = Move::forfeit(position.seatToMove());
        failure = message;
        loop.quit();
    });
    QObject::connect(&engine, &ExternalEngine::declined, &loop, &QEventLoop::quit);
    engine.requestMove(position, {time});
    loop.exec();
    return move;
}

} // namespace

QString Opponent::name() const {
    return level > 0 ? Wording::tr("level %1").arg(level) : ExternalEngine(program).name();
}

PlayedGame playGame(const Pairing& pairing, const std::stop_token& stop) {
    PlayedGame played{Game(pairing.opening)};
    Game& game = played.game;
    for (int index = 0; index < game.record().spec.players; ++index) {
        const Opponent& opponent = pairing.opponents.at(int{seatAt(index) != pairing.seat});
        game.setParticipant(seatAt(index), {opponent.name().toStdString(), opponent.level});
    }
    std::array engines{ExternalEngine(pairing.opponents[0].program),
                       ExternalEngine(pairing.opponents[1].program)};
    RowProspects prospects;
    const Position& position = game.position();
    while (!position.outcome().over() && !stop.stop_requested()) {
        const int side = int{position.seatToMove() != pairing.seat};
        const int level = pairing.opponents.at(side).level;
        const search::Duration began = search::steadyTime();
        std::optional<Move> move;
        if (!prospects.anyoneCanMakeARow(position))
            move = Move::agreeDraw();
        else if (level == 0)
            move = moveOf(engines.at(side), position, pairing.time, played.forfeit);
        if (!move)
            move =
                ai::chooseMove(position,
                               {level > 0 ? level : ai::maxLevel, pairing.time, pairing.seed}, stop)
                    .move;
        const auto spent = std::chrono::duration_cast<Milliseconds>(search::steadyTime() - began);
        if (game.play(*move, spent) != Refusal::None) {
            played.forfeit = Wording::tr("level %1 played an illegal move").arg(level);
            std::ignore = game.play(Move::forfeit(position.seatToMove()));
        }
    }
    return played;
}

Record evenOpening(const GameSpec& spec, std::uint64_t seed) {
    constexpr int judge = 7;
    Game game({.spec = spec});
    GameSpec swap = spec;
    swap.opening = Opening::Swap;
    if (spec.opening != Opening::Free || validate(swap) ||
        std::min(spec.width, spec.height) <= 2 * spec.k)
        return game.record();
    for (Position position(swap); position.openingStep().kind == OpeningStep::Kind::Place;) {
        const Move move = ai::chooseMove(position, {judge, std::chrono::minutes(1), seed}).move;
        std::ignore = position.play(move);
        std::ignore = game.play(move);
    }
    return game.record();
}

} // namespace inarow::cli
