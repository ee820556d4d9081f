#include "app/analysis/variation_editor.hpp"

namespace inarow {

VariationEditor::VariationEditor(GameController& controller, QObject* parent)
    : QObject(parent), controller_(controller), model_(controller.model()) {
    connect(&model_, &GameModel::gameLoaded, this, [this] { removals_.clear(); });
}

// A final record keeps the first place at the fork, so the line can rise only to the second.
std::vector<VariationEditor::Place> VariationEditor::placesToLeave() const {
    const GameTree& tree = model_.tree();
    const std::vector<NodeId>& line = model_.line();
    const int fork = model_.forkIndex();
    std::vector<Place> places;
    for (int index = fork + 1; index < std::ssize(line); ++index) {
        int place = 0;
        for (NodeId elder = tree.firstChild(line[index - 1]); elder != line[index];
             elder = tree.nextSibling(elder))
            ++place;
        if (place > int{index == fork + 1 && controller_.recordIsFinal()})
            places.push_back({line[index], place});
    }
    return places;
}

bool VariationEditor::canPromote() const {
    const bool extendsImport =
        model_.record().imported && model_.line().back() != model_.game().head();
    return controller_.permissions().editHistory && (extendsImport || !placesToLeave().empty());
}

void VariationEditor::promote() {
    if (!canPromote())
        return;
    const NodeId viewed = model_.viewedNode();
    const NodeId head = model_.game().head();
    const std::vector<Place> places = placesToLeave();
    const auto raise = [&] {
        if (!controller_.recordIsFinal())
            controller_.continueFrom(model_.line().back());
        else
            for (const Place& each : places)
                model_.moveVariation(each.node, 0);
        model_.view(viewed);
    };
    controller_.change(UndoStack::Change::Promotion, raise, [this, viewed, head, places] {
        if (model_.game().head() != head)
            controller_.continueFrom(head);
        for (const Place& each : places)
            model_.moveVariation(each.node, each.place);
        model_.view(viewed);
    });
}

bool VariationEditor::canRemove() const {
    return controller_.permissions().editHistory && model_.viewedNode() != NodeId::Root &&
           !(controller_.recordIsFinal() && model_.viewingRecord());
}

void VariationEditor::remove() {
    if (!canRemove())
        return;
    const auto cut = [this] {
        const NodeId node = model_.viewedNode();
        const NodeId head = model_.viewingRecord() ? model_.game().head() : NodeId::None;
        if (head != NodeId::None)
            controller_.continueFrom(model_.tree().parent(node));
        removals_.push_back({node, model_.removeVariation(node), head});
    };
    controller_.change(UndoStack::Change::Deletion, cut, [this] { undo(); });
}

bool VariationEditor::canUndo() const {
    if (!controller_.permissions().editHistory || removals_.empty())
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
        controller_.continueFrom(removal.head);
    model_.view(removal.node);
}

} // namespace inarow
