#pragma once

#include "engine/review/review.hpp"

#include <inarow/game.hpp>

#include <QJsonObject>

/// A game's review, in the forms that can be asked for.
namespace inarow::cli {

QJsonObject reviewAsJson(const Game& game, const review::Review& steps);
QString reviewAsText(const Game& game, const review::Review& steps);
/// The game with comments and marks. Its moves are as they were.
Record reviewAsRecord(const Game& game, const review::Review& steps);

} // namespace inarow::cli
