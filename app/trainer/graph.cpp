#include "app/trainer/graph.hpp"

#include <bit>

namespace inarow::trainer {

void Graph::build(const Sample& sample) {
    using ai::WindowCodeBoard;
    boards_ = empty_.try_emplace(sample.size, sample.size).first->second;
    auto& [lines, windows] = boards_;
    int mover = 0;
    for (const int stone : sample.stones) {
        lines.place(stone, colourAt(mover));
        windows.place(stone, mover);
        mover ^= 1;
    }

    numbers_.assign(lines.grid().size(), noPoint);
    lineCodes_.resize(1);
    for (const int point : lines.live().members()) {
        numbers_[point] = static_cast<int>(lineCodes_.size());
        lineCodes_.push_back(lines.lineCodes(point));
    }
    moves_.clear();
    for (const int move : sample.moves)
        moves_.push_back(numbers_[move]);

    for (int side = 0; side < 2; ++side) {
        for (std::vector<Window>& kind : windows_[side])
            kind.clear();
        for (const int number : windows.live(side).members()) {
            const int code = windows.code(side, number);
            Window& window =
                windows_[side][int{WindowCodeBoard::holdsSeveral(code)}].emplace_back();
            window.code = code;
            const int stride = windows.strideOf(number);
            const int hindmost =
                WindowCodeBoard::middleOf(number) - WindowCodeBoard::reach * stride;
            // All but its first stone. Any further stone is not live, and so is no point.
            const int skipped = std::countr_zero(static_cast<unsigned>(window.code));
            for (int place = 0; place < std::ssize(window.points); ++place)
                window.points[place] =
                    numbers_[hindmost + (place + int{place >= skipped}) * stride];
        }
    }
}

} // namespace inarow::trainer
