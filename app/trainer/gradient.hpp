#pragma once

#include "app/trainer/samples.hpp"
#include "engine/nnue/weights.hpp"

namespace inarow::trainer {

/// The error of a move, beside that of a value. Moves have far more to teach, and would take over.
inline constexpr float moveShare = 0.1F;

/// How badly the network did, summed over some samples. Errors are in nats.
struct Loss {
    double valueError = 0;
    double moveError = 0;
    int positions = 0;
    int moves = 0;
    /// How often the move that it was ranked first was the search's.
    int movesGuessed = 0;
};

/// The network in floating point, with the slope of its error in each weight.
class Gradient {
public:
    /// The weights may change only between takeGradient() and the next sample.
    explicit Gradient(const ai::Weights& weights);

    /// Returns the value that the network gives the sample, as a logarithm of the odds.
    float forward(const Sample& sample, Loss& loss);
    /// Adds the slopes of the error in the sample that went forward last.
    void backward(const Sample& sample);
    /// The sum since the last call.
    ai::Weights takeGradient();

private:
    static constexpr int channels = ai::Weights::channels;
    static constexpr int units = ai::Weights::hiddenUnits;

    /// Black's view first, unless a name says otherwise.
    struct alignas(64) Channels : std::array<float, channels> {};
    using Units = std::array<float, units>;

    /// What a line code adds to a point. Its inputs are summed once, however often it comes.
    struct Row {
        Channels sum;
        Channels slope;
        int key;
    };

    static Channels turned(Channels features, int mover);
    void addRow(int key);
    void forwardPoints(const Sample& sample);
    void forwardPolicy(const Sample& sample, Loss& loss);
    Channels backwardHead(const Sample& sample);

    const ai::Weights& weights_;
    ai::Weights slopes_;
    /// By rules and line code, for Black and for White.
    std::vector<std::array<ai::InputFeatures::List, 2>> inputs_;
    std::vector<int> rowOfKey_;
    std::vector<Row> rows_;

    // What backward() needs of the last sample.
    std::vector<std::array<int, 4>> pointRows_;
    std::vector<Channels> features_;
    Channels moverFirstPool_{};
    Units hidden_{};
    Channels policy_{};
    float valueSlope_ = 0;
    std::vector<float> odds_;
    std::vector<float> moveSlopes_;
};

} // namespace inarow::trainer
