#include "ui/board/stone_art.hpp"

#include "ui/board/disc_frame.hpp"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <cmath>

namespace inarow {
namespace {

// The Okabe-Ito palette. On a light ground its palest colours are deepened to stand out.
// clang-format off
constexpr std::array<QRgb, maxPlayers> lightMarks{
    0x0072B2, 0xD55E00, 0x00926A, 0xBC6094, 0xAD7600, 0x2388C4, 0x8A8100, 0x22252B};
constexpr std::array<QRgb, maxPlayers> darkMarks{
    0x56B4E9, 0xF0782A, 0x1FBF92, 0xCC79A7, 0xE69F00, 0x4A93E8, 0xF0E442, 0xE9EAEE};
constexpr std::array<QRgb, maxPlayers> glazes{
    0x1B1D22, 0xF1EFE8, 0x009E73, 0xCC79A7, 0xD55E00, 0x56B4E9, 0xF0E442, 0x0072B2};
// Those that Phrases::colour() names.
constexpr std::array<QRgb, maxPlayers> plastics{
    0xD62B24, 0xFFD21F, 0x27AE60, 0x8A46CE, 0xFF8A1E, 0x62CBF5, 0xFFA3CF, 0x9AA0A8};
// clang-format on

/// A regular polygon, or a star if every other corner is drawn in.
QPainterPath polygon(int corners, qreal radius, qreal turn = 0, qreal inner = 1) {
    QPolygonF points;
    for (int i = 0; i < corners; ++i) {
        const qreal angle = 2 * M_PI * (i + turn) / corners;
        const qreal reach = radius * (i % 2 == 1 ? inner : 1);
        points << QPointF(reach * qSin(angle), -reach * qCos(angle));
    }
    QPainterPath path;
    path.addPolygon(points);
    path.closeSubpath();
    return path;
}

QPainterPath twoStrokes(QPointF tip) {
    QPainterPath path(-tip);
    path.lineTo(tip);
    path.moveTo(tip.y(), -tip.x());
    path.lineTo(-tip.y(), tip.x());
    return path;
}

/// The colour's shape, about the origin, with a radius near 1.
QPainterPath shapeOf(Colour colour) {
    switch (indexOf(colour)) {
    case 0:
        return twoStrokes({0.86, 0.86});
    case 1: {
        QPainterPath ring;
        ring.addEllipse(QPointF(), 1, 1);
        return ring;
    }
    case 2:
        return polygon(3, 1.14).translated(0, 0.24);
    case 3:
        return polygon(4, 1.2, 0.5);
    case 4:
        return polygon(4, 0.95);
    case 5:
        return twoStrokes({1, 0});
    case 6:
        return polygon(10, 1.02, 0, 0.42).translated(0, 0.08);
    default:
        return polygon(6, 1.04);
    }
}

void paintShape(QPainter& painter, Colour colour, const QColor& ink, qreal radius) {
    // The diamond and the star are solid, so that they differ from the square and the ring.
    const bool solid = indexOf(colour) == 4 || indexOf(colour) == 6;
    painter.scale(radius, radius);
    painter.setPen(QPen(ink, solid ? 0.24 : 0.38, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(solid ? QBrush(ink) : QBrush());
    painter.drawPath(shapeOf(colour));
}

QColor mixed(const QColor& base, const QColor& other, float share) {
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(base.redF(), other.redF()), mix(base.greenF(), other.greenF()),
                            mix(base.blueF(), other.blueF()));
}

void paintDisc(QPainter& painter, Colour colour, const BoardLook& look) {
    const QColor plastic = stoneColour(colour, look);
    const QColor shade = mixed(plastic, QColor(0x401000), 0.3F);
    QLinearGradient ridge(0, -holeRadius, 0, holeRadius);
    ridge.setStops({{0, mixed(plastic, Qt::white, 0.3F)}, {0.5, plastic}, {1, shade}});
    painter.setBrush(ridge);
    painter.setPen(QPen(mixed(plastic, Qt::black, 0.72F), 0.034));
    painter.drawEllipse(QPointF(), holeRadius - 0.017, holeRadius - 0.017);
    // The face is sunk, so its edge is lit from the other side.
    ridge.setStart(0, 0.3);
    ridge.setFinalStop(0, -0.3);
    painter.setBrush(plastic);
    painter.setPen(QPen(ridge, 0.028));
    painter.drawEllipse(QPointF(), 0.305, 0.305);
    // Of two players, the shapes are only pressed into the plastic.
    paintShape(painter, colour, look.shapes ? inkOnStone(colour, look) : shade, 0.155);
}

void paintPebble(QPainter& painter, const QColor& glaze) {
    const QPointF shadowCentre(0.012, 0.028);
    QRadialGradient shadow(shadowCentre, 0.47);
    shadow.setColorAt(0.82, QColor(40, 20, 0, 130));
    shadow.setColorAt(1, QColor(40, 20, 0, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(shadow);
    painter.drawEllipse(shadowCentre, 0.47, 0.47);

    QRadialGradient body({-0.13, -0.17}, 0.68);
    body.setColorAt(0, mixed(glaze, Qt::white, glaze.lightness() > 220 ? 1.0F : 0.36F));
    body.setColorAt(0.55, glaze);
    body.setColorAt(1, mixed(glaze, Qt::black, 0.24F));
    painter.setBrush(body);
    painter.setPen(QPen(QColor(24, 14, 2, 210), 0.02)); // Pale glazes are as light as the wood.
    painter.drawEllipse(QPointF(), 0.45, 0.45);
}

} // namespace

QColor stoneColour(Colour colour, const BoardLook& look) {
    if (look.framed())
        return {plastics.at(indexOf(colour))};
    const auto& marks = look.dark ? darkMarks : lightMarks;
    return {(look.wooden() ? glazes : marks).at(indexOf(colour))};
}

QColor inkOnStone(Colour colour, const BoardLook& look) {
    const QColor stone = stoneColour(colour, look);
    const auto linear = [](float value) { return std::pow(value, 2.2F); };
    const float luminance = 0.21F * linear(stone.redF()) + 0.72F * linear(stone.greenF()) +
                            0.07F * linear(stone.blueF());
    return luminance > 0.18F ? Qt::black : Qt::white;
}

void paintStone(QPainter& painter, const QRectF& cell, Colour colour, const BoardLook& look) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(cell.center());
    painter.scale(cell.width(), cell.height());
    if (!look.solid()) {
        paintShape(painter, colour, stoneColour(colour, look), 0.26);
    } else if (look.framed()) {
        paintDisc(painter, colour, look);
    } else {
        paintPebble(painter, stoneColour(colour, look));
        if (look.shapes)
            paintShape(painter, colour, inkOnStone(colour, look), 0.18);
    }
    painter.restore();
}

void paintStoneBadge(QPainter& painter, const QRectF& box, Colour colour, const BoardLook& look) {
    const qreal grow = look.wooden() ? 0 : box.width() * (look.framed() ? 0.08 : 0.2);
    paintStone(painter, box.adjusted(-grow, -grow, grow, grow), colour, look);
    if (look.wooden()) { // Away from the wood, black would be lost on dark and white on light.
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(look.dark ? 0xB4B9C2 : 0x757A84), 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(box.center(), box.width() * 0.45, box.height() * 0.45);
        painter.restore();
    }
}

QIcon stoneIcon(Colour colour, const BoardLook& look) {
    QIcon icon;
    for (const int side : {20, 40, 60}) {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paintStoneBadge(painter, pixmap.rect(), colour, look);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

const QPixmap& StoneCache::pixmap(Colour colour, const BoardLook& look, qreal cellSize,
                                  qreal pixelRatio) {
    if (look != std::exchange(look_, look))
        pixmaps_ = {};
    QPixmap& pixmap = pixmaps_.at(indexOf(colour));
    const int side = qRound(cellSize * pixelRatio);
    if (pixmap.width() != side || pixmap.devicePixelRatio() != pixelRatio) {
        pixmap = QPixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paintStone(painter, pixmap.rect(), colour, look);
        painter.end();
        pixmap.setDevicePixelRatio(pixelRatio);
    }
    return pixmap;
}

} // namespace inarow
