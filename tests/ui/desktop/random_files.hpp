#pragma once

#include "tests/support/random_games.hpp"

#include <QByteArray>

namespace inarow::test {

/// A game of any rules, players and clock, or several, in any format. One in three is damaged.
QByteArray randomFile(Dice& dice);

} // namespace inarow::test
