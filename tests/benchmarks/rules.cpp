#include "engine/rules/win_strategy.hpp"
#include "tests/benchmarks/harness.hpp"

#include <inarow/position.hpp>
#include <inarow/row_prospects.hpp>

#include <random>
#include <stdexcept>

using namespace inarow;
using namespace inarow::bench;

namespace {

constexpr GameSpec gomoku{15, 15, 5};
constexpr GameSpec huge{1000, 1000, 5};

using Moves = std::vector<Move>;

/// Games of 150 stones that nobody wins, too many for the branch predictor to learn.
std::vector<Moves> randomGames() {
    std::mt19937 random(1);
    const auto coordinate = [&] { return static_cast<int>(random() % gomoku.width); };
    std::vector<Moves> games(200);
    for (Moves& moves : games) {
        Position position(gomoku);
        while (moves.size() < 150) {
            const Move move = Move::stone({coordinate(), coordinate()});
            if (position.play(move) != Refusal::None)
                continue;
            if (position.outcome().over())
                position.undo();
            else
                moves.push_back(move);
        }
    }
    return games;
}

/// Position's move with no rule parts: checks, board, strategy, history and rotation.
class PlainPosition {
public:
    explicit PlainPosition(const GameSpec& spec)
        : players_(spec.players), board_(spec.width, spec.height),
          strategy_(makeWinStrategy(spec)) {}

    // Position::play is compiled apart from its callers, so this must not be inlined either.
    [[gnu::noinline]] Refusal play(Move move) {
        if (outcome_.over())
            return Refusal::GameOver;
        const Cell cell = move.cell();
        if (!board_.contains(cell))
            return Refusal::OffBoard;
        if (board_.at(cell) != Colour::None)
            return Refusal::Taken;
        history_.push_back({move, toMove_});
        board_.place(cell, toMove_);
        if (const std::optional<Row> row = strategy_->place(board_, cell, toMove_))
            outcome_ = {Ending::Row, toMove_, row};
        else if (board_.full())
            outcome_.ending = Ending::FullBoard;
        else
            toMove_ = colourAt(indexOf(toMove_) + 1 == players_ ? 0 : indexOf(toMove_) + 1);
        return Refusal::None;
    }

    bool undo() {
        if (history_.empty())
            return false;
        toMove_ = history_.back().colour;
        strategy_->undo(history_.back().move.cell(), toMove_);
        board_.remove(history_.back().move.cell());
        history_.pop_back();
        outcome_ = {};
        return true;
    }

private:
    struct Step {
        Move move;
        Colour colour;
    };

    int players_;
    Board board_;
    std::unique_ptr<WinStrategy> strategy_;
    Colour toMove_ = Colour::Black;
    Outcome outcome_;
    std::vector<Step> history_;
};

/// Times the moves, and whatever follows each, but not taking them back.
template <typename AnyPosition, typename AfterMove>
Measurement playing(AnyPosition& position, const std::vector<Moves>& games, AfterMove afterMove) {
    return [&position, &games, afterMove] {
        double seconds = 0;
        for (const Moves& moves : games) {
            seconds += secondsFor([&] {
                for (const Move move : moves) {
                    if (position.play(move) != Refusal::None)
                        throw std::logic_error("a move was refused");
                    afterMove();
                }
            });
            while (position.undo()) {
            }
        }
        return seconds;
    };
}

void compareMoves(const std::vector<Moves>& games) {
    Position small(gomoku);
    Position large(huge);
    PlainPosition plain(gomoku);
    const auto nothing = [] {};
    report("A move with its win check, N=1000 beside N=15",
           sampleRatio(playing(large, games, nothing), playing(small, games, nothing), 301),
           atMost(1.2));
    report("A freestyle move, beside one with no rule parts",
           sampleRatio(playing(small, games, nothing), playing(plain, games, nothing), 301),
           atMost(1.05));

    RowProspects prospects;
    const auto asking = [&](Position& position) {
        return playing(position, games, [&] { keep(prospects.anyoneCanMakeARow(position)); });
    };
    report("A move and asking whether a row is still possible, N=1000 beside N=15",
           sampleRatio(asking(large), asking(small)), atMost(1.2));
}

/// The array has an empty border, so the loop checks no bounds.
[[gnu::noinline]] bool bareLoop(const Colour* stone, std::ptrdiff_t pitch, int k) {
    for (const std::ptrdiff_t stride : {std::ptrdiff_t{1}, pitch, pitch + 1, pitch - 1}) {
        int length = 1;
        for (const Colour* next = stone + stride; *next == *stone; next += stride)
            ++length;
        for (const Colour* next = stone - stride; *next == *stone; next -= stride)
            ++length;
        if (length >= k)
            return true;
    }
    return false;
}

template <typename Check>
Work checkingEveryStone(const std::vector<Moves>& games, Check check) {
    return [&games, check] {
        for (const Moves& moves : games) {
            Board board(gomoku.width, gomoku.height);
            for (const Move move : moves) {
                const Colour colour = colourAt(board.stones() % 2);
                board.place(move.cell(), colour);
                keep(check(board, move.cell(), colour));
            }
        }
    };
}

void compareWinChecks(const std::vector<Moves>& games) {
    const std::unique_ptr<WinStrategy> strategy = makeWinStrategy(gomoku);
    const auto engine = [&](const Board& board, Cell cell, Colour colour) {
        return strategy->place(board, cell, colour).has_value();
    };
    const auto bare = [](const Board& board, Cell cell, Colour /*colour*/) {
        return bareLoop(&board.at(cell), board.stride({0, 1}), gomoku.k);
    };
    report("The win check, beside a bare four-direction loop",
           timeRatio(checkingEveryStone(games, engine), checkingEveryStone(games, bare), 301),
           atMost(1.25));
}

/// Eight players can never get 1000 in a row once two of them have a stone on every long line.
void compareDeadEnds() {
    Setup setup;
    for (int i = 0; i < maxSide; ++i) {
        setup.stones.push_back({{i, i}, colourAt(i % 2)});
        setup.stones.push_back({{i, maxSide - 1 - i}, colourAt(2 + i % 2)});
    }
    Position position({maxSide, maxSide, maxSide, maxPlayers}, setup);
    RowProspects remembering;
    Cell next{1, 0};
    const auto moveAndAsk = [&](RowProspects& prospects) {
        if (position.play(Move::stone(next)) != Refusal::None ||
            prospects.anyoneCanMakeARow(position))
            throw std::logic_error("the position is no dead end");
        ++next.column;
    };
    const auto afresh = [&] {
        RowProspects fresh;
        moveAndAsk(fresh);
    };
    report("The same on N=1000 once no row is possible, beside searching the board again",
           timeRatio([&] { moveAndAsk(remembering); }, afresh, 21), atMost(0.05));
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): a broken benchmark should stop loudly.
    const std::vector<Moves> games = randomGames();
    compareWinChecks(games);
    compareMoves(games);
    compareDeadEnds();
    return exitStatus();
}
