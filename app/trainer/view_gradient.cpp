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

Matrix mixingOf(const Weights& weights, int firstRow) {
    Matrix matrix;
    for (int row = 0; row < Weights::channels; ++row)
        matrix[row] = Floats::at(weights.row(Weights::mixing, firstRow + row));
    return matrix;
}

Matrix transposedMixingOf(const Weights& weights, int firstRow) {
    Matrix matrix;
    for (int column = 0; column < Weights::channels; ++column) {
        std::array<float, Weights::channels> numbers{};
        for (int row = 0; row < Weights::channels; ++row)
            numbers[row] = weights.row(Weights::mixing, firstRow + row)[column];
        matrix[column] = Floats::at(numbers.data());
    }
    return matrix;
}

} // namespace

void ViewGradient::embed(const Graph& graph, int rules) {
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
        pools_[plane] = pool;
    }
}

/// Works out one kind of window, and adds its messages to the layer's plane.
void ViewGradient::mix(const Graph& graph, int layer, bool severalStones) {
    const int plane = Weights::embeddingPlanes + layer;
    const std::vector<Graph::Window>& windows = graph.windows(side_, severalStones);
    std::vector<Window>& room = windows_[layer][int{severalStones}];
    room.resize(std::max(room.size(), windows.size()));
    const Floats* const from = features_[plane - 1].data();
    Floats* const to = features_[plane].data();
    Window* const states = room.data();

    const Matrix mixing = mixingOf(weights_, Weights::mixingRow(layer, severalStones));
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
    pools_[Weights::planes + layer] += pool;
}

void ViewGradient::passMessages(const Graph& graph, int layer, const ViewGradient& other) {
    const int plane = Weights::embeddingPlanes + layer;
    features_[plane].assign(rows_.size(), {});
    pools_[Weights::planes + layer] = {};
    for (const bool several : {false, true}) {
        if (Weights::takesPart(layer, several))
            mix(graph, layer, several);
    }

    const Floats* const from = features_[plane - 1].data();
    const Floats* const across = other.features_[plane - 1].data();
    Floats* const to = features_[plane].data();
    const Floats bare = Floats::at(weights_.row(Weights::thresholds, plane)) * -1;
    const Floats ownShare = Floats::at(weights_.row(Weights::residuals, 2 * layer));
    const Floats otherShare = Floats::at(weights_.row(Weights::residuals, 2 * layer + 1));
    Floats pool = to[Graph::noPoint] = {};
    for (std::size_t point = 1; point < rows_.size(); ++point)
        pool += to[point] =
            (bare + from[point] * ownShare + across[point] * otherShare + to[point] * messageShare)
                .clipped();
    pools_[plane] = pool;
}

void ViewGradient::backFromHeads(const Pools& poolSlopes, const Planes& policy,
                                 std::span<const float> policySlopes) {
    poolSlopes_ = poolSlopes;
    for (int plane = 0; plane < Weights::planes; ++plane) {
        std::vector<Floats>& slopes = featureSlopes_[plane];
        slopes.resize(std::max(slopes.size(), rows_.size()));
        const Floats& pooled = poolSlopes[plane];
        const Floats& weights = policy[plane];
        for (std::size_t point = 0; point < rows_.size(); ++point)
            slopes[point] = pooled + weights * policySlopes[point];
    }
}

void ViewGradient::backFromLayer(const Graph& graph, int layer, ViewGradient& other) {
    backFromPoints(layer, other);
    for (const bool several : {false, true}) {
        if (Weights::takesPart(layer, several))
            backFromWindows(graph, layer, several);
    }
}

/// Leaves the slopes in the layer's features as slopes in its sums.
void ViewGradient::backFromPoints(int layer, ViewGradient& other) {
    const int plane = Weights::embeddingPlanes + layer;
    const Floats ownShare = Floats::at(weights_.row(Weights::residuals, 2 * layer));
    const Floats otherShare = Floats::at(weights_.row(Weights::residuals, 2 * layer + 1));
    Floats inSums{};
    Floats inOwnShare{};
    Floats inOtherShare{};
    for (std::size_t point = 0; point < rows_.size(); ++point) {
        const Floats slope = featureSlopes_[plane][point].through(features_[plane][point]);
        featureSlopes_[plane][point] = slope;
        featureSlopes_[plane - 1][point] += slope * ownShare;
        other.featureSlopes_[plane - 1][point] += slope * otherShare;
        inSums += slope;
        inOwnShare += slope * features_[plane - 1][point];
        inOtherShare += slope * other.features_[plane - 1][point];
    }
    (inSums * -1).addTo(slopes_.row(Weights::thresholds, plane));
    inOwnShare.addTo(slopes_.row(Weights::residuals, 2 * layer));
    inOtherShare.addTo(slopes_.row(Weights::residuals, 2 * layer + 1));
}

void ViewGradient::backFromWindows(const Graph& graph, int layer, bool severalStones) {
    const int plane = Weights::embeddingPlanes + layer;
    const int firstRow = Weights::mixingRow(layer, severalStones);
    const Floats& poolSlope = poolSlopes_[Weights::planes + layer];
    const std::vector<Graph::Window>& windows = graph.windows(side_, severalStones);
    const std::span<Window> states(windows_[layer][int{severalStones}].data(), windows.size());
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
    const Matrix unmixing = transposedMixingOf(weights_, firstRow);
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
            slopes[row].addTo(slopes_.row(Weights::mixing, firstRow + first + row));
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
