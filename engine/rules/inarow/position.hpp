#pragma once

#include <inarow/board.hpp>
#include <inarow/game_spec.hpp>
#include <inarow/refusal.hpp>

#include <memory>

namespace inarow {

class WinStrategy;
struct OpeningRule;

struct Stone {
    Cell cell;
    Colour colour = Colour::Black;

    friend bool operator==(const Stone&, const Stone&) = default;
};

/// A position to start from, in place of the empty board and the opening. A row is judged when
/// a move makes it, so rows among these stones do not end the game.
struct Setup {
    std::vector<Stone> stones{};
    Colour toMove = Colour::Black;

    bool empty() const { return stones.empty() && toMove == Colour::Black; }

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// Why the setup does not fit the spec, which must be valid, or nothing if it does.
std::optional<Message> validate(const GameSpec& spec, const Setup& setup);

/// Where an opening lets a stone go.
struct Zone {
    enum class Kind : std::uint8_t { Anywhere, Centre, AwayFromCentre, NearCentre };

    Kind kind = Kind::Anywhere;
    /// The least distance() from the centre, or for NearCentre the greatest.
    int distance = 0;
};

/// What the opening asks for next.
struct OpeningStep {
    enum class Kind : std::uint8_t {
        None,    ///< The opening is over.
        Play,    ///< Players place their own stones.
        Place,   ///< One seat places stones of both colours.
        Choose,  ///< A seat makes one of Position::choices().
        Declare, ///< A seat says how many fifth moves there will be, by one of Position::choices().
        Offer,   ///< Black offers fifth moves.
        Select,  ///< White plays one of Position::offers(), as Black's stone.
    };

    Kind kind = Kind::None;
    Zone zone{};
    /// To place or to offer, until the next step.
    int stonesLeft = 0;
    /// False while a choice of colour is still to come.
    bool coloursSettled = true;
    /// The number of fifth moves, once it is known.
    int offers = 0;
    /// In place of the offers, Black may play a stone in the zone.
    bool mayPlay = false;
};

/// The same step, by its name in the Pro and swap openings.
enum class Phase : std::uint8_t {
    Play,           ///< The opening is over.
    Centre,         ///< Pro: the first stone goes in the centre.
    Replies,        ///< Pro: the others play anywhere.
    AwayFromCentre, ///< Pro: the first player's second stone keeps its distance.
    PlaceThree,     ///< Swap: the first seat places black, white and black.
    Choose,         ///< Swap: the second seat picks a colour, or in Swap2 may add two stones.
    PlaceTwo,       ///< Swap2: the second seat adds white and black.
    ChooseAgain,    ///< Swap2: the first seat picks a colour.
    Tournament,     ///< Any step of an opening in which fifth moves are offered.
};

/// The least distance from the centre allowed in Phase::AwayFromCentre.
int proDistance(Opening opening);

enum class Ending : std::uint8_t {
    None,
    Row,
    MisereRow,
    Foul,
    Resignation,
    Timeout,
    Forfeit,
    FullBoard,
    Passes,
    Agreement,
};

struct Outcome {
    Ending ending = Ending::None;
    Colour winner = Colour::None;
    /// The row that ended the game, if one did.
    std::optional<Row> row{};

    bool over() const { return ending != Ending::None; }
    bool won() const { return winner != Colour::None; }
    bool drawn() const { return over() && !won(); }

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

enum class Judging : std::uint8_t {
    Play,   ///< Refuses whatever the rules do not allow.
    Record, ///< For games already played: a pass is let through, a foul stands and loses
            ///< unless a stone follows it, and a fixed number of offers may be left out.
};

/// The state of a game, and the one place where moves are judged.
class Position {
public:
    /// Throws std::invalid_argument unless validate() accepts the spec and the setup.
    explicit Position(const GameSpec& spec = {}, const Setup& setup = {});
    /// With a row of the library's own table of openings, in place of the one that the spec names.
    Position(const GameSpec& spec, const Setup& setup, const OpeningRule& opening);
    Position(const Position& other);
    Position(Position&& other) noexcept;
    Position& operator=(const Position& other);
    Position& operator=(Position&& other) noexcept;
    ~Position();

