#pragma once

#include "engine/variants/cropped_position.hpp"

namespace inarow::ai {

/// What a window is worth to its owner, by the number of stones in it, from 0 to K.
using WindowWeights = std::vector<int>;

/// With the cell beyond each end, where a row is closed under Caro.
constexpr Row withEnds(const Row& row) {
    return {step(row.first, row.direction, -1), row.direction, row.length + 2};
}

/// A board for any K and any number of players. It follows every window, which is K cells in a
/// line. A window is live while it holds no more than one colour. A move costs O(K).
class WindowBoard {
public:
    /// A window counts as nearly full once it lacks no more than so many stones.
    WindowBoard(const CroppedPosition& crop, WindowWeights weights, int nearlyFull = 1);

    const Board& board() const { return board_; }
    const Grid& grid() const { return grid_; }
    int pointOf(Cell cell) const { return cell.row * spec_.width + cell.column; }
    Cell cellOf(int point) const { return {point % spec_.width, point / spec_.width}; }

    /// Returns whether the stone fills a window.
    bool place(Cell cell, Colour colour);
    /// Stones must be removed in the reverse of the order they were placed.
    void remove(Cell cell);

    /// The weight of the live windows that hold the colour's stones.
    std::int64_t worth(Colour colour) const { return worth_[static_cast<int>(colour)]; }
    /// The weight of all live windows through a point. At 0, no row can ever pass through it.
    int heat(int point) const { return heat_[point]; }
    /// The part of the heat that is the colour's own.
    int heatFor(Cell cell, Colour colour) const;

    /// Calls visit(row, missing) for the colour's live windows that are nearly full, until it
    /// returns true. Returns whether it did.
    template <typename Visit>
    bool findNearlyFull(Colour colour, Visit visit) const {
        return std::ranges::any_of(nearlyFull_[indexOf(colour)], [&](int index) {
            const Window& window = windows_[index];
            return window.rivals == 0 && window.stones < spec_.k &&
                   visit(Row{cellOf(index / 4), directions[index % 4], spec_.k},
                         spec_.k - window.stones);
        });
    }

private:
    /// Its owner placed the first stone in it.
    struct Window {
        Colour owner = Colour::None;
        std::uint16_t stones = 0;
        std::uint16_t rivals = 0;
    };

    /// The windows through a cell in one direction. They start at consecutive points of its line.
    struct Span {
        int first;
        int count;
    };

    Span spanOf(Cell cell, int direction) const;
    int weightOf(Window window) const { return window.rivals == 0 ? weights_[window.stones] : 0; }
    template <typename Change>
    void changeWindows(Cell cell, Change change);

    GameSpec spec_;
    WindowWeights weights_;
    Grid grid_;
    Board board_;
    std::array<int, directions.size()> strides_{};
    int nearlyFullAt_;
    /// By first point and then direction.
    std::vector<Window> windows_;
    std::vector<int> heat_;
    /// By colour; Colour::None owns the empty windows.
    std::array<std::int64_t, maxPlayers + 1> worth_{};
    std::array<std::vector<int>, maxPlayers> nearlyFull_;
    /// Kept only to spare allocations.
    std::vector<int> gains_;
};

} // namespace inarow::ai
