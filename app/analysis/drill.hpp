#pragma once

#include "app/analysis/transpositions.hpp"

#include <inarow/cursor.hpp>

#include <map>
#include <span>

namespace inarow {

/// Practice of a repertoire. The person recalls one colour's moves from a tree, a line at a time,
/// and the others are played for them. A line that is missed comes back soon, and then once more.
///
/// Any move that the tree has for the position is right, by whatever order or symmetry. Black
/// recalls the fifth moves to offer and White the one to keep; swaps and declarations are played.
class Drill {
public:
    /// How many times running each line was recalled, by the key of the position at its end.
    using Streaks = std::map<std::uint64_t, int>;

    enum class Verdict : std::uint8_t {
        Right,
        Wrong,
        /// The tree has it too, but the line that was missed goes another way.
        OtherLine,
        Illegal,
    };

    /// This reads the whole tree. The lines are those through the node, or if there is nothing to
    /// recall after it, all. Those that were missed last time come first, and then the new ones.
    Drill(const Record& record, NodeId start, Colour colour, const Streaks& streaks = {},
          const std::stop_token& stop = {});

    int lines() const { return static_cast<int>(span(start_).count); }
    int linesLeft() const;
    /// Begins the line that is due, or with none left, all of them again. There must be lines.
    void nextLine();

    const Position& position() const { return position_; }
    /// False at the end of a line.
    bool asking() const { return !answers_.empty(); }
    /// Whether the line goes on with fifth moves to offer.
    bool offering() const;
    /// Plays a right move, and the replies to it.
    Verdict attempt(Move move);
    /// The move of the line, at the price of a miss.
    Move reveal();

    bool missed() const { return missed_; }
    /// Whether any move to recall has a comment.
    bool commented() const { return commented_; }
    /// On the person's last move, turned to suit the board.
    const std::string& comment() const { return comment_; }
    /// The streaks that have changed since the last call.
    Streaks takeChanges();

private:
    struct Line {
        /// In order of urgency.
        enum class State : std::uint8_t { Missed, Waiting, Done };

        NodeId end;
        std::uint64_t key;
        /// Below 0 if it is new.
        int streak;
        State state = State::Waiting;
        /// When a missed line is to come back, counted in lines.
        int due = 0;
    };
    /// The lines through a node are consecutive.
    struct Span {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };
    /// A right way to finish the turn, with the stones or offers still to come in any order.
    struct Answer {
        std::vector<Move> moves;
        NodeId node;
        Symmetry symmetry;
    };

    const Span& span(NodeId node) const { return spans_[static_cast<std::size_t>(node)]; }
    std::span<Line> linesThrough(NodeId node);
    bool isOnLine(NodeId node) const { return line_ - span(node).first < span(node).count; }
    bool isToRecall(NodeId node) const;
    bool continuesTurn(NodeId node) const;
    NodeId nextOnLine(NodeId node) const;
    Move asTheTreeHasIt(Move move) const;

    void findLines(const Streaks& streaks);
    void chooseLine();
    void playReplies();
    void findAnswers();
    void addAnswers(const Answer& begun);
    void follow(const Answer& answer);
    void miss();
    void finishLine();

    GameSpec spec_;
    GameTree tree_;
    Colour colour_;
    Transpositions index_;
    std::vector<Line> lines_;
    std::vector<Span> spans_;
    bool commented_ = false;
    NodeId start_;
    Position startPosition_;

    std::size_t line_ = 0;
    NodeId node_ = NodeId::Root;
    /// It takes the tree's moves to the board.
    Symmetry symmetry_ = Symmetry::Identity;
    Position position_;
    /// Those on the line come first.
    std::vector<Answer> answers_;
    bool missed_ = false;
    std::string comment_;
    int linesPlayed_ = 0;
    Streaks changes_;
};

} // namespace inarow
