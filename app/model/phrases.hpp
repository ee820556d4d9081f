#pragma once

#include "app/model/settings.hpp"

#include <QCoreApplication>

namespace inarow {

/// The names that people see for the parts of a game, translated. All of it is plain text.
class Phrases {
    Q_DECLARE_TR_FUNCTIONS(Phrases)

public:
    /// The stored name of a host who has no seat.
    static constexpr const char* hostsName = QT_TR_NOOP("Host");

    /// An engine message as a sentence of its own.
    static QString sentence(const Message& message);
    static QString paragraph(const QStringList& sentences);
    static QString capitalised(QString text);

    static QString cell(Cell cell);
    /// "X" or "Black", as inside a sentence.
    static QString colour(Colour colour, BoardStyle style);
    /// The seat's name, or one made up for it.
    static QString name(const Record& record, Seat seat);
    /// The same for a person, as files and other machines get it: what is made up is English.
    static QString storedName(const Record& record, Seat seat);
    /// A stored name as it is shown, translated if it was made up.
    static QString name(const QString& stored);
    static QString level(int level);
    /// "h8", or "Ann resigns".
    static QString ply(const Record& record, const Ply& ply);
    /// "4:32", with part of a second counted as a whole one.
    static QString time(Milliseconds time);
    /// An ISO date as the locale writes it. Any other text stays as it is.
    static QString date(const QString& stored);

    /// "D4 Kagetsu", or nothing if the game is not Renju or did not begin in one of the 26 ways.
    static QString namedOpening(const Record& record, const Position& position);
    /// "Gomoku".
    static QString game(const GameSpec& spec);
    /// "Gomoku · 15×15 · 5 in a row".
    static QString summary(const GameSpec& spec);
};

} // namespace inarow
