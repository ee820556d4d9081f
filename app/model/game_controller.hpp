#pragma once

#include "app/model/game_clock.hpp"
#include "app/model/game_model.hpp"
#include "app/model/local_referee.hpp"
#include "app/model/seating.hpp"
#include "app/model/undo_stack.hpp"

#include <inarow/row_prospects.hpp>

#include <QSet>

namespace inarow {

/// Runs the game in a GameModel: asks each seat's player in turn and keeps the clocks. What the
/// players do is proposed to a Referee, and the game changes on the referee's word.
///
/// As far as the referee's Permissions allow, the game stands still while it is paused, while an
/// offer is open and while the board is in study.
class GameController : public QObject {
    Q_OBJECT

public:
    explicit GameController(GameModel& model, PlayerFactory makePlayer = {},
                            TimeSource now = steadyTime, QObject* parent = nullptr);

    GameModel& model() const { return model_; }
    GameClock& clock() { return clock_; }
    const GameClock& clock() const { return clock_; }

    /// Begins a new game, dated today. Like open(), it can be undone until the person acts.
    void start(Record record);
    /// Takes up a stored game. It is paused if a clock or a computer would otherwise run.
    void open(Game game);
    /// Tells one game from another. A game that undo() brings back has its old number.
    int gameNumber() const { return gameNumber_; }
    /// Begins the next game of the series. Where the others must be asked, it offers to.
    void rematch();
    bool canRematch() const;
    /// The record as it should be stored, with the time spent on the move in progress.
    Record snapshot() const;
    void setParticipant(Seat seat, const Participant& participant);
    /// The person's own change of who sits where, which can be undone. Each seat keeps its score.
    void changePlayers(const std::array<Participant, maxPlayers>& participants);

    /// In study the person moves for every side, and the moves are variations. A finished or
    /// imported game is always in study, and any other while the view is away from play.
    bool studying() const;
    /// Whether the game was played to its end here, so that editing the tree must leave it be.
    bool recordIsFinal() const { return isOver() && !model_.record().imported; }
    /// Views the head, and returns to play if the game is in play.
    void backToGame();
    bool canGoBackToGame() const;
    /// Takes up the play of an unfinished game that was imported.
    void continueGame();
    bool canContinueGame() const { return studying() && model_.record().imported && !isOver(); }

    bool isHuman(Seat seat) const { return seating_.human(seat) != nullptr; }
    bool anyHuman() const { return firstHuman().has_value(); }
    /// Whether a person here may move in the position on view.
    bool takesInput() const;
    /// A person's move in the position on view. Only one made in play enters the record.
    void submit(Move move);

    /// Against the computer these go to the person's own turn, and in study they step along the
    /// study line. Online, undo() asks for a takeback. An undoable change comes first.
    void undo();
    void redo();
    bool canUndo() const;
    bool canRedo() const;
    std::optional<UndoStack::Change> undoableChange() const { return changes_.top(); }
    /// Makes a change that undo() reverts, unless the person moves or edits the game first.
    void change(UndoStack::Change change, const std::function<void()>& make,
                std::function<void()> revert);
    /// Puts another state of the open game in its place, such as its mirror image, as one such
    /// change. It stays the same game, in the same file.
    void rewrite(UndoStack::Change change, const Game& game, NodeId view);
    void forgetChanges();
    /// Moves the head to any node. A computer that is then on move waits to be resumed.
    void continueFrom(NodeId node);

    /// Whether hints and analysis may be given. Each new game starts with them allowed.
    bool hintsAllowed() const { return hintsAllowed_; }
    void setHintsAllowed(bool allowed);
    /// Whatever gives a hint or analysis says so here, and a game still in play is then not rated.
    void noteHelp();

    bool paused() const { return paused_; }
    /// A person's move also ends a pause.
    void setPaused(bool paused);
    /// Keeps the clocks and the computer waiting while the board is covered or a replay runs.
    /// Unlike a pause it is not the players' doing, so it is not shown and they need not end it.
    void setHeld(const QObject* holder, bool held);
    /// False while someone here plays on a referee's clock, and so must keep the board in sight.
    bool canBeHeld() const { return permissions().pause || !actingSeat(); }
    /// The seat whose computer or engine is working on a move.
    std::optional<Seat> thinkingSeat() const;
    bool canHurry() const;
    void hurry();

