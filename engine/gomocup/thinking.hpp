#pragma once

#include <inarow/move.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace inarow::gomocup {

/// What an engine says of one line of play, for the side to move. Any part may be missing.
struct Score {
    int depth = 0;
    /// On the engine's own scale.
    std::optional<int> eval{};
    /// From 0 to 1.
    std::optional<double> winRate{};
    /// 1 for a forced win, and -1 for a forced loss.
    int mate = 0;
    /// Until that end, or 0 if they are not given.
    int plies = 0;

    bool givesChances() const { return winRate || mate != 0; }
};

struct ScoredLine {
    /// There is at least one. Nothing has checked that they are legal.
    std::vector<Move> moves;
    Score score{};
};

/// What an engine has said of a position.
struct Thinking {
    /// The best first, and no two with the same first move.
    std::vector<ScoredLine> lines{};
    std::int64_t nodes = 0;
};

/// Gathers an engine's running commentary: the INFO blocks of the Yixin extension, or failing
/// those, such MESSAGE lines as give a depth, a score or a line. It ignores all else.
class ThinkingReader {
public:
    /// Starts on another search.
    void begin(int boardHeight);
    /// These take a line without its first word, and return whether it told anything.
    bool readInfo(std::string_view text);
    bool readMessage(std::string_view text);
    /// The move that ended the search.
    void readAnswer(Move move);

    Thinking thinking() const;

private:
    /// How an engine's labels, such as H7, stand to its x,y. That is one of its own settings, and
    /// only its answers can show which. Until then a label counts only where all agree.
    enum class Labels : std::uint8_t { FromTop, FromBottom, Turned };

    struct Entry {
        /// As they were written, if they are labels.
        std::vector<Cell> cells{};
        bool labelled = false;
        int rank = 0;
        Score score{};
    };

    void readItem(const std::string& key, const std::string& value);
    bool readPair(const std::string& key, const std::string& value, Entry& entry);
    void add(const Entry& entry);
    Cell cellOf(Cell label, Labels labels) const;
    std::vector<Move> movesOf(const Entry& entry) const;

    std::vector<Labels> possible_{Labels::FromTop, Labels::FromBottom, Labels::Turned};
    int height_ = 0;
    std::vector<Entry> entries_;
    int ranks_ = 0;
    Entry block_;
    bool hasBlocks_ = false;
    /// The last score that came with no moves.
    Score summary_;
    std::int64_t nodes_ = 0;
    std::optional<Move> answer_;
};

} // namespace inarow::gomocup
