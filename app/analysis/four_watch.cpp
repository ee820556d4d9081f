#include "app/analysis/four_watch.hpp"

namespace inarow {

FourWatch::FourWatch(const GameModel& model, QObject* parent) : QObject(parent), model_(model) {
    connect(&model, &GameModel::gameLoaded, this, &FourWatch::readBoard);
    connect(&model, &GameModel::positionChanged, this, &FourWatch::follow);
    readBoard();
}

std::vector<StandingThreat> FourWatch::nearest(Cell cell) const {
    constexpr int most = 100;
    const Position& position = model_.viewed();
    if (!fours_ || node_ != model_.viewedNode() || position.spec().win == WinCondition::Misere)
        return {};
    return fours_->nearest(position, cell, most);
}

void FourWatch::follow() {
    if (fours_ && !catchUp())
        readBoard();
    emit changed();
}

/// Goes by the moves between the two positions, unless they are too many.
bool FourWatch::catchUp() {
    constexpr int mostMoves = 16;
    NodeId one = std::exchange(node_, model_.viewedNode());
    NodeId other = node_;
    for (int moves = 0; one != other && moves < mostMoves; ++moves) {
        NodeId& later = one > other ? one : other;
        if (const Move move = model_.tree().ply(later).move; move.isStone())
            fours_->update(model_.viewed().board(), move.cell());
        later = model_.tree().parent(later);
    }
    return one == other;
}

void FourWatch::readBoard() {
    constexpr int readAtOnce = 64 * 64;
    const GameSpec& spec = model_.viewed().spec();
    const Board& board = model_.viewed().board();
    node_ = model_.viewedNode();
    job_.cancel();
    if (spec.width * spec.height <= readAtOnce || board.stones() == 0) {
        fours_ = std::make_shared<StandingFours>(spec, board);
        return;
    }
    fours_.reset();
    job_.start([this, spec, board](const auto& stop, const auto& post) {
        post([this, fours = std::make_shared<StandingFours>(spec, board, stop)] {
            fours_ = fours;
            follow();
        });
    });
}

} // namespace inarow
