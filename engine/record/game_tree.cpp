#include <inarow/game_tree.hpp>

namespace inarow {

GameTree::GameTree() {
    nodes_.append({});
    notes_.append({});
}

std::vector<NodeId> GameTree::children(NodeId node) const {
    std::vector<NodeId> all;
    for (NodeId child = firstChild(node); child != NodeId::None; child = nextSibling(child))
        all.push_back(child);
    return all;
}

NodeId GameTree::childWith(NodeId node, Move move) const {
    NodeId child = firstChild(node);
    while (child != NodeId::None && ply(child).move != move)
        child = nextSibling(child);
    return child;
}

std::vector<NodeId> GameTree::pathTo(NodeId node) const {
    std::vector<NodeId> path;
    for (; node != NodeId::Root; node = parent(node))
        path.push_back(node);
    std::ranges::reverse(path);
    return path;
}

NodeId GameTree::endOfLine(NodeId node) const {
    while (firstChild(node) != NodeId::None)
        node = firstChild(node);
    return node;
}

NodeId GameTree::following(NodeId node) const {
    if (firstChild(node) != NodeId::None)
        return firstChild(node);
    while (node != NodeId::Root && nextSibling(node) == NodeId::None)
        node = parent(node);
    return nextSibling(node);
}

NodeId GameTree::append(NodeId parent, const Ply& ply) {
    const auto node = static_cast<NodeId>(nodes_.size());
    nodes_.append({.ply = ply,
                   .moveNumber = moveNumber(parent) + int{ply.move.isNumbered()},
                   .parent = parent});
    const NodeId elder = at(parent).lastChild;
    (elder == NodeId::None ? edit(parent).firstChild : edit(elder).nextSibling) = node;
    edit(parent).lastChild = node;
    return node;
}

void GameTree::setSpent(NodeId node, Milliseconds spent) {
    edit(node).ply.spent = std::clamp<Milliseconds>(spent, {}, decltype(Ply::spent)::max());
}

void GameTree::setNotes(NodeId node, const Notes& notes) {
    PackedNotes packed(notes);
    if (at(node).notes != 0 || !packed.empty())
        editNotes(node) = std::move(packed);
}

PackedNotes& GameTree::editNotes(NodeId node) {
    if (at(node).notes == 0) {
        edit(node).notes = static_cast<std::uint32_t>(notes_.size());
        notes_.append({});
    }
    return notes_.edit(at(node).notes);
}

void GameTree::promote(NodeId node) {
    const NodeId above = parent(node);
    if (above == NodeId::None || firstChild(above) == node)
        return;
    NodeId elder = firstChild(above);
    while (nextSibling(elder) != node)
        elder = nextSibling(elder);
    if (at(above).lastChild == node)
        edit(above).lastChild = elder;
    const NodeId younger = nextSibling(node);
    const NodeId formerFirst = firstChild(above);
    edit(elder).nextSibling = younger;
    edit(node).nextSibling = formerFirst;
    edit(above).firstChild = node;
}

int GameTree::detach(NodeId node) {
    std::vector<NodeId> siblings = children(parent(node));
    const auto place = static_cast<int>(std::ranges::find(siblings, node) - siblings.begin());
    std::erase(siblings, node);
    link(parent(node), siblings);
    return place;
}

void GameTree::attach(NodeId node, int place) {
    std::vector<NodeId> siblings = children(parent(node));
    siblings.insert(siblings.begin() + std::min<std::ptrdiff_t>(place, std::ssize(siblings)), node);
    link(parent(node), siblings);
}

void GameTree::link(NodeId parent, const std::vector<NodeId>& children) {
    for (std::size_t index = 0; index < children.size(); ++index)
        edit(children[index]).nextSibling =
            index + 1 < children.size() ? children[index + 1] : NodeId::None;
    edit(parent).firstChild = children.empty() ? NodeId::None : children.front();
    edit(parent).lastChild = children.empty() ? NodeId::None : children.back();
}

} // namespace inarow
