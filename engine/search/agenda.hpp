#pragma once

#include "engine/search/option.hpp"

#include <optional>

namespace inarow::search {

/// The order in which a node tries its options: by rank, and then those that it put off.
class Agenda {
public:
    /// The options must stay until it begins again.
    void begin(Options& options) {
        options_ = &options;
        taken_ = 0;
        wanted_ = static_cast<int>(options.size());
        putOff_.clear();
        resumed_ = 0;
    }

    /// The next option's place among the options, which is also its place by rank.
    std::optional<int> next() {
        if (taken_ < wanted_) {
            takeNext(*options_, taken_);
            return taken_++;
        }
        return resumed_ < putOff_.size() ? std::optional(putOff_[resumed_++]) : std::nullopt;
    }

    /// Sends the option just handed out to the end. Returns false if it has been there already.
    bool putOff() {
        if (resumed_ == 0)
            putOff_.push_back(taken_ - 1);
        return resumed_ == 0;
    }

    /// Leaves out the options that have not come up yet.
    void dropRest() { wanted_ = taken_; }

private:
    Options* options_ = nullptr;
    int taken_ = 0;
    int wanted_ = 0;
    std::vector<int> putOff_;
    std::size_t resumed_ = 0;
};

} // namespace inarow::search
