#include <inarow/position.hpp>

#include "engine/rules/legal_moves.hpp"
#include "engine/rules/opening.hpp"
#include "engine/rules/win_strategy.hpp"

#include <inarow/renju.hpp>

#include <bit>
#include <stdexcept>

namespace inarow {
namespace {

using StepKind = OpeningStep::Kind;

const GameSpec& validated(const GameSpec& spec, const Setup& setup, const OpeningRule& opening) {
    std::optional<Message> fault = validate(spec);
    if (!fault)
        fault = opening.validate(spec);
    if (!fault)
        fault = validate(spec, setup);
    if (fault)
        throw std::invalid_argument(fault->text());
    return spec;
}

/// White may play on in place of claiming a foul, and opening libraries have such lines.
bool waivesFoul(const Outcome& outcome, Move move, Judging judging) {
    return outcome.ending == Ending::Foul && move.isStone() && judging == Judging::Record;
}

Ending endingOf(Move departure) {
    switch (departure.kind()) {
    case Move::Kind::Resign:
        return Ending::Resignation;
    case Move::Kind::Timeout:
        return Ending::Timeout;
    default:
        return Ending::Forfeit;
    }
}

} // namespace

Position::Position(const GameSpec& spec, const Setup& setup)
    : Position(spec, setup, openingRule(spec.opening)) {}

Position::Position(const GameSpec& spec, const Setup& setup, const OpeningRule& opening)
    : spec_(validated(spec, setup, opening)), opening_(&opening), board_(spec.width, spec.height),
      strategy_(makeWinStrategy(spec)) {
    for (const Stone& stone : setup.stones) {
        board_.place(stone.cell, stone.colour);
        strategy_->place(board_, stone.cell, stone.colour);
    }
    turn_.colour = setup.toMove;
    turn_.stonesLeft = static_cast<std::uint8_t>(setup.stones.empty() ? 1 : spec.stonesPerTurn);
    if (setup.empty()) {
        turn_.offers = static_cast<std::uint8_t>(opening.fixedOffers());
        enterStep(0);
    }
    if (board_.full())
        outcome_.ending = Ending::FullBoard;
}

Position::Position(const Position& other)
    : spec_(other.spec_), opening_(other.opening_), board_(other.board_),
      strategy_(other.strategy_->clone()), turn_(other.turn_), outcome_(other.outcome_),
      history_(other.history_) {}

Position& Position::operator=(const Position& other) {
    return *this = Position(other);
}

Position::Position(Position&& other) noexcept = default;
Position& Position::operator=(Position&& other) noexcept = default;
Position::~Position() = default;

Seat Position::seatToMove() const {
    const Seat owner = seatOf(turn_.colour);
    if (!inOpening())
        return owner;
    const OpeningRule::Step& step = opening_->steps[turn_.step];
    if (step.kind == StepKind::Declare || step.kind == StepKind::Select)
        return seatAt(1 - indexOf(owner));
    return step.seat.value_or(owner);
}

Refusal Position::check(Move move, Judging judging) const {
    if (outcome_.over() && !waivesFoul(outcome_, move, judging))
        return Refusal::GameOver;
    if (!move.isStone())
        return checkWithoutStone(move, judging);
    if (const Refusal refusal = checkCell(move.cell()); refusal != Refusal::None || !restricted())
        return refusal;
    const Refusal refusal = checkRestrictions(move.cell());
    return stands(refusal, judging) ? Refusal::None : refusal;
}

inline Refusal Position::checkCell(Cell cell) const {
    if (!board_.contains(cell))
        return Refusal::OffBoard;
    return board_.at(cell) == Colour::None ? Refusal::None : Refusal::Taken;
}

inline bool Position::restricted() const {
    return inOpening() || spec_.restriction != Restriction::None;
}

Refusal Position::checkRestrictions(Cell cell) const {
    if (const Refusal refusal = inOpening() ? checkStep(cell) : Refusal::None;
        refusal != Refusal::None)
        return refusal;
    if (spec_.restriction == Restriction::Gravity && cell.row > 0 &&
        board_.at({cell.column, cell.row - 1}) == Colour::None)
        return Refusal::Unsupported;
    if (spec_.restriction == Restriction::Renju && turn_.colour == Colour::Black)
        return renjuFoul(board_, cell);
    return Refusal::None;
}

bool Position::stands(Refusal refusal, Judging judging) const {
    if (judging != Judging::Record)
        return false;
    // Most records hold only the fifth move that was kept.
    if (refusal == Refusal::MustOffer || refusal == Refusal::TooFarFromCentre)
        return openingStep().kind == StepKind::Offer && opening_->fixedOffers() > 0 &&
               offers().empty();
    return isFoul(refusal);
}

Refusal Position::checkWithoutStone(Move move, Judging judging) const {
    if (move.isOffer()) {
        const Refusal refusal = checkCell(move.cell());
        return refusal == Refusal::None ? checkOffer(move.cell()) : refusal;
    }
    if (move.isChoice())
        return std::ranges::count(choices(), move) > 0 ? Refusal::None : Refusal::NoSuchChoice;
    if (move.isDeparture()) {
        const bool playing =
            indexOf(move.seat()) < spec_.players && isPlaying(colourOf(move.seat()));
        return playing ? Refusal::None : Refusal::NotPlaying;
    }
    return move.kind() == Move::Kind::Pass ? checkPass(judging) : Refusal::None;
}

Refusal Position::checkPass(Judging judging) const {
    if (inOpening())
        return Refusal::NoPassing;
    if (judging == Judging::Record)
        return Refusal::None;
    constexpr int sixthMove = 6;
    if (!allowsPassing(spec_) || (board_.stones() < sixthMove && turn_.offers > 0))
        return Refusal::NoPassing;
    // Set-up stones stand for the moves that led to them.
    return std::max(plies(), board_.stones()) < 3 ? Refusal::EarlyPass : Refusal::None;
}

Refusal Position::play(Move move, Judging judging) {
    if (outcome_.over()) [[unlikely]] {
        const Refusal refusal = check(move, judging);
        if (refusal == Refusal::None) {
            const std::optional<Row> row = place(move);
            turn_.out = 0;
            outcome_ = {};
            conclude(row);
        }
        return refusal;
    }
    if (!move.isStone()) [[unlikely]]
        return playWithoutStone(move, judging);
    if (const Refusal refusal = checkCell(move.cell()); refusal != Refusal::None) [[unlikely]]
        return refusal;
    if (restricted()) [[unlikely]]
        return playRestricted(move, judging);
    conclude(place(move));
    return Refusal::None;
}

Refusal Position::playRestricted(Move stone, Judging judging) {
    const Refusal refusal = checkRestrictions(stone.cell());
    if (refusal != Refusal::None && !stands(refusal, judging))
        return refusal;
    const std::optional<Row> row = place(stone);
    turn_.afterPass = false;
    if (inOpening()) {
        const StepKind kind = opening_->steps[turn_.step].kind;
        if (kind == StepKind::Select || (kind == StepKind::Offer && refusal != Refusal::None))
            turn_.step = noStep;
        else if (kind == StepKind::Offer || --turn_.stonesLeftInStep == 0)
            enterStep(stepOfStone() + 1);
    }
    if (isFoul(refusal))
        dropOut(turn_.colour, Ending::Foul);
    else
        conclude(row);
    return Refusal::None;
}

inline std::optional<Row> Position::place(Move stone) {
    const Colour colour = turn_.colour;
    history_.emplace_back(stone, turn_);
    board_.place(stone.cell(), colour);
    return strategy_->place(board_, stone.cell(), colour);
}

inline void Position::conclude(const std::optional<Row>& row) {
    if (!row) [[likely]] {
        if (--turn_.stonesLeft == 0) [[likely]]
            nextTurn();
    } else if (spec_.win == WinCondition::Misere) {
        dropOut(turn_.colour, Ending::MisereRow, row);
    } else {
        outcome_ = {Ending::Row, turn_.colour, row};
    }
    if (board_.full() && !outcome_.over()) [[unlikely]]
        outcome_.ending = Ending::FullBoard;
}

Refusal Position::playWithoutStone(Move move, Judging judging) {
    if (const Refusal refusal = checkWithoutStone(move, judging); refusal != Refusal::None)
        return refusal;
    history_.emplace_back(move, turn_);
    if (move.isDeparture()) {
        // The steps count one stone from each player, which no longer holds.
        if (spec_.players > 2)
            turn_.step = noStep;
        dropOut(colourOf(move.seat()), endingOf(move));
    } else if (move.kind() == Move::Kind::AgreeDraw) {
        outcome_.ending = Ending::Agreement;
    } else if (move.isChoice()) {
        choose(move);
    } else {
        if (turn_.afterPass)
            outcome_.ending = Ending::Passes;
        turn_.afterPass = allowsPassing(spec_);
        nextTurn();
    }
    return Refusal::None;
}

void Position::dropOut(Colour colour, Ending why, const std::optional<Row>& row) {
    turn_.out |= static_cast<std::uint8_t>(1 << indexOf(colour));
    if (turn_.colour == colour)
        nextTurn();
    if (std::popcount(turn_.out) == spec_.players - 1)
        outcome_ = {why, turn_.colour, row};
}

inline void Position::nextTurn() {
    const auto after = [this](Colour colour) {
        const int next = indexOf(colour) + 1;
        return colourAt(next == spec_.players ? 0 : next);
    };
    turn_.colour = after(turn_.colour);
    while (turn_.out != 0 && !isPlaying(turn_.colour))
        [[unlikely]] turn_.colour = after(turn_.colour);
    turn_.stonesLeft = static_cast<std::uint8_t>(spec_.stonesPerTurn);
}

bool Position::undo() {
    if (history_.empty())
        return false;
    const HistoryEntry last = history_.back();
    history_.pop_back();
    if (last.move.isStone()) {
        strategy_->undo(last.move.cell(), last.before.colour);
        board_.remove(last.move.cell());
    }
    turn_ = last.before;
    if (outcome_.over())
        outcome_ = {};
    // Only a waived foul leaves one of two players out before a move.
    if (turn_.out != 0 && spec_.players == 2) [[unlikely]]
        outcome_ = {Ending::Foul, turn_.colour};
    return true;
}

bool Position::isForbidden(Cell cell) const {
    const Refusal refusal = check(Move::stone(cell));
    if (refusal == Refusal::MustOffer)
        return checkOffer(cell) == Refusal::Symmetrical;
    return isFoul(refusal) || refusal == Refusal::NotCentre || refusal == Refusal::TooNearCentre ||
           refusal == Refusal::TooFarFromCentre;
}

std::vector<Cell> Position::forbiddenCells() const {
    if (outcome_.over())
        return {};
    if (!inOpening()) {
        const bool fouls = spec_.restriction == Restriction::Renju && turn_.colour == Colour::Black;
        return fouls ? renjuFouls(board_) : std::vector<Cell>{};
    }
    std::vector<Cell> cells;
    for (int column = 0; column < spec_.width; ++column) {
        for (int row = 0; row < spec_.height; ++row) {
            if (isForbidden({column, row}))
                cells.push_back({column, row});
        }
    }
    return cells;
}

} // namespace inarow
