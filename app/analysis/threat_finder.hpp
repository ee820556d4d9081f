#pragma once

#include "app/model/game_controller.hpp"
#include "app/model/overlay.hpp"
#include "app/model/settings.hpp"
#include "app/platform/background_job.hpp"
#include "engine/ai/threat_study.hpp"

namespace inarow {

/// Answers a question about the forced wins of the position on view, in words and as a drawing.
/// The answer is withdrawn when the view moves, or hints are no longer allowed.
class ThreatFinder : public QObject {
    Q_OBJECT

public:
    enum class Question : std::uint8_t { Vcf, Vct, Threat, Defences };

    /// A question may take so many nodes.
    ThreatFinder(GameController& controller, const Settings& settings, std::int64_t nodes,
                 QObject* parent = nullptr);

    bool canAsk() const;
    void ask(Question question);
    void withdraw();

    bool searching() const { return searching_; }
    /// It is empty while there is no question.
    const QString& text() const { return text_; }
    const Overlay& drawing() const { return drawing_; }

signals:
    void changed();

private:
    QString nameOf(Colour colour) const;
    void show(const QString& text, Overlay drawing = {});
    void showWin(const ai::ForcedWin& win, ai::Attack asked);
    void showThreat(const ai::ForcedWin& threat);
    void showDefences(const ai::Defences& defences);

    GameController& controller_;
    const GameModel& model_;
    const Settings& settings_;
    std::int64_t nodes_;
    BackgroundJob job_;
    QString text_;
    Overlay drawing_;
    bool searching_ = false;
};

} // namespace inarow
