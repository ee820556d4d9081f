#pragma once

#include "app/formats/reading.hpp"

namespace inarow::database {

/// A game or a file that was left out, or that went in only in part.
struct Problem {
    QString path{};
    /// From 1, or 0 for the file as a whole.
    int game = 0;
    /// Its players and its id, as far as they are known.
    QString name{};
    QString reason{};
    bool leftOut = true;

    /// All of it, in one line.
    QString text() const;
};

struct ImportReport {
    static constexpr std::size_t mostProblems = 100'000;

    int added = 0;
    /// Games that the database had already.
    int duplicates = 0;
    /// Games, and whole files, that could not be read.
    int leftOut = 0;
    /// Files in a folder whose names are not those of game files.
    int otherFiles = 0;
    /// The games in the database now.
    int total = 0;
    std::vector<Problem> problems{};
    bool cancelled = false;
    /// Why the database could not be used, which ended the import.
    QString error{};
};

/// Adds the games of files and folders to the database at a path. It may be called on any thread,
/// and by several programs at once. However it ends, each game is there whole or not at all.
ImportReport importGames(const QString& database, const QStringList& paths,
                         const formats::ReadOptions& options = {});

} // namespace inarow::database
