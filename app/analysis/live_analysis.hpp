#pragma once

#include "app/model/game_controller.hpp"
#include "app/model/settings.hpp"
#include "app/platform/background_job.hpp"
#include "engine/review/analysis.hpp"

#include <QCache>

namespace inarow {

class EngineAnalyst;

/// Analyses the position on view for as long as it is wanted and hints are allowed.
/// It goes on from what it, or the review, has already found there.
class LiveAnalysis : public QObject {
    Q_OBJECT

public:
    explicit LiveAnalysis(GameController& controller, QObject* parent = nullptr);
    ~LiveAnalysis() override;

    /// The search's tables, and an added engine's process, are kept only while it is wanted.
    void setWanted(bool wanted);
    void setLines(int lines);
    /// An added engine to analyse in the computer's place, or none. Where it cannot, the computer
    /// stands in.
    void setEngine(const std::optional<EngineEntry>& entry);

    bool running() const { return running_; }
    /// It is of the position on view, or empty.
    const review::Analysis& analysis() const { return analysis_; }
    /// Why the analysis has stopped short, if it has.
    const QString& fault() const { return fault_; }
    /// Why the added engine has stopped, or was not asked.
    const QString& engineFault() const { return engineFault_; }

signals:
    void changed();

private:
    struct Finding {
        review::Analysis analysis;
        /// So many were asked for.
        int lines;
    };

    /// An engine is asked again and again for ever longer, so that a hung one is found out.
    struct Round {
        std::chrono::milliseconds time{};
        /// Of the round before, or -1.
        int depth = -1;
        std::int64_t nodes = 0;
        /// Of all the rounds before.
        std::int64_t allNodes = 0;
    };

    bool isDue() const;
    void follow();
    void forget();
    void restart();
    void analyse();
    void learn(review::Analysis found);
    std::optional<review::Analysis> recall(bool byEngine) const;
    void analyseByEngine();
    void askEngine();
    void hearEngine(bool answered);
    void loseEngine(const QString& reason);

    GameController& controller_;
    BackgroundJob job_;
    /// Shared with the jobs, which may outlast it here.
    std::shared_ptr<ai::Solver> solver_;
    /// By node.
    QCache<int, Finding> findings_{2000};
    int lines_ = review::AnalysisOptions().lines;
    std::optional<EngineEntry> entry_;
    std::unique_ptr<EngineAnalyst> engine_;
    Round round_;
    review::Analysis analysis_;
    QString fault_;
    QString engineFault_;
    NodeId node_ = NodeId::None;
    bool wanted_ = false;
    bool running_ = false;
};

} // namespace inarow
