#pragma once

#include <vector>

namespace inarow {

class LineCounters;

/// Referees n in a row on an n×n board for two players, in O(1) time a move and O(n) memory.
///
/// It keeps no grid, so it cannot see a cell played twice: the caller must play each cell at most
/// once. For a game that checks every move, use Position.
class TicTacToe {
public:
    /// Throws std::invalid_argument if n is less than 1.
    explicit TicTacToe(int n);
    TicTacToe(const TicTacToe& other);
    TicTacToe(TicTacToe&& other) noexcept;
    TicTacToe& operator=(const TicTacToe& other);
    TicTacToe& operator=(TicTacToe&& other) noexcept;
    ~TicTacToe();

    /// Returns the player if this move wins, and 0 otherwise.
    /// Throws std::out_of_range, and changes nothing, unless row and col are 0 to n - 1 and
    /// player is 1 or 2.
    int move(int row, int col, int player);

private:
    int n_;
    std::vector<LineCounters> counters_;
};

} // namespace inarow
