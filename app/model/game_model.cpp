#include "app/model/game_model.hpp"

namespace inarow {

GameModel::GameModel(QObject* parent) : QObject(parent) {}

int GameModel::indexInLine(NodeId node) const {
    // Ids grow along any line.
    const auto found = std::ranges::lower_bound(line_, node);
    return found != line_.end() && *found == node ? static_cast<int>(found - line_.begin()) : -1;
}

int GameModel::forkIndex() const {
    NodeId node = game_.head();
    while (indexInLine(node) < 0)
        node = tree().parent(node);
    return indexInLine(node);
}

void GameModel::load(Game game) {
    game_ = std::move(game);
    view_ = game_.cursor();
    line_ = {NodeId::Root};
    for (NodeId node = tree().firstChild(NodeId::Root); node != NodeId::None;
         node = tree().firstChild(node))
        line_.push_back(node);
    emit lineChanged(0);
    emit gameLoaded();
    emit positionChanged();
}

Refusal GameModel::play(Move move, Milliseconds spent, Judging judging) {
    const bool following = viewingHead();
    if (const Refusal refusal = game_.play(move, spent, judging); refusal != Refusal::None)
        return refusal;
    if (following)
        view_.seek(tree(), game_.head());
    routeLineThrough(view_.node());

    const Ply ply = tree().ply(game_.head());
    emit moveMade(ply);
    if (live().outcome().won())
        emit gameWon(live().outcome().winner);
    else if (live().outcome().drawn())
        emit gameDrawn();
    emit recordChanged();
    emit positionChanged();
    return Refusal::None;
}

Refusal GameModel::tryMove(Move move) {
    if (const Refusal refusal = viewed().check(move); refusal != Refusal::None)
        return refusal;
    const NodeId known = tree().childWith(view_.node(), move);
    const NodeId node = known != NodeId::None ? known : game_.addVariation(view_.node(), {move});
    view_.seek(tree(), node);
    if (viewingHead() || indexInLine(node) < 0)
        routeLineThrough(node);

    const Ply ply = tree().ply(node);
    emit moveTried(ply);
    if (known == NodeId::None)
        emit recordChanged();
    emit positionChanged();
    return Refusal::None;
}

void GameModel::continueFrom(NodeId node) {
    game_.continueFrom(node);
    view_.seek(tree(), node);
    routeLineThrough(node);
    emit recordChanged();
    emit positionChanged();
}

void GameModel::setParticipant(Seat seat, const Participant& participant) {
    game_.setParticipant(seat, participant);
    emit recordChanged();
}

void GameModel::setImported(bool imported) {
    game_.setImported(imported);
    emit recordChanged();
}

void GameModel::setAssisted() {
    game_.setAssisted();
    emit recordChanged();
}

void GameModel::setNotes(NodeId node, const Notes& notes) {
    game_.setNotes(node, notes);
    emit recordChanged();
}

void GameModel::setNotes(const std::vector<std::pair<NodeId, Notes>>& notes) {
    for (const auto& [node, each] : notes)
        game_.setNotes(node, each);
    emit recordChanged();
}

NodeId GameModel::addVariation(NodeId from, const std::vector<Move>& moves) {
    const NodeId end = game_.addVariation(from, moves);
    showVariations();
    return end;
}

int GameModel::removeVariation(NodeId node) {
    if (const int index = indexInLine(node); index >= 0 && index <= viewedIndex())
        view_.seek(tree(), tree().parent(node));
    const int place = game_.removeVariation(node);
    showVariations();
    emit variationRemovedOrRestored();
    return place;
}

void GameModel::restoreVariation(NodeId node, int place) {
    game_.restoreVariation(node, place);
    showVariations();
    emit variationRemovedOrRestored();
}

void GameModel::moveVariation(NodeId node, int place) {
    game_.removeVariation(node);
    game_.restoreVariation(node, place);
    showVariations();
}

void GameModel::showVariations() {
    routeLineThrough(view_.node());
    emit recordChanged();
    emit positionChanged();
}

void GameModel::view(NodeId node) {
    if (node == view_.node())
        return;
    view_.seek(tree(), node);
    if (viewingHead() || indexInLine(node) < 0)
        routeLineThrough(node);
    emit positionChanged();
}

void GameModel::viewIndex(int index) {
    const NodeId node = line_[std::clamp(index, 0, static_cast<int>(line_.size()) - 1)];
    if (node == view_.node())
        return;
    view_.seek(tree(), node);
    emit positionChanged();
}

// Touches only the part that differs, so a move costs the same however long the game is.
void GameModel::routeLineThrough(NodeId node) {
    std::vector<NodeId> tail;
    NodeId fork = node;
    for (; indexInLine(fork) < 0; fork = tree().parent(fork))
        tail.push_back(fork);
    std::ranges::reverse(tail);
    for (NodeId next = tree().firstChild(node); next != NodeId::None;
         next = tree().firstChild(next))
        tail.push_back(next);

    const auto [oldTail, newTail] =
        std::mismatch(line_.begin() + indexInLine(fork) + 1, line_.end(), tail.begin(), tail.end());
    if (oldTail == line_.end() && newTail == tail.end())
        return;
    const auto kept = static_cast<int>(oldTail - line_.begin());
    line_.erase(oldTail, line_.end());
    line_.insert(line_.end(), newTail, tail.end());
    emit lineChanged(kept);
}

} // namespace inarow
