#pragma once

#include "app/platform/background_job.hpp"
#include "app/storage/game_source.hpp"

namespace inarow {

/// Reads games off the GUI thread. The open game gives way only to one that has been read.
class GameOpener : public QObject {
    Q_OBJECT

public:
    explicit GameOpener(Autosave& autosave, QObject* parent = nullptr);

    /// Takes the place of any reading still going on.
    void open(const GameSource& source);
    /// Puts a game on the board at once: the last one, or else an empty one of this spec, which
    /// also stands in while a large game is read.
    void reopenLast(const GameSpec& otherwise);
    void cancel();
    bool busy() const { return busy_; }

signals:
    void started(const QString& name);
    void progressed(int percent);
    /// The reading is over, whatever came of it.
    void ended();

    void opened(const inarow::GameSource& source, const QStringList& warnings,
                inarow::Origin origin, bool rulesGuessed);
    /// Nothing was opened. Open the source again with its pick set.
    void foundSeveral(const inarow::GameSource& source, const inarow::formats::GameFile& file);
    void failed(const inarow::GameSource& source, const inarow::formats::ReadError& error);

private:
    void receive(const GameSource& source, GameSource::Reading reading);

    Autosave& autosave_;
    BackgroundJob job_;
    bool busy_ = false;
    bool reopening_ = false;
};

} // namespace inarow
