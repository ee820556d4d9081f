#include "app/analysis/variation_layout.hpp"

namespace inarow {
namespace {

constexpr std::size_t largestUnfolded = 1000;
/// The rows kept above and below the view in a large tree.
constexpr int reach = 150;

} // namespace

VariationLayout::VariationLayout(const GameModel& model) {
    const GameTree& tree = model.tree();
    const bool large = tree.size() > largestUnfolded;
    const NodeId top = model.line()[large ? std::max(model.viewedIndex() - reach, 0) : 0];
    const auto isOpen = [&](NodeId node, int row) {
        return !large || (row < 2 * reach && model.indexInLine(node) >= 0);
    };

    // Each branch runs straight down the first lane that is free all the way. The deepest forks
    // are placed first, so that no branch has to cross another.
    std::vector<Place> branches{{top, 0, 0, 0, false}};
    std::vector<int> firstFree;
    while (!branches.empty()) {
        const Place start = branches.back();
        branches.pop_back();
        std::vector<NodeId> run{start.node};
        while (isOpen(run.back(), start.row + static_cast<int>(run.size()) - 1) &&
               tree.firstChild(run.back()) != NodeId::None)
            run.push_back(tree.firstChild(run.back()));

        const int end = start.row + static_cast<int>(run.size());
        firstFree.resize(std::max<std::size_t>(firstFree.size(), end));
        const int lane = std::max(start.parentLane, *std::max_element(firstFree.begin() + start.row,
                                                                      firstFree.begin() + end));
        std::fill(firstFree.begin() + start.row, firstFree.begin() + end, lane + 1);
        lanes = std::max(lanes, lane + 1);

        for (int row = start.row; row < end; ++row) {
            const NodeId node = run[row - start.row];
            const bool last = row + 1 == end;
            places.push_back({node, row, lane, row == start.row ? start.parentLane : lane,
                              last && tree.firstChild(node) != NodeId::None});
            if (last)
                break;
            const std::vector<NodeId> children = tree.children(node);
            for (auto child = children.rbegin(); child + 1 != children.rend(); ++child)
                branches.push_back({*child, row + 1, 0, lane, false});
        }
    }
    rows = static_cast<int>(firstFree.size());
    std::ranges::sort(places, {}, [](const Place& each) { return std::pair(each.row, each.lane); });
}

const VariationLayout::Place* VariationLayout::find(NodeId node) const {
    const auto place = std::ranges::find(places, node, &Place::node);
    return place == places.end() ? nullptr : &*place;
}

const VariationLayout::Place* VariationLayout::at(int row, int lane) const {
    const auto place = std::ranges::find_if(
        places, [&](const Place& each) { return each.row == row && each.lane == lane; });
    return place == places.end() ? nullptr : &*place;
}

} // namespace inarow
