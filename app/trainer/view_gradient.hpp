#pragma once

#include "app/trainer/embedding_gradient.hpp"
#include "app/trainer/graph.hpp"

namespace inarow::trainer {

/// One side's view of a position in floating point: its planes, and the slopes in their weights.
class ViewGradient {
public:
    using Pools = std::array<Floats, ai::Weights::pools>;
    /// A point's features, or as many numbers that go with them.
    using Planes = std::array<Floats, ai::Weights::planes>;

    ViewGradient(int side, const ai::Weights& weights, ai::Weights& slopes,
                 EmbeddingGradient& embedding)
        : side_(side), weights_(weights), slopes_(slopes), embedding_(embedding) {}

    /// Forward, in this order. Each step needs both views to have taken the step before.
    void embed(const Graph& graph, int rules);
    void passMessages(const Graph& graph, int layer, const ViewGradient& other);

    const Pools& pools() const { return pools_; }
    const Floats& features(int plane, int point) const { return features_[plane][point]; }

    /// And back. The slope in a point's features is that in their pools, plus the policy's vector
    /// times the slope in the point's policy.
    void backFromHeads(const Pools& poolSlopes, const Planes& policy,
                       std::span<const float> policySlopes);
    void backFromLayer(const Graph& graph, int layer, ViewGradient& other);
    void backFromEmbedding();

private:
    /// What the way back needs of a window.
    struct Window {
        std::array<float, Floats::count> sum;
        /// Once the slope in it is known, that takes its place.
        std::array<float, Floats::count> mixed;
        Floats features;
    };

    void mix(const Graph& graph, int layer, bool severalStones);
    void backFromPoints(int layer, ViewGradient& other);
    void backFromWindows(const Graph& graph, int layer, bool severalStones);

    int side_;
    const ai::Weights& weights_;
    ai::Weights& slopes_;
    EmbeddingGradient& embedding_;

    /// Each point's rows of the embedding.
    std::vector<std::array<int, 4>> rows_;
    std::array<std::vector<Floats>, ai::Weights::planes> features_;
    std::array<std::vector<Floats>, ai::Weights::planes> featureSlopes_;
    /// By layer, and by whether they hold several stones.
    std::array<std::array<std::vector<Window>, 2>, ai::Weights::layers> windows_;
    Pools pools_{};
    Pools poolSlopes_{};
};

} // namespace inarow::trainer
