#include <inarow/tic_tac_toe.hpp>

#include "engine/rules/line_counters.hpp"

#include <stdexcept>

namespace inarow {

TicTacToe::TicTacToe(int n) : n_(n) {
    if (n < 1)
        throw std::invalid_argument("n must be at least 1, not " + std::to_string(n));
    counters_.assign(2, LineCounters(n));
}

TicTacToe::TicTacToe(const TicTacToe& other) = default;
TicTacToe::TicTacToe(TicTacToe&& other) noexcept = default;
TicTacToe& TicTacToe::operator=(const TicTacToe& other) = default;
TicTacToe& TicTacToe::operator=(TicTacToe&& other) noexcept = default;
TicTacToe::~TicTacToe() = default;

int TicTacToe::move(int row, int col, int player) {
    if (row < 0 || row >= n_ || col < 0 || col >= n_)
        throw std::out_of_range("row and col must be 0 to " + std::to_string(n_ - 1));
    if (player != 1 && player != 2)
        throw std::out_of_range("player must be 1 or 2, not " + std::to_string(player));
    return counters_[player - 1].add({col, row}, 1) ? player : 0;
}

} // namespace inarow
