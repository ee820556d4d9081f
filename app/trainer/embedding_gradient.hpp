#pragma once

#include "app/trainer/floats.hpp"
#include "app/trainer/self_play_game.hpp"

namespace inarow::trainer {

/// The vectors of line codes, and the slopes in them. A vector is the sum of those of its input
/// features, which is worked out once for a batch, however often the line code comes.
class EmbeddingGradient {
public:
    using Planes = std::array<Floats, ai::Weights::embeddingPlanes>;

    struct Row {
        Planes sum;
        Planes slope;
    };

    /// That of every line code with no stones. It adds nothing and learns nothing.
    static constexpr int bareRow = 0;

    explicit EmbeddingGradient(const ai::Weights& weights);

    /// The row of a line code as a side sees it. It lasts until takeGradient().
    int rowOf(int rules, int side, ai::LineCode lineCode) {
        const int key = keys_[(2 * rules + side) * ai::lineCodeCount + lineCode];
        return rowOfKey_[key] < 0 ? addRow(key) : rowOfKey_[key];
    }
    Row& row(int index) { return rows_[index]; }

    /// Passes the rows' slopes on to the input features, and forgets the rows.
    void takeGradient(ai::Weights& slopes);

private:
    int addRow(int key);

    const ai::Weights& weights_;
    /// By rules, side and line code. Those with the same input features have the same key.
    std::vector<int> keys_;
    /// By key.
    std::vector<ai::InputFeatures::List> inputs_;
    std::vector<int> rowOfKey_;
    std::vector<Row> rows_;
    std::vector<int> keyOfRow_;
};

} // namespace inarow::trainer
