#pragma once

#include <inarow/position.hpp>

#include <span>

namespace inarow {

/// An opening, as a row of the table in opening.cpp. All else about it follows from its steps.
struct OpeningRule {
    struct Step {
        OpeningStep::Kind kind;
        /// Who acts, unless it is whoever has the colour to move.
        std::optional<Seat> seat{};
        /// How many stones it takes, and how many more for each opponent.
        int stones = 0;
        int stonesPerOpponent = 0;
        Zone zone{};
        /// A branch: picking a colour or swapping skips this many steps, and the other choice goes
        /// through them.
        int skips = 0;
        /// The choice is to swap or keep, and not of a colour by its name.
        bool swaps = false;
        /// The fifth moves: the most that may be declared, or how many are offered if that is
        /// fixed.
        int offers = 0;
        /// In place of offering, Black may go on with the step that is so many further.
        int instead = 0;

        std::vector<Move> choices() const;

        int stonesIn(const GameSpec& spec) const {
            return stones + stonesPerOpponent * (spec.players - 1);
        }
    };

    /// As files and commands spell it, and as the window shows it.
    std::string_view name;
    Message title;
    /// A selection follows the offers and ends the opening.
    std::vector<Step> steps{};

    bool swapsColours() const;
    /// As Renju's tournament openings do.
    bool offersFifthMoves() const;
    /// Their number, or 0 if a player declares it.
    int fixedOffers() const;
    bool offersAreOptional() const;
    /// Why the game cannot start this way, or nothing if it can.
    std::optional<Message> validate(const GameSpec& spec) const;
};

/// An Opening is an index into these.
std::span<const OpeningRule> openingRules();
const OpeningRule& openingRule(Opening opening);

constexpr GameSpec withoutOpening(GameSpec spec) {
    spec.opening = Opening::Free;
    return spec;
}

/// The same stones, with no step of the opening still to come.
Position withoutOpening(const Position& position);

} // namespace inarow
