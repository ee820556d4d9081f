#pragma once

#include <inarow/message.hpp>

#include <QString>

namespace inarow {

/// A message of the engine, in the user's language.
/// scripts/translate finds the patterns, each of which must be written as Message{"…"}.
QString inWords(const Message& message);

} // namespace inarow
