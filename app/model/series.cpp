#include "app/model/series.hpp"

#include "app/model/phrases.hpp"
#include "engine/rules/first_move.hpp"

namespace inarow {

int winsOf(const Game& game, Seat seat) {
    const Position& position = game.position();
    return game.record().participants.at(indexOf(seat)).wins +
           int{position.outcome().winner == position.colourOf(seat)};
}

int drawsOf(const Game& game) {
    return game.record().draws + int{game.position().outcome().drawn()};
}

Record rematchOf(const Game& game) {
    const Record& last = game.record();
    Record next{
        .spec = last.spec, .setup = last.setup, .draws = drawsOf(game), .clock = last.clock};
    for (int index = 0; index < last.spec.players; ++index) {
        const Seat before = seatAt((index + 1) % last.spec.players);
        Participant& participant = next.participants.at(index);
        participant = last.participants.at(indexOf(before));
        participant.wins = winsOf(game, before);
        // "Player 1" is a seat's name, and must now go with the person.
        if (participant.level == 0)
            participant.name = Phrases::storedName(last, before).toStdString();
    }
    return next;
}

Record rematchKeepingColours(const Game& game) {
    const Record& last = game.record();
    if (!anyColourMayStart(last.spec) || !last.setup.stones.empty())
        return rematchOf(game);
    Record next{.spec = last.spec,
                .setup = {.toMove = colourAt((indexOf(last.setup.toMove) + 1) % last.spec.players)},
                .participants = last.participants,
                .draws = drawsOf(game),
                .clock = last.clock};
    for (int index = 0; index < last.spec.players; ++index)
        next.participants.at(index).wins = winsOf(game, seatAt(index));
    return next;
}

Record branchOf(const Record& record, NodeId node) {
    Record branch{.spec = record.spec, .setup = record.setup};
    NodeId end = NodeId::Root;
    for (const NodeId each : record.tree.pathTo(node)) {
        Ply ply = record.tree.ply(each);
        ply.spent = {};
        end = branch.tree.append(end, ply);
    }
    return branch;
}

} // namespace inarow
