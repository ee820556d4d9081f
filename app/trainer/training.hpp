#pragma once

#include "app/trainer/samples.hpp"
#include "engine/nnue/weights.hpp"

#include <filesystem>
#include <iosfwd>
#include <span>

namespace inarow::trainer {

/// Games played with the last round's weights, and then better weights fitted to them.
struct Round {
    int games;
    int nodesPerMove;
    /// The games of so many rounds are learned from: this one's, and those just before it.
    int memory;
    /// How many samples are drawn from them.
    std::int64_t draws;
    double peakRate = 0.01;
    Family family = Family::Five;
};

/// Those that make a family's weights, which the program is built with. Caro's go on from the rest.
std::span<const Round> standardRounds(Family family);

/// Makes weights from nothing. All that it finishes is kept in a folder, so a run that was cut off
/// goes on from there, to the same end. Throws std::runtime_error if the folder fails it.
class Training {
public:
    Training(std::filesystem::path folder, std::uint64_t seed, int threads, std::ostream& log)
        : folder_(std::move(folder)), seed_(seed), threads_(threads), log_(log) {}

    /// Returns the file of the last round's weights.
    std::filesystem::path run(std::span<const Round> rounds);

private:
    std::filesystem::path fileOf(int number, std::string_view kind) const;
    std::uint64_t seedOf(int number) const;
    void playGames(int number, const Round& round);
    void fitWeights(int number, const Round& round);

    std::filesystem::path folder_;
    std::uint64_t seed_;
    int threads_;
    std::ostream& log_;
    std::optional<ai::Weights> weights_;
};

} // namespace inarow::trainer
