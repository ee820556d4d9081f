#pragma once

#include "app/model/settings.hpp"

#include <QCoreApplication>

namespace inarow {

/// Says how a position stands: whose turn it is and what to do, or who won and how.
class StatusText {
    Q_DECLARE_TR_FUNCTIONS(StatusText)

public:
    StatusText(const Record& record, const Position& position, BoardStyle style)
        : record_(record), position_(position), style_(style) {}

    /// The colour that the headline is about, if any.
    Colour subject() const;
    /// "Black to move", or "Ann wins".
    QString headline() const;
    /// The step of the opening, or how the game ended. It may be empty.
    QString detail() const;

private:
    bool knownByColour(Seat seat) const;
    QString who(Seat seat) const;
    /// Languages such as Russian say a thing one way of a person, and another way of a colour.
    QString about(Seat seat, const QString& ofPerson, const QString& ofColour) const;
    QString colourName(Colour colour) const;
    QString instruction() const;
    QString ending() const;
    QString departures() const;

    const Record& record_;
    const Position& position_;
    BoardStyle style_;
};

} // namespace inarow
