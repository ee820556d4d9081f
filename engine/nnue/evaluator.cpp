#include "engine/nnue/evaluator.hpp"

#include <numeric>

namespace inarow::ai {
namespace {

/// How far from a stone any feature can change: the embedding sees along its lines, and each layer
/// from one end of a window to the other.
constexpr int receptiveField = armLength + Weights::layers * 2 * WindowCodeBoard::reach;

} // namespace

NnueEvaluator::NnueEvaluator(const Network& network, const Grid& grid, const Board& board,
                             Colour toMove)
    : network_(network), firstMover_(indexOf(toMove)), board_(grid), windows_(grid),
      cells_(grid.size()) {
    for (SideView& view : views_) {
        for (int plane = 0; plane < Weights::planes; ++plane) {
            view[plane].sums.assign(cells_.size(), network.bareSums(plane));
            view[plane].features.resize(cells_.size());
        }
        for (Plane& windows : std::span(view).subspan(Weights::planes))
            windows.features.resize(4 * cells_.size());
    }
    grid.forEachCell([&](Cell cell) {
        cells_[grid.pointOf(cell)] = cell;
        if (const Colour colour = board.at(cell); colour != Colour::None)
            shift(grid.pointOf(cell), indexOf(colour), true);
    });
    forward();
}

void NnueEvaluator::shift(int point, int side, bool placed) {
    if (point < 0)
        return;
    const int offset = placed ? Channels::occupied : -Channels::occupied;
    network_.kernels().shift(placed ? board_.place(point, colourAt(side))
                                    : board_.remove(point, colourAt(side)),
                             point, offset, network_.table(), views_);
    placed ? windows_.place(point, side) : windows_.remove(point, side);
    for (SideView& view : views_) {
        for (int plane = Weights::embeddingPlanes; plane < Weights::planes; ++plane) {
            for (std::int16_t& sum : view[plane].sums[point])
                sum = static_cast<std::int16_t>(sum + offset);
        }
    }
    const Cell cell = cells_[point];
    const auto [low, high] = changed_.value_or(std::pair(cell, cell));
    changed_ = {{std::min(low.column, cell.column), std::min(low.row, cell.row)},
                {std::max(high.column, cell.column), std::max(high.row, cell.row)}};
}

void NnueEvaluator::update() {
    if (agreed_ == applied_.size() && agreed_ == line_.size())
        return;
    for (; applied_.size() > agreed_; applied_.pop_back())
        shift(applied_.back(), moverAt(applied_.size() - 1), false);
    for (; agreed_ < line_.size(); ++agreed_) {
        shift(line_[agreed_], moverAt(agreed_), true);
        applied_.push_back(line_[agreed_]);
    }
    forward();
}

/// Leaves out of a list what no change can have reached. Shifted so far, an entry is a point.
void NnueEvaluator::keepNear(std::vector<int>& list, int pointShift) const {
    const auto [low, high] = changed_.value();
    const Cell first{low.column - receptiveField, low.row - receptiveField};
    const Cell last{high.column + receptiveField, high.row + receptiveField};
    const Grid& grid = board_.grid();
    if (std::max(first.column, first.row) <= 0 && last.column >= grid.width() - 1 &&
        last.row >= grid.height() - 1)
        return;
    std::size_t kept = 0;
    for (const int entry : list) {
        // With no branch: what is far off is written down, and then written over.
        const auto [column, row] = cells_[entry >> pointShift];
        list[kept] = entry;
        kept += int{std::min({column - first.column, last.column - column, row - first.row,
                              last.row - row}) >= 0};
    }
    list.resize(kept);
}

void NnueEvaluator::passMessages() {
    const Kernels& kernels = network_.kernels();
    board_.live().listWithErased(duePoints_);
    keepNear(duePoints_, 0);
    // A set tells only once of the windows that have left it, so no two layers may share one.
    static_assert(Weights::layers == 2 &&
                  Weights::takesPart(0, false) != Weights::takesPart(1, false));
    for (int index = 0; index < Weights::layers; ++index) {
        const Layer& layer = network_.layer(index);
        const int plane = Weights::embeddingPlanes + index;
        for (int side = 0; side < 2; ++side) {
            SideView& view = views_[side];
            (Weights::takesPart(index, false) ? windows_.live(side) : windows_.several(side))
                .listWithErased(dueWindows_);
            keepNear(dueWindows_, 2);
            kernels.passMessages(dueWindows_, windows_, side, layer, view[plane - 1],
                                 view[Weights::planes + index], view[plane]);
        }
        kernels.receive(duePoints_, layer, plane, views_);
    }
    changed_.reset();
}

void NnueEvaluator::forward() {
    if (changed_)
        passMessages();
    const Kernels& kernels = network_.kernels();
    const int mover = moverAt(agreed_);
    std::array<std::int16_t, Weights::hidden.rows> inputs;
    kernels.squash(views_[mover], inputs.data());
    kernels.squash(views_[mover ^ 1], &inputs[inputs.size() / 2]);
    kernels.multiply(inputs, network_.heads().hidden[mover], hidden_.data());
}

NnueEvaluator::Value NnueEvaluator::value() {
    update();
    const Network::Heads& heads = network_.heads();
    network_.kernels().multiply(std::span(hidden_).first(Weights::hiddenUnits), heads.second,
                                &hidden_[Weights::hiddenUnits]);
    const auto scoreOf = [&](const Network::Output& output) {
        const int sum = std::inner_product(hidden_.begin(), hidden_.end(), output.begin(), 0);
        return sum / (1 << Dense::weightBits) * Network::scoreScale / Dense::unit;
    };
    constexpr auto bias = static_cast<int>(Weights::uncertaintyBias * Network::scoreScale);
    return {scoreOf(heads.value), bias + scoreOf(heads.uncertainty)};
}

void NnueEvaluator::policy(std::span<const int> points, std::span<std::int32_t> policies) {
    update();
    const Kernels& kernels = network_.kernels();
    const int mover = moverAt(agreed_);
    std::array<std::int16_t, Weights::policy.columns> weights;
    kernels.multiply(std::span(hidden_).first(Weights::hiddenUnits), network_.heads().policy,
                     weights.data());
    kernels.policy(points, views_[mover], views_[mover ^ 1], weights.data(), policies.data());
    for (std::int32_t& policy : policies)
        policy /= Channels::unit * Dense::unit / Network::policyScale;
}

} // namespace inarow::ai
