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
    /// "Ann to move", or "Ann wins". To whoever has the reader's seat it says "Your turn".
    QString headline(std::optional<Seat> reader = {}) const;
    /// The step of the opening, or how the game ended. It may be empty.
    QString detail() const;

private:
    QString who(Seat seat) const;
    /// Of the seat on move, where two play.
    QString opponent() const;
    QString colourName(Colour colour) const;
    QString instruction() const;
    QString placing(const OpeningStep& step) const;
    QString choosing(const OpeningStep& step) const;
    QString offering(const OpeningStep& step) const;
    QString ending() const;
    QString departures() const;

    const Record& record_;
    const Position& position_;
    BoardStyle style_;
};

} // namespace inarow
