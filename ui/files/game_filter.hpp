#pragma once

#include "ui/files/game_card.hpp"

namespace inarow {

/// Which games to keep in a list. What is left empty keeps them all.
struct GameFilter {
    /// Won and Lost are said of the player. With none named, they are said of any person who
    /// played, so that Lost finds the games that the computer won.
    enum class Result : std::uint8_t { Any, Won, Lost, Drawn, Unfinished };

    QString player{};
    QString game{};
    Result result = Result::Any;

    bool keeps(const GameCard& card) const;

    friend bool operator==(const GameFilter&, const GameFilter&) = default;
};

} // namespace inarow
