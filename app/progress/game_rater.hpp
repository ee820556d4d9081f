#pragma once

#include "app/model/game_controller.hpp"
#include "app/progress/progress.hpp"

namespace inarow {

/// Rates each game as it is played to its end here, and says how the open game stands with the
/// ratings.
class GameRater : public QObject {
    Q_OBJECT

public:
    GameRater(const GameController& controller, Progress& progress, QObject* parent = nullptr);

    /// What the game changed, or why it is not rated. Empty while there is nothing to tell.
    const QString& remark() const { return remark_; }

signals:
    void remarkChanged(const QString& remark);

private:
    /// Nothing unless the game is between two, and was begun at this computer.
    std::optional<GameResult> result() const;
    void rate();
    QString changesSince(const Family& before, const GameResult& result) const;
    QString whyNotRated() const;
    void refresh();

    const GameController& controller_;
    Progress& progress_;
    /// The game last rated here, and what that changed.
    std::string ratedGame_;
    QString changes_;
    QString remark_;
};

} // namespace inarow
