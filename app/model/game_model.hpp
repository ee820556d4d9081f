#pragma once

#include <inarow/game.hpp>

#include <QObject>

namespace inarow {

/// The open game, and the place in it that is on view. The moves down to the head are the game's
/// record, and all others are study lines. Looking around and trying moves never change the record.
class GameModel : public QObject {
    Q_OBJECT

public:
    explicit GameModel(QObject* parent = nullptr);

    const Game& game() const { return game_; }
    const Record& record() const { return game_.record(); }
    const GameTree& tree() const { return game_.tree(); }
    /// The position where play stands.
    const Position& live() const { return game_.position(); }

    const Position& viewed() const { return view_.position(); }
    NodeId viewedNode() const { return view_.node(); }
    bool viewingHead() const { return view_.node() == game_.head(); }

    /// The line on view, from the root to its end, with any moves that were undone.
    const std::vector<NodeId>& line() const { return line_; }
    /// The node's place in line(), or -1.
    int indexInLine(NodeId node) const;
    int viewedIndex() const { return indexInLine(view_.node()); }
    /// The place in line() of the last move that it shares with the record.
    int forkIndex() const;
    bool viewingRecord() const { return viewedIndex() <= forkIndex(); }

    void load(Game game);
    /// Plays at the head. The view follows if it was there.
    Refusal play(Move move, Milliseconds spent = {}, Judging judging = Judging::Play);
    /// Makes a study move in the position on view, and views it. A move that the tree lacks becomes
    /// a last variation.
    Refusal tryMove(Move move);
    /// Moves the head, and the view with it. Undo and redo are this.
    void continueFrom(NodeId node);
    void setParticipant(Seat seat, const Participant& participant);
    void setImported(bool imported);
    void setAssisted();
    void setNotes(NodeId node, const Notes& notes);
    void setNotes(const std::vector<std::pair<NodeId, Notes>>& notes);
    /// As in Game. The view leaves a variation that is removed.
    NodeId addVariation(NodeId from, const std::vector<Move>& moves);
    int removeVariation(NodeId node);
    void restoreVariation(NodeId node, int place);
    /// Gives a study line another place among its siblings. The record's move stays first.
    void moveVariation(NodeId node, int place);

    void view(NodeId node);
    /// Views a place in line(), or the nearest there is.
    void viewIndex(int index);

signals:
    void moveMade(const inarow::Ply& ply);
    void moveTried(const inarow::Ply& ply);
    void gameWon(inarow::Colour winner);
    void gameDrawn();
    /// The view, the head or the whole game has changed. It follows the other signals.
    void positionChanged();

    void gameLoaded();
    /// The open game differs from what it was, so a stored copy is out of date.
    void recordChanged();
    void variationRemovedOrRestored();
    /// Only the first `kept` nodes of line() are as they were.
    void lineChanged(int kept);

private:
    void showVariations();
    void routeLineThrough(NodeId node);

    Game game_;
    Cursor view_;
    std::vector<NodeId> line_{NodeId::Root};
};

} // namespace inarow
