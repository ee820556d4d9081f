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
    /// Two colours differ in lightness; with more players every stone bears its shape in ink.
    bool shapes = false;

    static BoardLook of(const GameSpec& spec, const Preferences& preferences) {
        return {preferences.styleFor(spec), themeIsDark(), spec.players > 2};
    }

    bool wooden() const { return style == BoardStyle::Stones; }
    /// Discs, seen through the holes of a frame.
    bool framed() const { return style == BoardStyle::Discs; }
    /// The pieces are round and filled, so what goes over them needs a casing.
    bool solid() const { return style != BoardStyle::Marks; }

    /// What an empty cell shows. In a frame, that is the hole.
    QColor ground() const {
        if (wooden())
            return dark ? QColor(0x80623B) : QColor(0xE6C185);
        if (framed())
            return dark ? QColor(0x14171C) : QColor(0xF3F5F8);
        return dark ? QColor(0x25282E) : QColor(0xFFFFFF);
    }
    /// The lines, or the rims of the holes.
    QColor grid() const {
        if (wooden())
            return dark ? QColor(0x1F1408) : QColor(0x7F5E2B);
        if (framed())
            return dark ? QColor(0x3D68B8) : QColor(0x16459A);
        return dark ? QColor(0x6F7682) : QColor(0x8F949D);
    }
    QColor frame() const { return dark ? QColor(0x1E4189) : QColor(0x2362CB); }
    QColor litFrame() const { return dark ? QColor(0x3B70D4) : QColor(0x69A5F7); }
    /// The light of a winning row.
    QColor glow() const { return wooden() && !dark ? QColor(0xFFF27A) : QColor(0xFFC933); }
    /// What text is written on, so that the grid does not cross it.
    QColor plate() const {
        if (wooden())
            return dark ? QColor(0x33271A) : QColor(0xF7E3BC);
        return ground();
    }
    /// Goes round a line of ink, since no one ink shows on every stone.
    QColor casing() const { return dark ? Qt::black : Qt::white; }
    QColor ink() const { return dark ? QColor(0xE9EAEE) : QColor(0x1D2026); }
    QColor pointer() const { return inkOf(0x004F87, 0x7CC0F0, 0xA5D8FF); }
    QColor good() const { return inkOf(0x005A40, 0x4FD6A5, 0x7FE8C0); }
    QColor bad() const { return inkOf(0xA0160C, 0xFF8A7A, 0xFFB0A3); }

    friend bool operator==(const BoardLook&, const BoardLook&) = default;

private:
    QColor inkOf(QRgb byDay, QRgb byNight, QRgb onDarkWood) const {
        if (!dark)
            return {byDay};
        return {wooden() ? onDarkWood : byNight};
    }
};

} // namespace inarow
