#pragma once

#include "app/trainer/graph.hpp"
#include "engine/nnue/weights.hpp"

#include <memory>

namespace inarow::trainer {

/// The error of a move, beside that of a value. Moves have far more to teach, and would take over.
inline constexpr float moveShare = 0.1F;
/// That of the uncertainty, whose target is the size of the value's error, taken as a constant.
inline constexpr float uncertaintyShare = 0.03F;

/// How badly the network did, summed over some samples.
struct Loss {
    /// In nats.
    double valueError = 0;
    double moveError = 0;
    /// Half the square.
    double uncertaintyError = 0;
    int positions = 0;
    int moves = 0;
    /// How often the move that it ranked first was the search's.
    int movesGuessed = 0;
};

// They hold vectors of the trainer's own width, which other code must not see.
class EmbeddingGradient;
class ViewGradient;

/// The network in floating point, with the slope of its error in each weight.
class Gradient {
public:
    /// The weights may change only between takeGradient() and the next sample.
    explicit Gradient(const ai::Weights& weights);
    Gradient(const Gradient&) = delete;
    Gradient& operator=(const Gradient&) = delete;
    ~Gradient();

    /// Returns the value that the network gives the sample, as a logarithm of the odds.
    float forward(const Sample& sample, Loss& loss);
    /// Adds the slopes of the error in the sample that went forward last.
    void backward();
    /// The sum since the last call.
    ai::Weights takeGradient();

private:
    using Inputs = std::array<float, ai::Weights::hidden.rows>;
    using Units = std::array<float, ai::Weights::hiddenUnits>;
    using Policy = std::array<float, ai::Weights::policy.columns>;

    /// The mover's comes first.
    ViewGradient& view(int order);
    float outputOf(ai::Weights::Block output) const;
    void forwardPolicy(Loss& loss);
    Policy policySlopes();
    void backThroughViews(const Inputs& poolSlopes);

    const ai::Weights& weights_;
    ai::Weights slopes_;
    std::unique_ptr<EmbeddingGradient> embedding_;
    std::vector<ViewGradient> views_;
    /// By rules and side.
    std::vector<ai::Role> roles_;

    // What backward() needs of the last sample.
    Graph graph_;
    int mover_ = 0;
    int role_ = 0;
    Inputs inputs_{};
    Units hidden_{};
    Units second_{};
    Policy policy_{};
    float valueSlope_ = 0;
    float uncertaintySlope_ = 0;
    std::vector<float> odds_;
    /// By point.
    std::vector<float> moveSlopes_;
};

} // namespace inarow::trainer
