#pragma once

#include "app/formats/reading.hpp"

#include <deque>
#include <map>

/// The readers' common ground. Reading has three steps: an index finds a file's games, a reader
/// turns one into a Draft, and a replay judges that. All three fail by throwing ReadError.
namespace inarow::formats {

/// The board of a file that names none.
inline constexpr PartialSpec::Size usualSize{15, 15};

/// A file, split into its games.
struct FileIndex {
    Format format = Format::InARow;
    /// UTF-8, except for the binary formats.
    QByteArray bytes{};
    /// The bytes as they came, if they were in a legacy character set.
    QByteArray undecoded{};
    /// Empty unless it is a file.
    QString path{};
    std::deque<std::string_view> games{};
    QStringList warnings{};
    /// For move lists, which state no size: the greatest column and row of any point.
    Cell reach{};
    bool usesColumnI = false;

    std::string_view text() const {
        return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
    }
};

/// The result that a file states.
struct StatedResult {
    /// AgreeDraw, or the loser's departure.
    Move::Kind how = Move::Kind::AgreeDraw;
    /// The first or second seat, as 1 or 2. With 0, a departure is that of the seat on move.
    int winner = 0;
    /// Whether the file is surer of the winner's name than of which colour had that name.
    bool namesFollowWinner = false;
};

/// A game as its file tells it, before any move is judged.
struct Draft {
    PartialSpec spec{};
    /// Rule sets that the file suggests and does not state, the likeliest first.
    std::vector<std::string_view> implied{};
    /// Whether those rest on more than the format, so that taking one deserves a warning.
    bool doubtful = false;
    /// The tree is in depth-first order, and a ply has a colour only if the file gave it one.
    /// The head, if any, is where the main line ends. The record's own spec is not used.
    Record record{};
    /// Moves that cannot follow what came before for a reason that the rules cannot see.
    std::map<NodeId, QString> obstacles{};
    std::optional<StatedResult> result{};
    /// Whether the file holds every choice of a swap opening and states its head.
    bool complete = false;
    /// Whether the names and the result go by the final colours, and not by the seats.
    bool byColour = false;
    /// Whether it was typed as play, so that the first fault is an error and a foul is one.
    bool typed = false;
    /// The stones and passes that the reader left out, since they follow an impossible one.
    int skipped = 0;
    QStringList warnings{};

    NodeId add(NodeId parent, Move move, Colour colour = Colour::None) {
        return record.tree.append(parent, {.move = move, .colour = colour});
    }
    /// Adds a move that cannot be played, for this reason.
    NodeId addObstacle(NodeId parent, const QString& why);
};

/// Reports progress and notices a request to stop, during one part of a call.
class Progress {
public:
    explicit Progress(const ReadOptions& options, double from = 0, double to = 1)
        : options_(options), from_(from), to_(to) {}

    /// Cheap enough to call for every move.
    void reach(std::size_t done, std::size_t total) {
        if (calls_++ % 4096 == 0)
            report(done, total);
    }

    /// For a step aside, which can be stopped but leaves the progress where it is.
    Progress silent() const { return Progress(options_, reported_, reported_); }

private:
    void report(std::size_t done, std::size_t total);

    const ReadOptions& options_;
    double from_;
    double to_;
    double reported_ = 0;
    unsigned calls_ = 0;
};

[[noreturn]] void failAsDamaged(const QString& message);
/// Throws past maxFileMoves.
void checkMoveCount(qint64 moves);

/// The warning for rules that had to be told from the moves.
QString notFreestyle(std::string_view rules);
/// "2024.01.31 12:00" as "2024-01-31". Other text stays as it is.
std::string tidyDate(std::string_view text);
/// The rule set that a file means by a name such as "Renju" or "Freestyle15_1".
std::optional<GameSpec> rulesCalled(std::string_view name);

inline NodeId headOf(const Record& record) {
    return record.head == NodeId::None ? record.tree.endOfLine() : record.head;
}

} // namespace inarow::formats
