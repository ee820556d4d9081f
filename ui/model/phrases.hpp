#pragma once

#include "settings.hpp"

#include <QCoreApplication>

namespace inarow {

/// The names that people see for the parts of a game, translated. All of it is plain text.
class Phrases {
    Q_DECLARE_TR_FUNCTIONS(Phrases)

public:
    /// An engine message as it reads inside a sentence, or as a sentence of its own.
    static QString phrase(const Message& message);
    static QString sentence(const Message& message);

    static QString cell(Cell cell);
    /// "X" or "Black".
    static QString colour(Colour colour, BoardStyle style);
    /// The seat's name, or one made up for it.
    static QString name(const Record& record, Seat seat);
    static QString level(int level);
    /// "h8", or "Ann resigns".
    static QString ply(const Record& record, const Ply& ply);
    /// "4:32", with part of a second counted as a whole one.
    static QString time(Milliseconds time);

    /// "Gomoku".
    static QString game(const GameSpec& spec);
    /// "Gomoku · 15×15 · 5 in a row".
    static QString summary(const GameSpec& spec);
    static QString opening(Opening opening);
};

} // namespace inarow
