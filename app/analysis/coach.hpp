#pragma once

#include "app/model/game_model.hpp"
#include "app/model/overlay.hpp"
#include "app/platform/background_job.hpp"

namespace inarow {

namespace review {
struct Hint;
}

/// Gives hints on the position on view. A hint comes in steps, to leave room for finding the move:
/// the area, then the reason, then the move.
class Coach : public QObject {
    Q_OBJECT

public:
    struct Step {
        QString text;
        Overlay overlay;
    };

    static std::vector<Step> stepsOf(const review::Hint& hint);

    Coach(const GameModel& model, Milliseconds thinking, QObject* parent = nullptr);

    /// Gives the next step, as soon as it is known. The game on view must not be over.
    void hint();
    /// Marks the fours and open threes in this area.
    Overlay threats(const QRect& cells) const;

signals:
    void hintGiven(const QString& text, const inarow::Overlay& overlay);

private:
    void forget();

    const GameModel& model_;
    Milliseconds thinking_;
    BackgroundJob job_;
    std::vector<Step> steps_;
    std::size_t next_ = 0;
    bool thinkingNow_ = false;
};

} // namespace inarow
