#pragma once

#include "app/trainer/lessons.hpp"
#include "engine/nnue/weights.hpp"

namespace inarow::trainer {

/// The error of a move, beside that of a value. Moves have far more to teach, and would take over.
inline constexpr float moveShare = 0.1F;

/// How badly the network did, summed over some lessons. Errors are in nats.
struct Marks {
    double valueError = 0;
    double moveError = 0;
    int positions = 0;
    int moves = 0;
    /// How often the move that it was keenest on was the search's.
    int movesGuessed = 0;
};

/// The network in floating point, with the slope of its error in each weight.
class Gradient {
public:
    /// The weights may change only between takeSlopes() and the next lesson.
    explicit Gradient(const ai::Weights& weights);

    /// Returns the value that the network gives the lesson, as a logarithm of the odds.
    float mark(const Lesson& lesson, Marks& marks);
    /// Adds the slopes of the error in the lesson that was marked last.
    void blame(const Lesson& lesson);
    /// The sum since the last call.
    ai::Weights takeSlopes();

private:
    static constexpr int channels = ai::Weights::channels;
    static constexpr int units = ai::Weights::hiddenUnits;

    /// Black's view first, unless a name says otherwise.
    struct alignas(64) Channels : std::array<float, channels> {};
    using Units = std::array<float, units>;

    /// What a stretch adds to a point. Its traits are summed once, however often it comes.
    struct Row {
        Channels sum;
        Channels slope;
        int key;
    };

    static Channels turned(Channels features, int mover);
    void addRow(int key);
    void markPoints(const Lesson& lesson);
    void markMoves(const Lesson& lesson, Marks& marks);
    Channels blameHead(const Lesson& lesson);

    const ai::Weights& weights_;
    ai::Weights slopes_;
    /// By rules and stretch, for Black and for White.
    std::vector<std::array<ai::Traits::List, 2>> traits_;
    std::vector<int> rowOfKey_;
    std::vector<Row> rows_;

    // What blame() needs of the last lesson.
    std::vector<std::array<int, 4>> pointRows_;
    std::vector<Channels> features_;
    Channels moverFirstPool_{};
    Units hidden_{};
    Channels urge_{};
    float valueSlope_ = 0;
    std::vector<float> odds_;
    std::vector<float> moveSlopes_;
};

} // namespace inarow::trainer
