#include "app/trainer/optimiser.hpp"

#include "app/trainer/floats.hpp"

#include <cmath>
#include <numeric>

namespace inarow::trainer {
namespace {

using ai::Weights;

/// A matrix, row after row.
struct Tensor {
    int rows;
    int columns;
    std::vector<float> numbers = std::vector<float>(static_cast<std::size_t>(rows) * columns);

    float& at(int row, int column) { return numbers[row * columns + column]; }
    float at(int row, int column) const { return numbers[row * columns + column]; }
};

Tensor flipped(const Tensor& matrix) {
    Tensor result{matrix.columns, matrix.rows};
    for (int index = 0; index < std::ssize(matrix.numbers); ++index)
        result.at(index % matrix.columns, index / matrix.columns) = matrix.numbers[index];
    return result;
}

Tensor product(const Tensor& left, const Tensor& right) {
    Tensor result{left.rows, right.columns};
    for (int row = 0; row < left.rows; ++row) {
        for (int first = 0; first < right.columns; first += Weights::channels) {
            Floats sum{};
            for (int inner = 0; inner < left.columns; ++inner)
                sum +=
                    Floats::at(&right.numbers[inner * right.columns + first]) * left.at(row, inner);
            sum.addTo(&result.at(row, first));
        }
    }
    return result;
}

/// Brings the singular values of a wide matrix near 1, by Newton-Schulz iteration.
Tensor orthogonalised(Tensor matrix) {
    std::vector<float>& numbers = matrix.numbers;
    const float norm =
        std::sqrt(std::inner_product(numbers.begin(), numbers.end(), numbers.begin(), 1e-12F));
    for (float& number : numbers)
        number /= norm;
    for (int iteration = 0; iteration < 5; ++iteration) {
        const Tensor gram = product(matrix, flipped(matrix));
        Tensor factor = product(gram, gram);
        for (std::size_t index = 0; index < gram.numbers.size(); ++index)
            factor.numbers[index] = 2.0315F * factor.numbers[index] - 4.775F * gram.numbers[index];
        for (int row = 0; row < factor.rows; ++row)
            factor.at(row, row) += 3.4445F;
        matrix = product(factor, matrix);
    }
    return matrix;
}

/// Turns a matrix of momentum into Muon's step, whose numbers are about as large as Adam's.
void makeMuonStep(Weights& steps, Weights::Block block) {
    const std::span<float> numbers = steps.all(block);
    Tensor matrix{block.rows, block.columns, {numbers.begin(), numbers.end()}};
    matrix = block.rows > block.columns ? flipped(orthogonalised(flipped(matrix)))
                                        : orthogonalised(matrix);
    const float size = 0.3F * std::sqrt(static_cast<float>(std::max(block.rows, block.columns)));
    std::ranges::transform(matrix.numbers, numbers.begin(),
                           [&](float number) { return size * number; });
}

std::vector<Weights::Block> muonBlocks() {
    std::vector blocks{Weights::hidden, Weights::second, Weights::policy};
    for (int matrix = 0; matrix < Weights::mixingMatrices; ++matrix)
        blocks.push_back({Weights::mixing.first + matrix * Weights::channels * Weights::channels,
                          Weights::channels, Weights::channels});
    return blocks;
}

} // namespace

void Optimiser::step(Weights& weights, const Weights& slopes, int samples, float rate) {
    constexpr float decay = 0.05F;
    constexpr float top = Weights::topWeight;
    const float share = 1 / static_cast<float>(samples);
    Weights steps;
    for (std::size_t index = 0; index < steps.numbers().size(); ++index) {
        const float slope = slopes.numbers()[index] * share;
        float& momentum = momentum_.numbers()[index];
        float& power = power_.numbers()[index];
        // The tiny terms keep unused weights clear of subnormal numbers, which are slow.
        momentum = 0.9F * momentum + 0.1F * slope + 1e-15F;
        power = 0.99F * power + 0.01F * slope * slope + 1e-20F;
        steps.numbers()[index] = momentum / (std::sqrt(power) + 1e-5F);
    }
    for (const Weights::Block block : muonBlocks()) {
        for (int index = block.first; index < block.end(); ++index)
            steps.numbers()[index] =
                0.9F * momentum_.numbers()[index] + 0.1F * slopes.numbers()[index] * share;
        makeMuonStep(steps, block);
    }
    for (std::size_t index = 0; index < steps.numbers().size(); ++index) {
        float& weight = weights.numbers()[index];
        weight = std::min(std::max(weight - rate * (steps.numbers()[index] + decay * weight), -top),
                          top);
    }
    for (float& threshold : weights.all(Weights::thresholds))
        threshold = std::max(threshold, 0.0F);
}

} // namespace inarow::trainer
