#pragma once

#include "app/analysis/drill.hpp"
#include "app/platform/background_job.hpp"
#include "ui/board/board_widget.hpp"
#include "ui/widgets/banner.hpp"

namespace inarow {

class CommentBox;

/// A drill on a board of its own, in place of the game.
class DrillArea : public QWidget {
    Q_OBJECT

public:
    /// It is called on another thread, so it must own all that it touches.
    using Prepare = std::function<Drill(const std::stop_token&)>;

    /// The position is shown until the drill is ready.
    DrillArea(Position position, Colour colour, Prepare prepare, const Settings& settings,
              QWidget* parent = nullptr);

signals:
    void streaksChanged(const inarow::Drill::Streaks& streaks);
    void finished();

private:
    void nextLine();
    void attempt(Move move);
    void showAnswer();
    void showPosition();
    /// The remark takes the place of the usual detail.
    void showBanner(const QString& remark = {}, bool warning = false);
    QString question() const;
    Banner::Content compose() const;

    Position waiting_;
    Colour colour_;
    std::shared_ptr<Drill> drill_;
    Banner* banner_;
    BoardWidget* board_;
    QWidget* card_;
    CommentBox* comment_;
    QAction* answer_;
    QAction* next_;
    QAction* close_;
    BackgroundJob job_;
};

} // namespace inarow
