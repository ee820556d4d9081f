#include "app/trainer/training.hpp"

#include "app/trainer/fitting.hpp"
#include "app/trainer/self_play.hpp"

#include <atomic>
#include <fstream>
#include <sstream>
#include <thread>

namespace inarow::trainer {
namespace {

namespace fs = std::filesystem;

std::string contentsOf(const fs::path& path) {
    std::ostringstream contents;
    contents << std::ifstream(path, std::ios::binary).rdbuf();
    return std::move(contents).str();
}

void append(const fs::path& path, std::string_view bytes) {
    if (!(std::ofstream(path, std::ios::binary | std::ios::app) << bytes << std::flush))
        throw std::runtime_error("cannot write " + path.string());
}

/// Drops a last line that was cut off.
int countWholeLines(const fs::path& path) {
    const std::string text = contentsOf(path);
    if (!text.empty())
        fs::resize_file(path, text.rfind('\n') + 1);
    return static_cast<int>(std::ranges::count(text, '\n'));
}

/// One game in fifty is kept back, to show what the network makes of games that it has not seen.
void readSamples(const fs::path& path, Samples& taught, Samples& unseen) {
    std::ifstream file(path);
    if (!file)
        throw std::runtime_error("cannot read " + path.string());
    int number = 0;
    for (std::string line; std::getline(file, line);) {
        const std::optional<SelfPlayGame> game = gameFrom(line);
        ++number;
        if (!game)
            throw std::runtime_error(path.string() + ": line " + std::to_string(number) +
                                     " is not a game");
        addSamples(*game, number % 50 == 0 ? unseen : taught);
    }
}

} // namespace

std::span<const Round> standardRounds(Family family) {
    // clang-format off
    static constexpr std::array<Round, 9> rounds{{
        // games  nodes  memory  draws       rate
        {4'000,   1'000, 1,      1'000'000},
        {8'000,   500,   2,      2'000'000},
        {16'000,  700,   2,      4'000'000},
        {66'000,  1'200, 1,      28'000'000},
        {15'000,  1'000, 2,      11'000'000, 0.004},
        {43'000,  1'000, 2,      15'000'000, 0.005},
        {23'000,  1'500, 2,      7'000'000,  0.002},
        {7'000,   700,   1,      3'000'000,  0.003,  Family::Caro},
        {3'000,   800,   2,      1'500'000,  0.0015, Family::Caro},
    }};
    // clang-format on
    return {rounds.begin(), std::ranges::upper_bound(rounds, family, {}, &Round::family)};
}

fs::path Training::fileOf(int number, std::string_view kind) const {
    return folder_ / ("seed-" + std::to_string(seed_) + "-round-" + std::to_string(number) + '.' +
                      std::string(kind));
}

std::uint64_t Training::seedOf(int number) const {
    return search::splitMix64(search::splitMix64(seed_) + number);
}

fs::path Training::run(std::span<const Round> rounds) {
    fs::create_directories(folder_);
    weights_.reset();
    int number = 0;
    for (const Round& round : rounds) {
        const fs::path file = fileOf(++number, "weights");
        if (fs::exists(file)) {
            log_ << "round " << number << ": kept from " << file.string() << '\n' << std::flush;
        } else {
            playGames(number, round);
            fitWeights(number, round);
        }
        // Always from the file, so that a run which goes on later rounds the numbers alike.
        weights_ = ai::Weights::fromBytes(contentsOf(file));
        if (!weights_)
            throw std::runtime_error(file.string() + " does not hold this network's weights");
    }
    return fileOf(number, "weights");
}

void Training::playGames(int number, const Round& round) {
    constexpr int batch = 500;
    const fs::path file = fileOf(number, "games");
    const SelfPlay selfPlay(weights_, round.nodesPerMove);
    int played = countWholeLines(file);
    const auto tell = [&] {
        log_ << "round " << number << ": " << played << " of " << round.games << " games" << '\n'
             << std::flush;
    };
    for (tell(); played < round.games; tell()) {
        std::vector<std::string> lines(std::min(batch, round.games - played));
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            for (std::size_t index = next++; index < lines.size(); index = next++)
                lines[index] =
                    toLine(selfPlay.play(seedOf(number) + played + index, round.family)) + '\n';
        };
        for (std::vector<std::jthread> threads; std::ssize(threads) < threads_;)
            threads.emplace_back(work);
        for (const std::string& line : lines)
            append(file, line);
        played += static_cast<int>(lines.size());
    }
}

void Training::fitWeights(int number, const Round& round) {
    Samples taught;
    Samples unseen;
    for (int earlier = std::max(number - round.memory, 0) + 1; earlier <= number; ++earlier)
        readSamples(fileOf(earlier, "games"), taught, unseen);
    if (taught.empty())
        throw std::runtime_error(fileOf(number, "games").string() + " has nothing to learn from");

    search::Random random(~seedOf(number));
    ai::Weights weights = weights_ ? *weights_ : untrainedWeights(random);
    int told = 0;
    fit(weights, taught, round.draws, round.peakRate, random, [&](double done) {
        for (; told <= 100 * done; told += 10)
            log_ << "round " << number << ": " << told << "% fitted to " << taught.size()
                 << " positions" << '\n'
                 << std::flush;
    });
    if (const Loss loss = examine(weights, unseen); loss.moves > 0)
        log_ << "round " << number << ": in unseen games, errors of "
             << loss.valueError / loss.positions << " in value and " << loss.moveError / loss.moves
             << " in move; " << 100 * loss.movesGuessed / loss.moves << "% of moves guessed" << '\n'
             << std::flush;

    // The file's name says that the round is over, so it gets that name only when it is whole.
    const fs::path draft = fileOf(number, "draft");
    fs::remove(draft);
    append(draft, weights.toBytes());
    fs::rename(draft, fileOf(number, "weights"));
}

} // namespace inarow::trainer
