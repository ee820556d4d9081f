#include "app/analysis/transposition_watch.hpp"

namespace inarow {

TranspositionWatch::TranspositionWatch(GameController& controller, QObject* parent)
    : QObject(parent), controller_(controller) {
    // This is the first that anyone hears of another tree.
    connect(&controller.model(), &GameModel::lineChanged, this, [this](int kept) {
        if (kept > 0)
            return;
        job_.cancel();
        index_.reset();
        indexing_ = false;
    });
    connect(&controller, &GameController::changed, this, &TranspositionWatch::refresh);
    connect(&controller.model(), &GameModel::recordChanged, this, &TranspositionWatch::refresh);
    refresh();
}

void TranspositionWatch::refresh() {
    const GameModel& model = controller_.model();
    TransposedNotes notes;
    if (controller_.studying() && model.tree().size() > model.line().size()) {
        if (index_)
            notes = TransposedNotes::at(model.tree(), model.viewedNode(), model.viewed(), *index_);
        else if (!indexing_)
            makeIndex();
    }
    if (notes == notes_)
        return;
    notes_ = std::move(notes);
    emit changed();
}

void TranspositionWatch::makeIndex() {
    indexing_ = true;
    job_.start([this, record = controller_.model().record()](const std::stop_token& stop,
                                                             const BackgroundJob::Post& post) {
        post([this, index = std::make_shared<Transpositions>(record, stop)] {
            index_ = index;
            refresh();
        });
    });
}

} // namespace inarow
