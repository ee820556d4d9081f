#pragma once

#include "app/formats/reading.hpp"
#include "app/storage/autosave.hpp"

#include <QCoreApplication>

namespace inarow {

/// A game that is ready for the board.
struct OpenedGame {
    Game game;
    Origin origin = Origin::Nowhere;
    Original original{};
    QStringList warnings{};
    NodeId view = NodeId::None;
    bool rulesGuessed = false;
};

/// Somewhere to read a game from.
struct GameSource {
    Q_DECLARE_TR_FUNCTIONS(GameSource)

public:
    enum class Kind : std::uint8_t { File, Text, StandardInput };

    Kind kind = Kind::File;
    QString path{};
    QByteArray text{};
    /// Supplies what the source does not state.
    PartialSpec stated{};
    /// Supplies it too, but only to a bare list of moves that fit it.
    std::optional<GameSpec> likely{};
    /// The rules and the board that the person chose for a file. They take the place of `stated`.
    std::optional<GameSpec> readAs{};
    /// Whether that choice is from an earlier time.
    bool recalled = false;
    /// The place to put on view, as in a ResumePoint.
    std::optional<int> view{};

    /// A source with several games is read again with one of them picked.
    struct Pick {
        formats::GameFile file;
        int index;
    };
    std::optional<Pick> pick{};

    /// What to call it in a message.
    QString name() const;

    /// The game, or the games to pick from, or why there is none.
    using Outcome = std::variant<OpenedGame, formats::GameFile, formats::ReadError>;
    struct Reading {
        Outcome outcome;
        /// Where a damaged file of the library's own should go. The outcome tells of it.
        QString aside{};
    };
    /// May be called from any thread. It changes no file, so it can be abandoned at any point.
    Reading read(const GameLibrary& library, const std::stop_token& stop = {},
                 const std::function<void(double)>& progress = {}) const;
    /// One game of the source's file, with the rules that read() would give it.
    formats::Result<formats::LoadedGame> build(const formats::GameFile& file, int number,
                                               formats::ReadOptions options) const;

private:
    PartialSpec supplied() const;
    Origin originIn(const GameLibrary& library) const;
    formats::Result<formats::GameFile> index(Origin origin, Original& original,
                                             const formats::ReadOptions& options) const;
    QString placeAside() const;
    static QString keptAs(const QString& aside);
};

} // namespace inarow
