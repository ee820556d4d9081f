#pragma once

#include <QFontMetrics>
#include <QGuiApplication>

namespace inarow {

/// A length that was chosen beside the usual letters, grown to go with larger ones.
inline int withFont(int pixels) {
    constexpr int usualHeight = 19;
    return std::max(pixels, pixels * QFontMetrics(QGuiApplication::font()).height() / usualHeight);
}

inline QSize withFont(QSize size) {
    return {withFont(size.width()), withFont(size.height())};
}

/// The usual font, so many times its size.
inline QFont scaledFont(qreal scale, QFont::Weight weight = QFont::DemiBold) {
    QFont font;
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

} // namespace inarow
