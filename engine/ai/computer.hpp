#pragma once

#include "engine/ai/levels.hpp"
#include "engine/search/budget.hpp"
#include "engine/search/search_table.hpp"

#include <inarow/position.hpp>

namespace inarow::ai {

using Time = std::chrono::milliseconds;

struct SearchOptions {
    int level = maxLevel;
    /// The top level uses all of it. The others stop when their nodes are spent, if that is sooner.
    Time time{1000};
    /// The same seed and position give the same move, unless time cuts the search short.
    std::uint64_t seed = 0;
    search::Clock clock = search::steadyTime;
    /// What earlier searches found. Keeping it from move to move makes play stronger, and no longer
    /// repeatable from the seed alone.
    search::SearchTable* table = nullptr;
    /// Only the network's search uses more than one, and never more than there are cores. With
    /// more, a move is no longer repeatable.
    int threads = 1;
    /// A forced move is searched like any other, for its score. In a game it gets only a glance.
    bool scoresForcedMove = false;
};

int cores();
/// All cores but one, which is left to the rest of the program.
int spareThreads();

struct SearchResult {
    /// A stone, a pass, or a choice in a swap opening.
    Move move;
    /// For the seat on move. See search::isWin() and search::isLoss(); only solve() proves them.
    search::Score score = 0;
    int depth = 0;
    std::int64_t nodes = 0;
    /// The play it expects, starting with the move. With two stones a turn, the second comes next.
    std::vector<Move> line{};
};

/// Makes the tables that the rules need, which otherwise costs the first move some milliseconds.
void prepareFor(const GameSpec& spec);

/// A legal move for the seat on move. The game must not be over. After a stop request it returns
/// its best so far. Any number of calls may run at once, each on its own thread.
SearchResult chooseMove(const Position& position, const SearchOptions& options,
                        std::stop_token stop = {});

/// Whether the seat, on move or not, would agree to a draw. It thinks as chooseMove() does.
bool acceptsDraw(const Position& position, Seat seat, const SearchOptions& options,
                 std::stop_token stop = {});

/// How long to think about the next move, with so much left on a clock for the whole game.
Time timeForMove(const Position& position, Time remaining, Time increment = {});

/// The next move's part of the time that is left for a turn.
Time shareOfTurn(const Position& position, Time time);

/// How long to think about the next move, with so much left on a clock for this turn alone.
Time timeWithinTurn(const Position& position, Time remaining);

} // namespace inarow::ai
