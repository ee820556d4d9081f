#pragma once

#include "app/platform/background_job.hpp"
#include "engine/record/transformation.hpp"
#include "ui/widgets/main_window.hpp"

#include <deque>

namespace inarow {

/// Rotates, mirrors and shifts the open game, in the background since it may be a large library.
class TransformActions : public QObject {
    Q_OBJECT

public:
    TransformActions(MainWindow& window, GameController& controller);

private:
    void request(const Transformation& how);
    void startNext();
    void apply(Game& game, const std::vector<NodeId>& places);
    void refuse(const QString& why);

    MainWindow& window_;
    GameController& controller_;
    /// The first is being worked out.
    std::deque<Transformation> wanted_;
    bool applying_ = false;
    BackgroundJob job_;
};

} // namespace inarow
