#pragma once

#include "app/model/game_model.hpp"
#include "app/model/overlay.hpp"
#include "app/platform/background_job.hpp"

namespace inarow {

/// Finds the stones that leave the position on view most even, as a swap opening calls for.
class EvenMoveFinder : public QObject {
    Q_OBJECT

public:
    EvenMoveFinder(const GameModel& model, Milliseconds thinking, QObject* parent = nullptr);

    bool canFind() const;
    void find();

signals:
    void told(const QString& text, const inarow::Overlay& overlay);

private:
    const GameModel& model_;
    Milliseconds thinking_;
    BackgroundJob job_;
};

} // namespace inarow
