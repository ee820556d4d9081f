#include "variation_editor.hpp"

namespace inarow {

VariationEditor::VariationEditor(Match& match, QObject* parent)
    : QObject(parent), match_(match), model_(match.model()) {
    connect(&model_, &GameModel::gameLoaded, this, [this] { removals_.clear(); });
}

bool VariationEditor::canPromote() const {
    const GameTree& tree = model_.tree();
    return !match_.refereed() && model_.line().back() != tree.endOfLine();
}

void VariationEditor::promote() {
    if (!canPromote())
        return;
    const NodeId viewed = model_.viewedNode();
    match_.continueFrom(model_.line().back());
    model_.view(viewed);
}

bool VariationEditor::canRemove() const {
    return !match_.refereed() && model_.viewedNode() != NodeId::Root;
}

void VariationEditor::remove() {
    if (!canRemove())
        return;
    const NodeId node = model_.viewedNode();
    const NodeId head = model_.game().head();
    NodeId above = head;
    while (above > node)
        above = model_.tree().parent(above);
    const bool holdsHead = above == node;
    if (holdsHead)
        match_.continueFrom(model_.tree().parent(node));
    const int place = model_.removeVariation(node);
    removals_.push_back({node, place, holdsHead ? head : NodeId::None});
    emit removed();
}

bool VariationEditor::canUndo() const {
    if (match_.refereed() || removals_.empty())
        return false;
    // A deleted move that has been played again cannot come back beside itself.
    const GameTree& tree = model_.tree();
    const NodeId node = removals_.back().node;
    return tree.childWith(tree.parent(node), tree.ply(node).move) == NodeId::None;
}

void VariationEditor::undo() {
    if (!canUndo())
        return;
    const Removal removal = removals_.back();
    removals_.pop_back();
    const bool playedOn = model_.game().head() != model_.tree().parent(removal.node);
    model_.restoreVariation(removal.node, removal.place);
    if (removal.head != NodeId::None && !playedOn)
        match_.continueFrom(removal.head);
    model_.view(removal.node);
}

} // namespace inarow
