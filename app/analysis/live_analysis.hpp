#pragma once

#include "app/model/game_controller.hpp"
#include "app/model/settings.hpp"
#include "app/platform/background_job.hpp"
#include "engine/review/analysis.hpp"

#include <QCache>

namespace inarow {

class ExternalEngine;

/// Analyses the position on view for as long as it is wanted and hints are allowed.
/// It goes on from what it, or the review, has already found there.
class LiveAnalysis : public QObject {
    Q_OBJECT

public:
    explicit LiveAnalysis(GameController& controller, QObject* parent = nullptr);

    /// The search's tables are kept only while it is wanted.
    void setWanted(bool wanted);
    void setLines(int lines);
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
    struct Finding {
        review::Analysis analysis;
        /// So many were asked for.
        int lines;
    };

    bool isDue() const;
    void follow();
    void forget();
    void restart();
    void analyse();
    void learn(review::Analysis found);
    void askEngine();

    GameController& controller_;
    BackgroundJob job_;
    /// Shared with the jobs, which may outlast it here.
    std::shared_ptr<ai::Solver> solver_;
    /// By node.
    QCache<int, Finding> findings_{2000};
    int lines_ = review::AnalysisOptions().lines;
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
