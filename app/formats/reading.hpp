#pragma once

#include "app/formats/format.hpp"
#include "app/formats/partial_spec.hpp"

#include <inarow/record.hpp>

#include <QStringList>

#include <functional>
#include <stop_token>
#include <variant>

class QIODevice;

/// Everything here may be called from any thread, and throws nothing on bad input.
namespace inarow::formats {

inline constexpr qint64 maxFileBytes = qint64{256} << 20;
inline constexpr qint64 maxFileMoves = 5'000'000;

struct ReadError {
    enum class Kind : std::uint8_t {
        Unavailable, ///< The file is missing, or the system will not read it.
        Damaged,     ///< It holds no game that can be played.
        NewerVersion,
        TooLarge,
        Cancelled,
    };

    Kind kind = Kind::Damaged;
    /// One line of plain text, without the file's name.
    QString message{};
};

template <typename T>
using Result = std::variant<T, ReadError>;

struct ReadOptions {
    /// Supplies what the file does not state.
    PartialSpec stated{};
    std::stop_token stop{};
    /// Called now and then on the reading thread, with the share of this call that is done, 0 to 1.
    std::function<void(double)> progress{};
};

struct LoadedGame {
    /// Game accepts it. Its head is where the file's main line ends, or where play stood.
    Record record{};
    /// Lines of plain text: what was left out, and what had to be guessed.
    QStringList warnings{};
    /// The stones and passes that were left out as impossible.
    int skipped = 0;
    /// It is five in a row for two, and nothing said by which rules.
    bool rulesGuessed = false;
    /// The main line stops before an impossible move.
    bool cutShort = false;
};

struct FileIndex;

/// A file of one game or more, in any format. Opening it only finds the games; each is built when
/// it is asked for, so a huge collection costs little more than its text. Copies are cheap.
class GameFile {
public:
    static Result<GameFile> fromBytes(const QByteArray& bytes, const ReadOptions& options = {});
    /// Reads an open device to its end, or until it proves too large.
    static Result<GameFile> fromDevice(QIODevice& device, const ReadOptions& options = {});
    static Result<GameFile> fromPath(const QString& path, const ReadOptions& options = {});

    Format format() const;
    /// At least 1.
    int count() const;
    /// The index runs from 0 to count() - 1.
    Result<LoadedGame> game(int index, const ReadOptions& options = {}) const;
    /// The whole file, in UTF-8 if it is text.
    QByteArray text() const;
    /// The file's bytes with others in place of one game, unless that would change another game.
    std::optional<QByteArray> spliced(int index, const QByteArray& game) const;

private:
    static Result<GameFile> open(const QByteArray& bytes, const QString& path,
                                 const ReadOptions& options);

    explicit GameFile(std::shared_ptr<const FileIndex> contents) : contents_(std::move(contents)) {}

    std::shared_ptr<const FileIndex> contents_;
};

/// The first game, for callers that expect one.
Result<LoadedGame> read(const QByteArray& bytes, const ReadOptions& options = {});
Result<LoadedGame> readFile(const QString& path, const ReadOptions& options = {});

/// Reads a list that a person typed, in any form that a file may have, as strictly as clicks on the
/// board: the first fault is an error, such as "move 3: h8 is already taken". Where nothing tells
/// the game, it is tic-tac-toe.
Result<LoadedGame> playTypedMoves(const PartialSpec& stated, const QString& text);

/// What a list of games shows of each, as it stood at its head.
struct GameSummary {
    GameSpec spec{};
    /// By seat.
    std::array<Participant, maxPlayers> participants{};
    std::string date{};
    int moves = 0;
    Ending ending = Ending::None;
    std::optional<Seat> winner{};
    std::string title{};
    std::string event{};
    std::string round{};
};

/// Reads only the start of an .inarow file, so it costs the same for a game of any length.
Result<GameSummary> readSummary(const QString& path);

} // namespace inarow::formats
