#pragma once

#include "game_clock.hpp"
#include "game_model.hpp"
#include "refereeing.hpp"

#include <inarow/row_prospects.hpp>

#include <QSet>

namespace inarow {

/// Makes the player for a participant, or returns null for a person at this window.
using PlayerFactory = std::function<std::unique_ptr<Player>(const Participant&)>;

/// Runs the game in a GameModel: asks each seat's player in turn and keeps the clocks.
/// Play stands still while it is paused, and while an earlier move is on view.
///
/// Under a Referee it decides nothing: what is done here is only proposed, the game changes on the
/// referee's word, and play never stands still.
class Match : public QObject {
    Q_OBJECT

public:
    explicit Match(GameModel& model, PlayerFactory makePlayer = {}, TimeSource now = steadyTime,
                   QObject* parent = nullptr);
    ~Match() override;

    GameModel& model() const { return model_; }
    GameClock& clock() { return clock_; }
    const GameClock& clock() const { return clock_; }

    /// Begins a new game, dated today.
    void start(Record record);
    /// Takes up a stored game. It is paused if a clock or a computer would otherwise run.
    void open(Game game);
    /// Begins the next game of the series. Under a referee it offers to.
    void rematch();
    bool canRematch() const;
    /// The record as it should be stored, with the time spent on the move in progress.
    Record snapshot() const;
    void setParticipant(Seat seat, const Participant& participant);

    bool isHuman(Seat seat) const;
    /// Whether a person here may move in the position on view.
    bool takesInput() const;
    /// A person's move in the position on view. From an earlier position it starts a variation.
    void submit(Move move);

    /// Against the computer these go to the person's own turn. Under a referee, undo() asks for a
    /// takeback.
    void undo();
    void redo();
    bool canUndo() const;
    bool canRedo() const;
    void playFromView();
    bool canPlayFromView() const { return !refereed() && !model_.viewingHead(); }
    /// Moves the head to any node. A computer that is then on move waits to be resumed.
    void continueFrom(NodeId node);

    /// Whether hints and analysis may be given. Each new game starts with them allowed.
    bool adviceAllowed() const { return adviceAllowed_; }
    void setAdviceAllowed(bool allowed);

    bool paused() const { return paused_; }
    /// A person's move also ends a pause.
    void setPaused(bool paused);
    /// Keeps the clocks and the computer waiting while the board is covered or a replay runs.
    /// Unlike a pause it is not the players' doing, so it is not shown and they need not end it.
    void setHeld(const QObject* holder, bool held);
    /// False while someone here plays on a referee's clock, and so must keep the board in sight.
    bool canBeHeld() const { return !refereed() || !actingSeat(); }
    /// The seat whose computer or engine is working on a move.
    std::optional<Seat> thinker() const;
    bool canHurry() const;
    void hurry();

    /// The person who would resign or offer a draw: the one on move, or else the next to play.
    std::optional<Seat> actingSeat() const;
    void resign();
    void offerDraw();
    /// The answer of the person whom the offer has reached.
    void answerDraw(bool accepted);
    const std::optional<Offer>& drawOffer() const { return drawOffer_; }
    /// The same for an offer of any kind, with or without a referee.
    void answerOffer(bool accepted);
    const std::optional<Offer>& offer() const { return refereed() ? standing_.offer : drawOffer_; }
    /// Whether a person here may resign or make an offer now.
    bool canAct() const { return actingSeat() && (!refereed() || standing_.open); }
    /// True when the game goes on although nobody can make a row any more.
    bool isDead() const { return dead_; }
    /// Ends a dead game, for which no consent is needed.
    void claimDraw();

    /// Puts the open game under a referee, or with null takes it back, paused as by open().
    /// start() and open() also dismiss the referee.
    void setReferee(Referee* referee, const Standing& standing = {});
    bool refereed() const { return referee_ != nullptr; }
    Presence presence(Seat seat) const { return standing_.seats.at(indexOf(seat)); }
    /// The referee's word: how things stand, another game, a legal move, or a takeback.
    void follow(const Standing& standing);
    void follow(Game game);
    void follow(Move move);
    void follow(NodeId head);

signals:
    /// Something that the accessors above report has changed.
    void changed();
    /// Another game is about to take the place of the open one, which snapshot() still gives.
    void aboutToLeaveGame();
    void refereeDismissed();
    void refused(inarow::Move move, inarow::Refusal refusal);
    void drawDeclined(inarow::Seat seat);
    /// The game is paused, and whole.
    void playerFailed(inarow::Seat seat, const QString& reason);

private:
    void load(Game game, bool mayPause);
    void dismissReferee();
    bool needsPause() const;
    void seatPlayer(Seat seat);
    void seatPlayers();
    Player& player(Seat seat) const { return *players_.at(indexOf(seat)); }
    HumanPlayer* human(Seat seat) const;
    std::optional<Seat> firstHuman() const;
    bool anyHuman() const { return firstHuman().has_value(); }

    void prompt();
    void promptUnderReferee();
    void withdraw();
    Request request(Seat seat);
    void commit(Move move);
    void moveHead(NodeId node, bool pauseForComputer);
    void passDrawOffer(Seat from, Seat after);

    void onMoved(Ticket ticket, Move move);
    void onAnsweredDraw(Ticket ticket, bool accepted);
    void onFailed(Ticket ticket, const QString& reason);

    GameModel& model_;
    PlayerFactory makePlayer_;
    GameClock clock_;
    std::array<std::unique_ptr<Player>, maxPlayers> players_;
    RowProspects prospects_;
    Ticket ticket_{};
    std::optional<Seat> asked_;
    std::optional<Offer> drawOffer_;
    Referee* referee_ = nullptr;
    Standing standing_;
    QSet<const QObject*> holders_;
    bool paused_ = false;
    bool dead_ = false;
    bool adviceAllowed_ = true;
    /// Set while this class changes the model, so that it prompts once, at the end.
    bool changing_ = false;
};

} // namespace inarow
