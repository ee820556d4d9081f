#pragma once

#include "game_clock.hpp"
#include "game_model.hpp"
#include "player.hpp"

#include <inarow/row_prospects.hpp>

namespace inarow {

/// Makes the player for a participant, or returns null for a person at this window.
using PlayerFactory = std::function<std::unique_ptr<Player>(const Participant&)>;

/// Runs the game in a GameModel: asks each seat's player in turn and keeps the clocks.
/// Play stands still while it is paused, and while an earlier move is on view.
class Match : public QObject {
    Q_OBJECT

public:
    struct DrawOffer {
        Seat from;
        /// Who has to answer now.
        Seat to;
    };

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
    /// The record as it should be stored, with the time spent on the move in progress.
    Record snapshot() const;
    void setParticipant(Seat seat, const Participant& participant);

    bool isHuman(Seat seat) const;
    /// Whether a person here may move in the position on view.
    bool takesInput() const;
    /// A person's move in the position on view. From an earlier position it starts a variation.
    void submit(Move move);

    /// Against the computer these go to the person's own turn.
    void undo();
    void redo();
    bool canUndo() const;
    bool canRedo() const;
    void playFromView();

    /// Whether hints and analysis may be given. Each new game starts with them allowed.
    bool adviceAllowed() const { return adviceAllowed_; }
    void setAdviceAllowed(bool allowed);

    bool paused() const { return paused_; }
    /// A person's move also ends a pause.
    void setPaused(bool paused);
    /// The seat whose computer or engine is working on a move.
    std::optional<Seat> thinker() const;
    void hurry();

    /// The person who would resign or offer a draw: the one on move, or else the next to play.
    std::optional<Seat> actingSeat() const;
    void resign();
    void offerDraw();
    /// The answer of the person whom the offer has reached.
    void answerDraw(bool accepted);
    const std::optional<DrawOffer>& drawOffer() const { return drawOffer_; }
    /// True when the game goes on although nobody can make a row any more.
    bool isDead() const { return dead_; }
    /// Ends a dead game, for which no consent is needed.
    void claimDraw();

signals:
    /// Something that the accessors above report has changed.
    void changed();
    /// Another game is about to take the place of the open one, which snapshot() still gives.
    void aboutToLeaveGame();
    void refused(inarow::Move move, inarow::Refusal refusal);
    void drawDeclined(inarow::Seat seat);
    /// The game is paused, and whole.
    void playerFailed(inarow::Seat seat, const QString& reason);

private:
    void load(Game game, bool mayPause);
    void seatPlayer(Seat seat);
    Player& player(Seat seat) const { return *players_.at(indexOf(seat)); }
    HumanPlayer* human(Seat seat) const;
    bool anyHuman() const;

    void prompt();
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
    std::optional<DrawOffer> drawOffer_;
    bool paused_ = false;
    bool dead_ = false;
    bool adviceAllowed_ = true;
    /// Set while this class changes the model, so that it prompts once, at the end.
    bool changing_ = false;
};

} // namespace inarow
