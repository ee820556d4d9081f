#pragma once

#include "app/model/settings.hpp"

#include <QGuiApplication>
#include <QPalette>

namespace inarow {

inline bool themeIsDark() {
    return QGuiApplication::palette().color(QPalette::Window).lightness() < 128;
}

/// What decides how a board and its stones are drawn.
struct BoardLook {
    BoardStyle style = BoardStyle::Marks;
    bool dark = false;
    /// Black and white alone can be told apart; with more players every stone bears its shape.
    bool shapes = false;

    static BoardLook of(const GameSpec& spec, const Preferences& preferences) {
        return {preferences.styleFor(spec), themeIsDark(), spec.players > 2};
    }

    bool wooden() const { return style == BoardStyle::Stones; }
    /// The wood is light in both themes.
    bool darkGround() const { return dark && !wooden(); }

    QColor ground() const {
        if (wooden())
            return dark ? QColor(0xCDA667) : QColor(0xE6C185);
        return dark ? QColor(0x25282E) : QColor(0xFFFFFF);
    }
    QColor grid() const {
        if (wooden())
            return dark ? QColor(0x634720) : QColor(0x7F5E2B);
        return dark ? QColor(0x6F7682) : QColor(0x8F949D);
    }
    /// What text is written on, so that the grid does not cross it.
    QColor plate() const { return wooden() ? QColor(0xF7E3BC) : ground(); }
    QColor ink() const { return darkGround() ? QColor(0xE9EAEE) : QColor(0x1D2026); }
    QColor pointer() const { return darkGround() ? QColor(0x7CC0F0) : QColor(0x004F87); }
    QColor good() const { return darkGround() ? QColor(0x4FD6A5) : QColor(0x005A40); }
    QColor bad() const { return darkGround() ? QColor(0xFF8A7A) : QColor(0xA0160C); }

    friend bool operator==(const BoardLook&, const BoardLook&) = default;
};

} // namespace inarow
