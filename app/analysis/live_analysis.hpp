#pragma once

#include "app/model/game_controller.hpp"
#include "app/model/settings.hpp"
#include "app/platform/background_job.hpp"
#include "engine/review/analysis.hpp"

namespace inarow {

class ExternalEngine;

/// Analyses the position on view for as long as it is wanted and hints are allowed.
class LiveAnalysis : public QObject {
    Q_OBJECT

public:
    explicit LiveAnalysis(GameController& controller, QObject* parent = nullptr);

    void setWanted(bool wanted);
    /// An added engine to ask as well, or none.
    void setEngine(const std::optional<EngineEntry>& entry);

    bool running() const { return running_; }
    /// It is of the position on view, or empty.
    const review::Analysis& analysis() const { return analysis_; }
    /// Why the analysis has stopped short, if it has.
    const QString& fault() const { return fault_; }
    const std::optional<Move>& engineMove() const { return engineMove_; }
    /// Why the engine gave no move.
    const QString& engineFault() const { return engineFault_; }

signals:
    void changed();

private:
    bool isDue() const;
    void follow();
    void restart();
    void askEngine();

    GameController& controller_;
    BackgroundJob job_;
    ExternalEngine* engine_ = nullptr;
    review::Analysis analysis_;
    QString fault_;
    std::optional<Move> engineMove_;
    QString engineFault_;
    NodeId node_ = NodeId::None;
    bool wanted_ = false;
    bool running_ = false;
};

} // namespace inarow
