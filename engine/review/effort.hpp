#pragma once

#include "engine/search/budget.hpp"

#include <inarow/game_spec.hpp>

namespace inarow::review {

/// What a review may spend. By default that is counted in nodes, so that it is the same every time.
struct Effort {
    /// If set, time is counted instead: so much a move, on average.
    std::optional<search::Duration> perMove{};
    search::Clock clock = search::steadyTime;
    std::stop_token stop{};
    /// Of a first look at a position. A closer look is a multiple of that.
    std::int64_t nodes = 100'000;
    /// Up to two are used, and they change no result.
    int threads = 1;

    /// Ten times as much.
    Effort deeper() const;
};

/// Shares a review's effort among its positions. Each is sure of a first look, and what is spare
/// goes to closer looks, in the order that they are asked for.
class EffortShares {
public:
    EffortShares(const Effort& effort, const GameSpec& spec, int moves);

    /// Calls work(budget) with so many first looks' worth, or as near as can be spared and no less
    /// than the least. Returns its result.
    template <typename Work>
    auto spend(double looks, double least, Work work) {
        const double before = spent();
        search::Budget budget = budgetFor(looks, least, total_ - before);
        auto result = work(budget);
        nodes_ += budget.nodes();
        last_ = spent() - before;
        return result;
    }

    /// The looks that the last call of spend() used.
    double last() const { return last_; }
    /// Releases what was set aside for one position.
    void finishPosition() { --positionsLeft_; }
    /// So many of the spare looks are for those who insist on them.
    void setReserve(double looks) { reserve_ = looks; }
    double spare() const;
    /// If not, it counts time.
    bool countsNodes() const { return !effort_.perMove; }
    /// For sizing tables.
    std::int64_t mostNodes() const;

private:
    double spent() const;
    search::Budget budgetFor(double looks, double least, double left) const;

    const Effort& effort_;
    int positionsLeft_;
    double total_;
    /// Of one look, in nodes or in microseconds.
    double size_;
    search::Duration start_;
    /// A small board needs no large table.
    std::int64_t positions_;
    std::int64_t nodes_ = 0;
    double reserve_ = 0;
    double last_ = 0;
};

} // namespace inarow::review
