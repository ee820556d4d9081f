#include "ui/board/wood.hpp"

#include <QImage>
#include <QRandomGenerator>
#include <QtMath>

#include <array>
#include <mutex>

namespace inarow {
namespace {

constexpr int grainSide = 512;

QImage grownGrain(const QColor& colour) {
    // One cross-section of rings, which sways a little as it runs down the plank.
    std::array<QRgb, grainSide> section{};
    QRandomGenerator random(5);
    double fibre = 0;
    for (int x = 0; x < grainSide; ++x) {
        const double angle = 2 * M_PI * x / grainSide;
        fibre = 0.55 * fibre + random.generateDouble() - 0.5;
        const double shade =
            1.1 * qSin(3 * angle) + qSin(19 * angle + 2 * qSin(2 * angle)) + 3 * fibre;
        section.at(x) = qRgb(colour.red() + qRound(shade), colour.green() + qRound(1.4 * shade),
                             colour.blue() + qRound(1.7 * shade));
    }
    QImage image(grainSide, grainSide, QImage::Format_RGB32);
    for (int y = 0; y < grainSide; ++y) {
        const int sway = qRound(2.5 + 2.5 * qSin(2 * M_PI * y / grainSide));
        std::ranges::rotate_copy(section, section.begin() + sway,
                                 reinterpret_cast<QRgb*>(image.scanLine(y)));
    }
    return image;
}

} // namespace

QBrush woodGrain(const QColor& colour) {
    // Not thread_local, which MinGW frees before it runs the destructor.
    static std::mutex mutex;
    static QColor grownFor;
    static QImage grain;
    const std::scoped_lock lock(mutex);
    if (std::exchange(grownFor, colour) != colour)
        grain = grownGrain(colour);
    return {grain};
}

} // namespace inarow
