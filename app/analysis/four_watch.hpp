#pragma once

#include "app/model/game_model.hpp"
#include "app/platform/background_job.hpp"
#include "engine/rules/standing_threats.hpp"

namespace inarow {

/// Knows the rows that are about to be completed, anywhere in the position on view. It follows
/// the view a move at a time, and after a long jump reads a large board again in the background.
class FourWatch : public QObject {
    Q_OBJECT

public:
    explicit FourWatch(const GameModel& model, QObject* parent = nullptr);

    /// The hundred nearest to the cell. There are none in misère, or while the board is being read.
    std::vector<StandingThreat> nearest(Cell cell) const;

signals:
    void changed();

private:
    void follow();
    bool catchUp();
    void readBoard();

    const GameModel& model_;
    /// As they stand at node_. Shared only to be handed over by the job.
    std::shared_ptr<StandingFours> fours_;
    NodeId node_ = NodeId::Root;
    BackgroundJob job_;
};

} // namespace inarow
