#include "app/analysis/live_analysis.hpp"

#include "app/engines/external_engine.hpp"
#include "engine/ai/computer.hpp"

namespace inarow {

LiveAnalysis::LiveAnalysis(GameController& controller, QObject* parent)
    : QObject(parent), controller_(controller) {
    connect(&controller.model(), &GameModel::gameLoaded, this, &LiveAnalysis::restart);
    connect(&controller.model(), &GameModel::positionChanged, this, &LiveAnalysis::follow);
    connect(&controller, &GameController::changed, this, &LiveAnalysis::follow);
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& reason) {
        fault_ = reason;
        running_ = false;
        emit changed();
    });
}

void LiveAnalysis::setWanted(bool wanted) {
    wanted_ = wanted;
    follow();
}

void LiveAnalysis::setEngine(const std::optional<EngineEntry>& entry) {
    delete std::exchange(engine_, entry ? new ExternalEngine(entry->program, {}, this) : nullptr);
    if (engine_ != nullptr) {
        connect(engine_, &ExternalEngine::moved, this, [this](Move move) {
            engineMove_ = move;
            emit changed();
        });
        connect(engine_, &ExternalEngine::failed, this, [this](const QString& fault) {
            engineFault_ = fault;
            emit changed();
        });
    }
    askEngine();
    emit changed();
}

bool LiveAnalysis::isDue() const {
    return wanted_ && controller_.hintsAllowed() && !controller_.model().viewed().outcome().over();
}

void LiveAnalysis::follow() {
    if (node_ != (isDue() ? controller_.model().viewedNode() : NodeId::None))
        restart();
}

void LiveAnalysis::restart() {
    job_.cancel();
    analysis_ = {};
    fault_.clear();
    running_ = isDue();
    node_ = running_ ? controller_.model().viewedNode() : NodeId::None;
    if (running_) {
        job_.start(
            [this, position = controller_.model().viewed()](const auto& stop, const auto& post) {
                const auto report = [&](const review::Analysis& found) {
                    post([this, found] {
                        analysis_ = found;
                        running_ = !found.finished;
                        emit changed();
                    });
                };
                ai::Solver solver(search::anyNodes);
                review::analyse(position, solver, {.threads = ai::spareThreads()}, report, stop);
            });
    }
    askEngine();
    emit changed();
}

void LiveAnalysis::askEngine() {
    engineMove_.reset();
    engineFault_.clear();
    if (engine_ == nullptr)
        return;
    if (isDue())
        engine_->requestMove(controller_.model().viewed(), {});
    else
        engine_->cancel();
}

} // namespace inarow
