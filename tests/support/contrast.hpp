#pragma once

#include <QColor>
#include <QImage>

#include <cmath>
#include <vector>

namespace inarow::test {

/// What WCAG 2 asks at level AA.
inline constexpr double forText = 4.5;
inline constexpr double forMarks = 3;

inline double luminance(const QColor& colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

inline double contrast(const QColor& a, const QColor& b) {
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// For each pixel that differs between two pictures of one size, the contrast of its two colours.
inline std::vector<double> changes(const QImage& a, const QImage& b) {
    std::vector<double> contrasts;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            if (a.pixel(x, y) != b.pixel(x, y))
                contrasts.push_back(contrast(a.pixel(x, y), b.pixel(x, y)));
        }
    }
    return contrasts;
}

/// How many pixels change by enough to count as a mark.
inline int plainChanges(const QImage& a, const QImage& b) {
    return static_cast<int>(
        std::ranges::count_if(changes(a, b), [](double each) { return each >= forMarks; }));
}

} // namespace inarow::test

#define VERIFY_AT_LEAST(value, least, what)                                                        \
    do {                                                                                           \
        const double measured = (value);                                                           \
        QVERIFY2(measured >= (least),                                                              \
                 qPrintable(QString(what) + ": " + QString::number(measured)));                    \
    } while (false)
