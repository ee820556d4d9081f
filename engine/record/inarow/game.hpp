#pragma once

#include <inarow/cursor.hpp>
#include <inarow/record.hpp>

namespace inarow {

/// A game being played: a record and the position at its head. Play deletes nothing.
/// The line being played is the main line, and those it replaced are variations.
class Game {
public:
    /// Throws std::invalid_argument if the spec, the setup or a move up to the head is not valid.
    explicit Game(Record record = {});

    const Record& record() const { return record_; }
    const GameTree& tree() const { return record_.tree; }
    NodeId head() const { return live_.node(); }
    const Position& position() const { return live_.position(); }
    const Cursor& cursor() const { return live_; }

    /// Plays at the head, or says why not and changes nothing.
    [[nodiscard]] Refusal play(Move move, Milliseconds spent = {}, Judging judging = Judging::Play);

    /// These return false when there is no move to take back or to play again.
    bool undo();
    bool redo();
    /// Makes any node the head.
    void continueFrom(NodeId node);

    /// Adds moves after a node, for as long as they are legal, and leaves the head where it is.
    /// Returns the last node reached.
    NodeId addVariation(NodeId from, const std::vector<Move>& moves);
    /// As GameTree::detach() and attach(). The head must not be at or below the node.
    int removeVariation(NodeId node) { return record_.tree.detach(node); }
    void restoreVariation(NodeId node, int place);

    void setParticipant(Seat seat, Participant participant);
    void setImported(bool imported) { record_.imported = imported; }
    void setAssisted() { record_.assisted = true; }
    void setNotes(NodeId node, const Notes& notes) { record_.tree.setNotes(node, notes); }

private:
    void moveHead(NodeId node);

    Record record_;
    Cursor live_;
};

} // namespace inarow
