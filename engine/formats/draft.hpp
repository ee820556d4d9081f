#pragma once

#include "reading.hpp"

#include <deque>
#include <map>

/// The readers' common ground. Reading has three steps: an index finds a file's games, a reader
/// turns one into a Draft, and the referee plays that. All three fail by throwing ReadError.
namespace inarow::formats {

/// The board of a file that names none.
inline constexpr PartialSpec::Size usualSize{15, 15};

/// A file, split into its games.
struct Contents {
    Format format = Format::InARow;
    /// UTF-8, except for RenLib.
    QByteArray bytes{};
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
    /// The tree is in depth-first order, and a ply has a colour only if the file gave it one.
    /// The head, if any, is where the main line ends. The record's own spec is not used.
    Record record{};
    /// Moves that cannot follow what came before for a reason that the rules cannot see.
    std::map<NodeId, QString> obstacles{};
    std::optional<StatedResult> result{};
    /// Whether the file holds every choice of a swap opening and states its head.
    bool complete = false;
    QStringList warnings{};

    NodeId add(NodeId parent, Move move, Colour colour = Colour::None) {
        return record.tree.append(parent, {.move = move, .colour = colour});
    }
};

/// Reports progress and notices a request to stop, during one part of a call.
class Pace {
public:
    explicit Pace(const ReadOptions& options, double from = 0, double to = 1)
        : options_(options), from_(from), to_(to) {}

    /// Cheap enough to call for every move.
    void reach(std::size_t done, std::size_t total) {
        if (calls_++ % 4096 == 0)
            report(done, total);
    }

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

/// "2024.01.31 12:00" as "2024-01-31". Other text stays as it is.
std::string tidyDate(std::string_view text);
/// The rule set that a file means by a name such as "Renju" or "Freestyle15_1".
std::optional<GameSpec> rulesCalled(std::string_view name);

inline NodeId headOf(const Record& record) {
    return record.head == NodeId::None ? record.tree.endOfLine() : record.head;
}

} // namespace inarow::formats
