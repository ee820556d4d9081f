#pragma once

#include "settings.hpp"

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
            return dark ? QColor(0xC29A5B) : QColor(0xE6C185);
        return dark ? QColor(0x25282E) : QColor(0xFFFFFF);
    }
    QColor grid() const {
        if (wooden())
            return dark ? QColor(0x664A21) : QColor(0x86642F);
        return dark ? QColor(0x454A54) : QColor(0xD5D8DE);
    }
    QColor ink() const { return darkGround() ? QColor(0xE9EAEE) : QColor(0x1D2026); }
    QColor pointer() const { return darkGround() ? QColor(0x7CC0F0) : QColor(0x005A96); }
    QColor good() const { return darkGround() ? QColor(0x4FD6A5) : QColor(0x006B4C); }
    QColor bad() const { return darkGround() ? QColor(0xFF8A7A) : QColor(0xB01E14); }

    friend bool operator==(const BoardLook&, const BoardLook&) = default;
};

} // namespace inarow
