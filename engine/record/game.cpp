#include <inarow/game.hpp>

namespace inarow {

Game::Game(Record record) : record_(std::move(record)), live_(record_.spec, record_.setup) {
    const Milliseconds thinking = record_.thinking;
    continueFrom(record_.head == NodeId::None ? tree().endOfLine() : record_.head);
    record_.thinking = thinking;
}

Refusal Game::play(Move move, Milliseconds spent, Judging judging) {
    NodeId node = tree().childWith(head(), move);
    if (node == NodeId::None) {
        const Refusal refusal = live_.append(record_.tree, move, judging, spent);
        if (refusal != Refusal::None)
            return refusal;
        node = head();
    } else {
        if (const Refusal refusal = position().check(move, judging); refusal != Refusal::None)
            return refusal;
        record_.tree.setSpent(node, spent);
    }
    record_.tree.promote(node);
    moveHead(node);
    return Refusal::None;
}

bool Game::undo() {
    if (head() == NodeId::Root)
        return false;
    moveHead(tree().parent(head()));
    return true;
}

bool Game::redo() {
    if (tree().firstChild(head()) == NodeId::None)
        return false;
    moveHead(tree().firstChild(head()));
    return true;
}

void Game::continueFrom(NodeId node) {
    moveHead(node);
    for (; node != NodeId::Root; node = tree().parent(node))
        record_.tree.promote(node);
}

NodeId Game::addVariation(NodeId from, const std::vector<Move>& moves) {
    Cursor cursor = live_;
    cursor.seek(tree(), from);
    for (const Move move : moves) {
        if (const NodeId known = tree().childWith(cursor.node(), move); known != NodeId::None)
            cursor.seek(tree(), known);
        else if (cursor.append(record_.tree, move, Judging::Play) != Refusal::None)
            break;
    }
    return cursor.node();
}

void Game::restoreVariation(NodeId node, int place) {
    record_.tree.attach(node, place);
    for (NodeId played = head(); played != NodeId::Root; played = tree().parent(played))
        record_.tree.promote(played);
}

void Game::setParticipant(Seat seat, Participant participant) {
    record_.participants.at(indexOf(seat)) = std::move(participant);
}

void Game::moveHead(NodeId node) {
    live_.seek(tree(), node);
    record_.head = node;
    record_.thinking = {};
}

} // namespace inarow
