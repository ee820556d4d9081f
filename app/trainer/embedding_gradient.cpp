#include "app/trainer/embedding_gradient.hpp"

#include <map>

namespace inarow::trainer {

using ai::Weights;

EmbeddingGradient::EmbeddingGradient(const Weights& weights)
    : weights_(weights), inputs_(1), rows_(1), keyOfRow_(1) {
    std::map<ai::InputFeatures::List, int> known;
    const auto keyOf = [&](ai::InputFeatures::List list) {
        std::ranges::sort(list);
        const auto [entry, isNew] = known.try_emplace(list, static_cast<int>(inputs_.size()));
        if (isNew)
            inputs_.push_back(list);
        return entry->second;
    };
    for (int rules = 0; rules < std::ssize(learnedRules); ++rules) {
        for (int side = 0; side < 2; ++side) {
            const ai::InputFeatures features(learnedSpec(rules, 15), colourAt(side));
            for (ai::LineCode lineCode = 0; lineCode < ai::lineCodeCount; ++lineCode)
                keys_.push_back(ai::isBare(lineCode) ? 0 : keyOf(features.of(lineCode)));
        }
    }
    rowOfKey_.assign(inputs_.size(), -1);
    rowOfKey_[0] = bareRow;
}

int EmbeddingGradient::addRow(int key) {
    Row& row = rows_.emplace_back();
    for (int plane = 0; plane < Weights::embeddingPlanes; ++plane) {
        for (const int input : inputs_[key])
            row.sum[plane] +=
                Floats::at(&weights_.row(Weights::inputs, input)[plane * Weights::channels]);
    }
    keyOfRow_.push_back(key);
    return rowOfKey_[key] = static_cast<int>(rows_.size()) - 1;
}

void EmbeddingGradient::takeGradient(Weights& slopes) {
    for (; rows_.size() > 1; rows_.pop_back(), keyOfRow_.pop_back()) {
        for (int plane = 0; plane < Weights::embeddingPlanes; ++plane) {
            for (const int input : inputs_[keyOfRow_.back()])
                rows_.back().slope[plane].addTo(
                    &slopes.row(Weights::inputs, input)[plane * Weights::channels]);
        }
        rowOfKey_[keyOfRow_.back()] = -1;
    }
}

} // namespace inarow::trainer
