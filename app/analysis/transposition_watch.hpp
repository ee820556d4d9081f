#pragma once

#include "app/analysis/transpositions.hpp"
#include "app/model/game_controller.hpp"
#include "app/platform/background_job.hpp"

namespace inarow {

/// Follows what the rest of the tree says of the position on view, while the board is in study.
/// The tree is indexed in the background, once it forks.
class TranspositionWatch : public QObject {
    Q_OBJECT

public:
    explicit TranspositionWatch(GameController& controller, QObject* parent = nullptr);

    const TransposedNotes& notes() const { return notes_; }

signals:
    void changed();

private:
    void refresh();
    void makeIndex();

    GameController& controller_;
    std::shared_ptr<Transpositions> index_;
    bool indexing_ = false;
    TransposedNotes notes_;
    BackgroundJob job_;
};

} // namespace inarow
