#pragma once

#include "app/formats/writing.hpp"
#include "ui/files/collection.hpp"
#include "ui/files/exporter.hpp"

namespace inarow {

/// Save as. It asks before it replaces anything, and before it leaves anything out.
class GameSaver : public Exporter {
    Q_OBJECT

public:
    GameSaver(MainWindow& window, Autosave& autosave, Collection& collection, Settings& settings,
              Notices& notices);

    QAction* const saveAs;

    /// Asks where to save the game, and goes on with `then` only if it was saved.
    void save(const Autosave::Snapshot& game, const Continuation& then);

private:
    struct Request {
        Autosave::Snapshot game;
        Continuation then{};
        /// The collection that the game was picked from.
        std::optional<GameSource> source{};
        QString path{};
        formats::Format format = formats::Format::InARow;
        /// The game of the file to replace, from 0. With none it is the whole file.
        std::optional<int> place{};
    };

    void askForPath(const Request& request);
    void askAboutGames(const Request& request, int count);
    void warnOfLosses(const Request& request, const formats::Losses& losses);
    Continuation proceed(const Request& request);

    /// The steps of a task, in order. Each goes on to the next unless it has a question, so
    /// that quitting cannot come between them.
    Continuation inspect(const Request& request);
    Continuation checkLosses(const Request& request);
    Continuation write(const Request& request, bool whole);

    void noteRewritten(const QString& path, const formats::GameFile& file);

    Collection& collection_;
};

} // namespace inarow
