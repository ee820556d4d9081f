#pragma once

#include "engine/search/search_state.hpp"
#include "engine/variants/vcdt.hpp"

namespace inarow::ai {

/// Connect6 for a search. An action is one stone. Each empty point keeps its shapes, which give the
/// position its value and the point its rank.
class SixState {
public:
    explicit SixState(const CroppedPosition& crop, const SixScores& scores = SixScores::standard());
    SixState(const SixState&) = delete;
    SixState& operator=(const SixState&) = delete;

    std::uint64_t hash() const { return board_.hash(); }
    int side() const { return board_.us(); }
    bool isOver() const { return board_.hasRow() || board_.emptyCells() == 0; }
    int pliesLeft() const { return board_.emptyCells(); }
    bool beginsTurn() const { return board_.stonesLeft() == 2; }
    search::Bounds bounds() const;
    search::Tension tension() const;
    search::Score evaluate() const;
    /// The plies of a VCDT that so many nodes find, or 0.
    int quickWin(search::Budget& budget, int nodes = 1000);
    /// For the root of a search: the stones worth a line of their own.
    void generateMoves(search::ScoredMoves& moves);
    /// Against threats, stones that begin to stop them. Otherwise the likeliest, which score within
    /// the margin of the best.
    void generateStones(int margin, search::ScoredMoves& moves) const;
    /// If the opponent threatens a VCDT that so many nodes find, gives the stones that may stop it.
    bool generateDefences(int nodes, search::ScoredMoves& moves, search::Budget& budget);
    void play(search::Action action);
    void undo();

    /// These use the crop's cells.
    search::Action actionOf(Cell cell) const { return board_.grid().pointOf(cell); }
    Move moveOf(search::Action action) const { return Move::stone(board_.grid().cellOf(action)); }
    /// What a stone does for the mover's own rows, with no thought of the other's.
    int ambition(search::Action action) const {
        return scores_.policy(1, shapes_[action][side()], 0);
    }
    /// The log of the odds that a stone is the best, on SixWeights::policyScale.
    int policy(int point) const {
        return scores_.policy(board_.stonesLeft(), shapes_[point][side()],
                              shapes_[point][side() ^ 1]);
    }

    /// Stones placed on it directly must be taken back before the state is used again.
    SixBoard& board() { return board_; }
    Vcdt& vcdt() { return vcdt_; }
    /// Calls visit(point, shapes by side) for the empty points that may share a window with a
    /// stone.
    template <typename Visit>
    void forEachNearPoint(Visit visit) const {
        for (const int point : near_) {
            if (shapes_[point] != Shapes{})
                visit(point, shapes_[point]);
        }
    }

private:
    /// By side. A point that is not empty has dead shapes.
    using Shapes = std::array<SixShapes, 2>;
    /// By side, as the one on move and as the other.
    using Values = std::array<std::array<int, 2>, 2>;

    struct Change {
        int point;
        Shapes before;
    };
    /// What undo() returns to.
    struct Mark {
        std::size_t changes;
        std::size_t near;
        Values values;
    };

    Shapes withLine(Shapes shapes, int point, int direction) const;
    void setShapes(int point, Shapes shapes);
    void keepBlocks(const SixThreats& threats, search::ScoredMoves& moves) const;

    const SixScores& scores_;
    SixBoard board_;
    Vcdt vcdt_{board_};
    SixZone zone_;
    std::vector<Shapes> shapes_;
    Values values_{};
    std::vector<int> near_;
    std::vector<std::uint8_t> isNear_;
    std::vector<Change> changes_;
    std::vector<Mark> marks_;
};

} // namespace inarow::ai
