#include "engine/nnue/appraiser.hpp"

#include <numeric>

namespace inarow::ai {

using Head = Network::Head;

Appraiser::Appraiser(const Network& network, const Board& board, Colour toMove)
    : network_(network), firstMover_(indexOf(toMove)), board_(board.width(), board.height()),
      sums_(board_.grid().size(), network.bareSums()) {
    board_.grid().forEachCell([&](Cell cell) {
        if (const Colour colour = board.at(cell); colour != Colour::None)
            place(board_.grid().pointOf(cell), indexOf(colour));
    });
    think();
}

void Appraiser::place(int point, int side) {
    network_.kernels().shift(board_.place(point, colourAt(side)), point, -1, network_.table(),
                             sums_.data(), pool_.data());
}

void Appraiser::remove(int point, int side) {
    network_.kernels().shift(board_.remove(point, colourAt(side)), point, +1, network_.table(),
                             sums_.data(), pool_.data());
}

void Appraiser::catchUp() {
    if (agreed_ == applied_.size() && agreed_ == line_.size())
        return;
    for (; applied_.size() > agreed_; applied_.pop_back())
        remove(applied_.back(), moverAt(applied_.size() - 1));
    for (; agreed_ < line_.size(); ++agreed_) {
        place(line_[agreed_], moverAt(agreed_));
        applied_.push_back(line_[agreed_]);
    }
    think();
}

void Appraiser::think() {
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

int Appraiser::value() {
    catchUp();
    const Head& head = network_.head(moverAt(agreed_));
    const int sum = std::inner_product(hidden_.begin(), hidden_.end(), head.value.begin(), 0);
    return sum / Head::weightUnit * Network::scoreScale / Head::hiddenUnit;
}

void Appraiser::weigh(std::span<const int> points, std::span<std::int32_t> urges) {
    constexpr int topUrge = static_cast<int>(Weights::topUrge) * Head::hiddenUnit;
    catchUp();
    const Head& head = network_.head(moverAt(agreed_));
    std::array<std::int32_t, Weights::channels> exact = head.urgeBias;
    network_.kernels().multiply(hidden_, head.urge.data(), exact);
    Features weights;
    for (int channel = 0; channel < Weights::channels; ++channel)
        weights.channels[channel] = static_cast<std::int16_t>(
            std::clamp(exact[channel] / Head::weightUnit, -topUrge, topUrge));
    network_.kernels().weigh(points, sums_.data(), weights, urges.data());
    for (std::int32_t& urge : urges)
        urge /= Features::unit * Head::hiddenUnit / Network::urgeScale;
}

} // namespace inarow::ai
