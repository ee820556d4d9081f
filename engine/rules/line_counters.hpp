#pragma once

#include <inarow/cell.hpp>

#include <cstdlib>

namespace inarow {

/// A sum for each full-length line of an n×n board: n rows, n columns and the two diagonals.
class LineCounters {
public:
    explicit LineCounters(int n) : n_(n), sums_(2 * static_cast<std::size_t>(n) + 2) {}

    /// Adds to every line through the cell, and returns one whose sum is now n or -n.
    std::optional<Row> add(Cell cell, int amount) {
        std::optional<Row> full;
        const auto bump = [&](std::size_t line, Cell first, Direction direction) {
            sums_[line] += amount;
            if (!full && std::abs(sums_[line]) == n_)
                full = Row{first, direction, n_};
        };
        const auto n = static_cast<std::size_t>(n_);
        bump(cell.row, {0, cell.row}, directions[0]);
        bump(n + cell.column, {cell.column, 0}, directions[1]);
        if (cell.column == cell.row)
            bump(2 * n, {0, 0}, directions[2]);
        if (cell.column == n_ - 1 - cell.row)
            bump(2 * n + 1, {0, n_ - 1}, directions[3]);
        return full;
    }

private:
    int n_;
    std::vector<int> sums_;
};

} // namespace inarow
