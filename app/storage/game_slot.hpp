#pragma once

#include "app/storage/game_library.hpp"

#include <inarow/record.hpp>

#include <QLockFile>

namespace inarow {

/// A game's file in the library, as it was when the game was read from it.
struct Original {
    QString path{};
    std::size_t fingerprint = 0;

    static Original of(const QString& path, const QByteArray& bytes) {
        return {path, qHash(bytes)};
    }
};

/// The file that one window saves one game to. Merely opening a game claims nothing. The first
/// save takes the original's file if no other window holds it or has changed it since; otherwise
/// the game goes its own way, in a new file. It does so too if another program changes the file
/// later.
class GameSlot {
public:
    GameSlot(GameLibrary library, Original original)
        : library_(std::move(library)), original_(std::move(original)), path_(original_.path) {}

    /// Empty for a new game until it is first saved.
    const QString& path() const { return path_; }
    [[nodiscard]] DiskError save(const Record& record);
    /// Lets go of the file. A later save claims it again, as it would an original.
    void release();

private:
    /// A size and a time of change.
    using Stamp = std::pair<qint64, QDateTime>;

    Stamp stamp() const;
    DiskError claim();
    QLockFile::LockError lock(const QString& path);
    bool originalIsIntact() const;

    GameLibrary library_;
    Original original_;
    QString path_;
    std::optional<QLockFile> lock_;
    /// The file as the last save left it.
    Stamp written_;
};

} // namespace inarow
