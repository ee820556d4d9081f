#include "engine/nnue/evaluator.hpp"

#include <numeric>

namespace inarow::ai {

using Head = Network::Head;

NnueEvaluator::NnueEvaluator(const Network& network, const Grid& grid, const Board& board,
                             Colour toMove)
    : network_(network), firstMover_(indexOf(toMove)), board_(grid),
      accumulator_(board_.grid().size(), network.bareSums()) {
    board_.grid().forEachCell([&](Cell cell) {
        if (const Colour colour = board.at(cell); colour != Colour::None)
            place(board_.grid().pointOf(cell), indexOf(colour));
    });
    forward();
}

void NnueEvaluator::place(int point, int side) {
    if (point >= 0)
        network_.kernels().shift(board_.place(point, colourAt(side)), point, -1, network_.table(),
                                 accumulator_.data(), pool_.data());
}

void NnueEvaluator::remove(int point, int side) {
    if (point >= 0)
        network_.kernels().shift(board_.remove(point, colourAt(side)), point, +1, network_.table(),
                                 accumulator_.data(), pool_.data());
}

void NnueEvaluator::update() {
    if (agreed_ == applied_.size() && agreed_ == line_.size())
        return;
    for (; applied_.size() > agreed_; applied_.pop_back())
        remove(applied_.back(), moverAt(applied_.size() - 1));
    for (; agreed_ < line_.size(); ++agreed_) {
        place(line_[agreed_], moverAt(agreed_));
        applied_.push_back(line_[agreed_]);
    }
    forward();
}

void NnueEvaluator::forward() {
    constexpr int topInput = static_cast<int>(Weights::topInput) * Head::poolUnit;
    constexpr int topHidden = static_cast<int>(Weights::topHidden) * Head::hiddenUnit;
    const Head& head = network_.head(moverAt(agreed_));
    std::array<std::int32_t, Weights::channels> inputs;
    for (int channel = 0; channel < Weights::channels; ++channel)
        inputs[channel] = std::min(pool_[channel], topInput);
    hidden_ = head.hiddenBias;
    network_.kernels().multiply(inputs, head.hidden.data(), hidden_);
    for (std::int32_t& unit : hidden_)
        unit =
            std::clamp(unit / (Head::poolUnit * Head::weightUnit / Head::hiddenUnit), 0, topHidden);
}

int NnueEvaluator::value() {
    update();
    const Head& head = network_.head(moverAt(agreed_));
    const int sum = std::inner_product(hidden_.begin(), hidden_.end(), head.value.begin(), 0);
    return sum / Head::weightUnit * Network::scoreScale / Head::hiddenUnit;
}

void NnueEvaluator::policy(std::span<const int> points, std::span<std::int32_t> policies) {
    constexpr int topPolicy = static_cast<int>(Weights::topPolicy) * Head::hiddenUnit;
    update();
    const Head& head = network_.head(moverAt(agreed_));
    std::array<std::int32_t, Weights::channels> exact = head.policyBias;
    network_.kernels().multiply(hidden_, head.policy.data(), exact);
    Features weights;
    for (int channel = 0; channel < Weights::channels; ++channel)
        weights.channels[channel] = static_cast<std::int16_t>(
            std::clamp(exact[channel] / Head::weightUnit, -topPolicy, topPolicy));
    network_.kernels().policy(points, accumulator_.data(), weights, policies.data());
    for (std::int32_t& policy : policies)
        policy /= Features::unit * Head::hiddenUnit / Network::policyScale;
}

} // namespace inarow::ai
