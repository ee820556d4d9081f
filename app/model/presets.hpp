#pragma once

#include <inarow/position.hpp>

#include <QCoreApplication>

namespace inarow {

/// A game to pick by its picture.
struct Preset {
    Q_DECLARE_TR_FUNCTIONS(Preset)

public:
    QString title;
    /// The rule, in one short sentence.
    QString rule;
    GameSpec spec;
    /// A small square board, top row first, with '/' between rows and colours as digits.
    std::string_view sketch;

    /// The sketch as a position to draw.
    Position picture() const;

    static QList<Preset> all();
};

} // namespace inarow
