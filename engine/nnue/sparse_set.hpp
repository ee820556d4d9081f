#pragma once

#include <vector>

namespace inarow::ai {

/// A set of small numbers that is as quick to change as to list. It also remembers those that have
/// left, since what was worked out for them has to be taken back.
class SparseSet {
public:
    explicit SparseSet(int limit) : places_(limit, absent) {}

    /// In no particular order.
    const std::vector<int>& members() const { return members_; }
    bool contains(int number) const { return places_[number] != absent; }

    /// It must not be a member yet.
    void insert(int number) {
        places_[number] = static_cast<int>(members_.size());
        members_.push_back(number);
    }
    /// It must be a member.
    void erase(int number) {
        const int last = members_.back();
        members_[places_[last] = places_[number]] = last;
        members_.pop_back();
        places_[number] = absent;
        erased_.push_back(number);
    }

    /// Lists the members, and after them all that have left since the last call.
    void listWithErased(std::vector<int>& list) {
        list = members_;
        for (const int number : erased_) {
            if (!contains(number))
                list.push_back(number);
        }
        erased_.clear();
    }

private:
    static constexpr int absent = -1;

    std::vector<int> members_;
    std::vector<int> places_;
    std::vector<int> erased_;
};

} // namespace inarow::ai
