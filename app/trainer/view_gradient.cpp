#include "app/trainer/view_gradient.hpp"

namespace inarow::trainer {
namespace {

using ai::Weights;
using Matrix = std::array<Floats, Weights::channels>;

constexpr float messageShare = 1.0F / Weights::messageDivisor;

Floats sumOver(const Graph::Window& window, const Floats* plane) {
    const auto [one, two, three, four] = window.points;
    return (plane[one] + plane[two]) + (plane[three] + plane[four]);
}

void addOver(const Graph::Window& window, Floats* plane, const Floats& terms) {
    for (const int point : window.points)
        plane[point] += terms;
}

HWY_INLINE Floats times(const std::array<float, Floats::count>& vector, const Matrix& matrix) {
    // Two sums, so that each addition need not wait for the last.
    Floats even = matrix[0] * vector[0];
    Floats odd = matrix[1] * vector[1];
    for (int row = 2; row < Weights::channels; row += 2) {
        even += matrix[row] * vector[row];
        odd += matrix[row + 1] * vector[row + 1];
    }
    return even + odd;
}

Matrix mixingOf(const Weights& weights, int layer) {
    Matrix matrix;
    for (int row = 0; row < Weights::channels; ++row)
        matrix[row] = Floats::at(weights.row(Weights::mixing, layer * Weights::channels + row));
    return matrix;
}

Matrix transposedMixingOf(const Weights& weights, int layer) {
    Matrix matrix;
    for (int column = 0; column < Weights::channels; ++column) {
        std::array<float, Weights::channels> numbers{};
        for (int row = 0; row < Weights::channels; ++row)
            numbers[row] = weights.row(Weights::mixing, layer * Weights::channels + row)[column];
        matrix[column] = Floats::at(numbers.data());
    }
    return matrix;
}

} // namespace

ViewGradient::Pools ViewGradient::forward(const Graph& graph, int rules) {
    Pools pools;
    embed(graph, rules, pools);
    for (int layer = 0; layer < Weights::layers; ++layer)
        passMessages(graph, layer, pools);
    return pools;
}

void ViewGradient::embed(const Graph& graph, int rules, Pools& pools) {
    rows_.resize(graph.lineCodes().size());
    for (std::size_t point = 1; point < rows_.size(); ++point) {
        for (int direction = 0; direction < 4; ++direction)
            rows_[point][direction] =
                embedding_.rowOf(rules, side_, graph.lineCodes()[point][direction]);
    }
    for (int plane = 0; plane < Weights::embeddingPlanes; ++plane) {
        const Floats bare = Floats::at(weights_.row(Weights::thresholds, plane)) * -1;
        features_[plane].resize(std::max(features_[plane].size(), rows_.size()));
        Floats pool{};
        for (std::size_t point = 1; point < rows_.size(); ++point) {
            Floats sum = bare;
            for (const int row : rows_[point])
                sum += embedding_.row(row).sum[plane];
            pool += features_[plane][point] = sum.clipped();
        }
        pools[plane] = pool;
    }
}

void ViewGradient::passMessages(const Graph& graph, int layer, Pools& pools) {
    const int plane = Weights::embeddingPlanes + layer;
    const std::vector<Graph::Window>& windows = graph.windows(side_);
    features_[plane].assign(rows_.size(), {});
    windows_[layer].resize(std::max(windows_[layer].size(), windows.size()));
    const Floats* const from = features_[plane - 1].data();
    Floats* const to = features_[plane].data();
    Window* const states = windows_[layer].data();

    const Matrix mixing = mixingOf(weights_, layer);
    for (std::size_t index = 0; index < windows.size(); ++index)
        sumOver(windows[index], from).storeAt(states[index].sum.data());
    Floats pool{};
    for (std::size_t index = 0; index < windows.size(); ++index) {
        const int row = Weights::windowRow(layer, windows[index].code);
        const Floats mixed = times(states[index].sum, mixing);
        const Floats features = (mixed * Floats::at(weights_.row(Weights::windowScales, row)) +
                                 Floats::at(weights_.row(Weights::windowBiases, row)))
                                    .clipped();
        mixed.storeAt(states[index].mixed.data());
        pool += states[index].features = features;
        addOver(windows[index], to, features);
    }
    pools[Weights::planes + layer] = pool;

    const Floats bare = Floats::at(weights_.row(Weights::thresholds, plane)) * -1;
    const Floats residual = Floats::at(weights_.row(Weights::residuals, layer));
    pool = to[Graph::noPoint] = {};
    for (std::size_t point = 1; point < rows_.size(); ++point)
        pool += to[point] = (bare + from[point] * residual + to[point] * messageShare).clipped();
    pools[plane] = pool;
}

void ViewGradient::backward(const Graph& graph, const Pools& poolSlopes, const Planes& policy,
                            std::span<const float> policySlopes) {
    for (int plane = 0; plane < Weights::planes; ++plane) {
        std::vector<Floats>& slopes = featureSlopes_[plane];
        slopes.resize(std::max(slopes.size(), rows_.size()));
        const Floats& pooled = poolSlopes[plane];
        const Floats& weights = policy[plane];
        for (std::size_t point = 0; point < rows_.size(); ++point)
            slopes[point] = pooled + weights * policySlopes[point];
    }
    for (int layer = Weights::layers - 1; layer >= 0; --layer) {
        backFromPoints(layer);
        backFromWindows(graph, layer, poolSlopes[Weights::planes + layer]);
    }
    backFromEmbedding();
}

/// Leaves the slopes in the layer's features as slopes in its sums.
void ViewGradient::backFromPoints(int layer) {
    const int plane = Weights::embeddingPlanes + layer;
    const Floats residual = Floats::at(weights_.row(Weights::residuals, layer));
    Floats inSums{};
    Floats inResidual{};
    for (std::size_t point = 0; point < rows_.size(); ++point) {
        const Floats slope = featureSlopes_[plane][point].through(features_[plane][point]);
        featureSlopes_[plane][point] = slope;
        featureSlopes_[plane - 1][point] += slope * residual;
        inSums += slope;
        inResidual += slope * features_[plane - 1][point];
    }
    (inSums * -1).addTo(slopes_.row(Weights::thresholds, plane));
    inResidual.addTo(slopes_.row(Weights::residuals, layer));
}

void ViewGradient::backFromWindows(const Graph& graph, int layer, const Floats& poolSlope) {
    const int plane = Weights::embeddingPlanes + layer;
    const std::vector<Graph::Window>& windows = graph.windows(side_);
    const std::span<Window> states(windows_[layer].data(), windows.size());
    for (std::size_t index = 0; index < windows.size(); ++index) {
        const int row = Weights::windowRow(layer, windows[index].code);
        const Floats slope =
            (poolSlope + sumOver(windows[index], featureSlopes_[plane].data()) * messageShare)
                .through(states[index].features);
        slope.addTo(slopes_.row(Weights::windowBiases, row));
        (slope * Floats::at(states[index].mixed.data()))
            .addTo(slopes_.row(Weights::windowScales, row));
        (slope * Floats::at(weights_.row(Weights::windowScales, row)))
            .storeAt(states[index].mixed.data());
    }
    const Matrix unmixing = transposedMixingOf(weights_, layer);
    for (std::size_t index = 0; index < windows.size(); ++index)
        addOver(windows[index], featureSlopes_[plane - 1].data(),
                times(states[index].mixed, unmixing));
    // Four rows at a time, which is as many as stay in registers.
    for (int first = 0; first < Weights::channels; first += 4) {
        std::array<Floats, 4> slopes{};
        for (const Window& state : states) {
            for (int row = 0; row < 4; ++row)
                slopes[row] += Floats::at(state.mixed.data()) * state.sum[first + row];
        }
        for (int row = 0; row < 4; ++row)
            slopes[row].addTo(
                slopes_.row(Weights::mixing, layer * Weights::channels + first + row));
    }
}

void ViewGradient::backFromEmbedding() {
    EmbeddingGradient::Planes inSums{};
    for (std::size_t point = 1; point < rows_.size(); ++point) {
        EmbeddingGradient::Planes slopes;
        for (int plane = 0; plane < Weights::embeddingPlanes; ++plane)
            inSums[plane] += slopes[plane] =
                featureSlopes_[plane][point].through(features_[plane][point]);
        for (const int index : rows_[point]) {
            EmbeddingGradient::Row& row = embedding_.row(index);
            for (int plane = 0; plane < Weights::embeddingPlanes; ++plane)
                row.slope[plane] += slopes[plane];
        }
    }
    for (int plane = 0; plane < Weights::embeddingPlanes; ++plane)
        (inSums[plane] * -1).addTo(slopes_.row(Weights::thresholds, plane));
}

} // namespace inarow::trainer
