#pragma once

#include "app/trainer/six_games.hpp"

namespace inarow::trainer {

/// A guess from a worth for each shape, to start from.
ai::SixWeights guessedSixWeights();

/// The value by logistic regression on TD(λ) returns, and the policy by softmax regression on the
/// search's stones. Weights that the games say little about stay near the guess.
ai::SixWeights fitSixWeights(std::span<const SixGame> games);

/// The text of engine/patterns/six_weights.cpp.
std::string sourceOf(const ai::SixWeights& weights);

} // namespace inarow::trainer
