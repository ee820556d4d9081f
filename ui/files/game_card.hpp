#pragma once

#include "app/formats/reading.hpp"

#include <inarow/game.hpp>

#include <QCoreApplication>

#include <bitset>

namespace inarow {

/// What a list says of a game, in plain text.
struct GameCard {
    Q_DECLARE_TR_FUNCTIONS(GameCard)

public:
    QString players{};
    QString rules{};
    QString result{};
    QString date{};
    /// When a game of the library was last saved.
    QString changed{};
    /// By seat.
    QStringList names{};
    Ending ending = Ending::None;
    std::optional<Seat> winner{};
    QString title{};
    /// With its round.
    QString event{};
    /// The kind of game, such as "Renju".
    QString game{};
    /// The seats that no program took.
    std::bitset<maxPlayers> people{};

    static GameCard of(const formats::GameSummary& summary);
    static GameCard of(const Game& game);
    static GameCard of(const QString& name, const formats::ReadError& error);

    /// All of it on one line.
    QString text() const;

private:
    static QString resultOf(const formats::GameSummary& summary, const QString& winner);
};

} // namespace inarow