    /// What play() would answer.
    Refusal check(Move move, Judging judging = Judging::Play) const;
    /// Plays the move, or says why not and changes nothing.
    [[nodiscard]] Refusal play(Move move, Judging judging = Judging::Play);
    /// Takes back the last move. Returns false if there is none.
    bool undo();

    const GameSpec& spec() const { return spec_; }
    const Board& board() const { return board_; }
    const Outcome& outcome() const { return outcome_; }

    bool inOpening() const { return turn_.step != noStep; }
    OpeningStep openingStep() const;
    Phase phase() const;

    /// The colour of the next stone.
    Colour toMove() const { return turn_.colour; }
    /// Who acts next. During a swap opening this seat places stones of both colours.
    Seat seatToMove() const;
    /// The stones that the colour on move has still to place in this turn.
    int stonesLeft() const { return turn_.stonesLeft; }
    /// The choices that the opening offers now, if any.
    std::vector<Move> choices() const;
    /// The fifth moves that are offered, until one of them is played.
    std::vector<Cell> offers() const;

    Colour colourOf(Seat seat) const { return colourAt(indexOf(seat) ^ int{turn_.swapped}); }
    Seat seatOf(Colour colour) const { return seatAt(indexOf(colour) ^ int{turn_.swapped}); }
    /// False once the colour has dropped out.
    bool isPlaying(Colour colour) const { return (turn_.out >> indexOf(colour) & 1) == 0; }

    /// The moves of every kind played since the start.
    int plies() const { return static_cast<int>(history_.size()); }
    Move moveAt(int ply) const { return history_[ply].move; }

    /// Whether a foul or the opening bars this cell, which must be on the board, to the mover.
    bool isForbidden(Cell cell) const;
    /// All such cells, by column and then row.
    std::vector<Cell> forbiddenCells() const;

private:
    static constexpr std::uint8_t noStep = 0xff;

    // Aligned so that the history saves it in one word.
    struct alignas(8) Turn {
        Colour colour = Colour::Black;
        std::uint8_t stonesLeft = 1;
        std::uint8_t step = noStep; ///< An index into the steps of the opening.
        std::uint8_t stonesLeftInStep = 0;
        bool swapped = false;
        std::uint8_t out = 0;    ///< A bit for each colour.
        bool afterPass = false;  ///< Under Renju, where a second one draws.
        std::uint8_t offers = 0; ///< The number of fifth moves, once it is known.
    };
    struct HistoryEntry {
        HistoryEntry(Move played, const Turn& turn) : move(played), before(turn) {}

        Move move;
        Turn before;
    };

    Refusal checkCell(Cell cell) const;
    /// Whether an opening or a restriction has a say. A free game pays for neither.
    bool restricted() const;
    Refusal checkRestrictions(Cell cell) const;
    /// The step that a stone would belong to: a later one, where it takes the place of the offers.
    int stepOfStone() const;
    Refusal checkStep(Cell cell) const;
    Refusal checkOffer(Cell cell) const;
    Refusal checkPass(Judging judging) const;
    /// Whether a stone is played in spite of the refusal.
    bool stands(Refusal refusal, Judging judging) const;
    Refusal checkWithoutStone(Move move, Judging judging) const;

    Refusal playRestricted(Move stone, Judging judging);
    Refusal playWithoutStone(Move move, Judging judging);
    void choose(Move choice);
    std::optional<Row> place(Move stone);
    /// Ends the turn or the game, as the stone just placed and the row it made require.
    void conclude(const std::optional<Row>& row);
    void dropOut(Colour colour, Ending why, const std::optional<Row>& row = {});
    void nextTurn();
    /// Past the last step, the opening is over.
    void enterStep(int index);

    GameSpec spec_;
    const OpeningRule* opening_;
    Board board_;
    std::unique_ptr<WinStrategy> strategy_;
    Turn turn_;
    Outcome outcome_;
    std::vector<HistoryEntry> history_;
};

/// Says more than describe() can without the position that refused the move.
Message describe(Refusal refusal, Move move, const Position& position);

} // namespace inarow
