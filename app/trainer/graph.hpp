#pragma once

#include "app/trainer/samples.hpp"
#include "engine/nnue/line_code_board.hpp"
#include "engine/nnue/window_code_board.hpp"

#include <map>

namespace inarow::trainer {

/// A position as the network sees it: live points, and the live windows that join them.
class Graph {
public:
    /// Points are numbered from 1. This number stands for none, and has no features.
    static constexpr int noPoint = 0;

    struct Window {
        /// The empty ones.
        std::array<int, 4> points;
        int code;
    };

    void build(const Sample& sample);

    /// Of each point.
    const std::vector<std::array<ai::LineCode, 4>>& lineCodes() const { return lineCodes_; }
    const std::vector<Window>& windows(int side, bool severalStones) const {
        return windows_[side][int{severalStones}];
    }
    /// The sample's moves, as points.
    const std::vector<int>& moves() const { return moves_; }

private:
    struct Boards {
        explicit Boards(int size) : lines(size, size), windows(lines.grid()) {}

        ai::LineCodeBoard lines;
        ai::WindowCodeBoard windows;
    };

    /// By size.
    std::map<int, const Boards> empty_;
    Boards boards_{5};
    /// By the Grid's points.
    std::vector<int> numbers_;

    std::vector<std::array<ai::LineCode, 4>> lineCodes_;
    std::array<std::array<std::vector<Window>, 2>, 2> windows_;
    std::vector<int> moves_;
};

} // namespace inarow::trainer