    /// The person who would resign or offer a draw: the one on move, or else the next to play.
    std::optional<Seat> actingSeat() const;
    void resign();
    void offerDraw();
    /// The answer of the person whom the offer has reached.
    void answerOffer(bool accepted);
    const std::optional<Offer>& offer() const { return state_.offer; }
    /// Whether a person here may resign or make an offer now.
    bool canAct() const { return actingSeat() && state_.open && !studying(); }
    /// True when the game goes on although nobody can make a row any more.
    bool isDeadPosition() const { return dead_; }
    /// Ends a dead game, or offers to where the others must be asked.
    void claimDraw();
    bool canClaimDraw() const;

    /// Puts the open game under a referee elsewhere, or with null takes it back, paused as by
    /// open(). start() and open() also dismiss the referee.
    void setReferee(Referee* referee, const RefereeState& state = {});
    Permissions permissions() const { return referee_->permissions(); }
    Presence presence(Seat seat) const { return state_.seats.at(indexOf(seat)); }
    /// The referee's word: how things stand, another game, a legal move, or a takeback.
    void follow(const RefereeState& state);
    void follow(Game game, const RefereeState& state);
    void follow(Move move);
    void follow(NodeId head) { moveHead(head, false); }

signals:
    /// Something that the accessors above report has changed.
    void changed();
    /// Another game is about to take the place of the open one, which snapshot() still gives.
    void aboutToLeaveGame();
    void refereeDismissed();
    /// undo() has brought back a game that had a referee elsewhere when it was left.
    void refereeWanted();
    void refused(inarow::Move move, inarow::Refusal refusal);
    void drawDeclined(inarow::Seat seat);
    /// The game is paused, and whole.
    void playerFailed(inarow::Seat seat, const QString& reason);

private:
    bool hasBegun() const { return model_.game().head() != NodeId::Root; }
    bool isOver() const { return model_.live().outcome().over(); }
    bool isClosed() const { return isOver() || model_.record().imported; }
    bool isComputer(Seat seat) const { return presence(seat) == Presence::Here && !isHuman(seat); }
    /// Whether play waits for the answer to an offer.
    bool awaitingAnswer() const { return permissions().pause && offer(); }
    bool canPause() const { return permissions().pause && !isClosed(); }
    bool needsPause() const;
    bool nobodyCanWin(const Position& position);
    std::optional<Seat> firstHuman() const;

    bool canTakeBack() const;

    void replaceGame(Game game, bool mayPause);
    /// What puts the open game back on the board, as it is now.
    std::function<void()> gameRestorer();
    void load(Game game, int number, bool mayPause);
    /// Runs a step of study, after which the board is in study wherever the view has gone.
    void study(const std::function<void()>& step);
    void moveHead(NodeId node, bool pauseForComputer);
    void dismissReferee();
    void seatPlayer(Seat seat);
    void seatPlayers();
    void ask(Offer::Kind kind);
    bool flagFalls();
    /// Sets the clock running or not, and puts the question that is due.
    void prompt();
    Request request(Seat seat);

    void onPositionChanged();
    void onMoved(Seat seat, Move move);
    void onFailed(Seat seat, const QString& reason);

    GameModel& model_;
    PlayerFactory makePlayer_;
    GameClock clock_;
    Seating seating_;
    RowProspects prospects_;
    LocalReferee local_{*this};
    Referee* referee_ = &local_;
    RefereeState state_ = RefereeState::local();
    QSet<const QObject*> holders_;
    UndoStack changes_;
    int gamesBegun_ = 0;
    int gameNumber_ = 0;
    /// The view has got where it is by a study move, so even the head is no place to play.
    bool inStudyLine_ = false;
    /// The game ended with the last thing done, and the view has not moved since.
    bool justEnded_ = false;
    bool paused_ = false;
    bool dead_ = false;
    bool hintsAllowed_ = true;
    /// Set while this class changes the model, so that it prompts once, at the end.
    bool changing_ = false;
};

} // namespace inarow
