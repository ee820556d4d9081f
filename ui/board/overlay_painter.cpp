#include "ui/board/overlay_painter.hpp"

#include "ui/board/stone_art.hpp"

#include <QPainter>
#include <QtMath>

namespace inarow {
namespace {

QPen roundPen(const QColor& ink, qreal width) {
    return {ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QRectF around(QPointF centre, qreal radius) {
    return {centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius};
}

QPolygonF burst(QPointF centre, qreal radius) {
    constexpr int corners = 16;
    QPolygonF points;
    for (int corner = 0; corner < corners; ++corner) {
        const qreal angle = 2 * M_PI * corner / corners;
        points << centre +
                      QPointF(qSin(angle), -qCos(angle)) * radius * (corner % 2 == 0 ? 1 : 0.68);
    }
    return points;
}

QColor inkFor(Overlay::Tone tone, const BoardLook& look) {
    if (tone == Overlay::Tone::Plain)
        return look.pointer();
    return tone == Overlay::Tone::Good ? look.good() : look.bad();
}

/// A label of two lines, such as a count over a score, that fills a cell of this size.
void paintTwoLines(QPainter& painter, QPointF centre, qreal size, const QStringList& lines) {
    QFont font = painter.font();
    font.setPixelSize(qRound(std::max(size * 0.3, std::min(size * 0.4, 11.0))));
    for (const int index : {0, 1}) {
        const QString text = lines[index].left(4);
        font.setWeight(index == 0 ? QFont::DemiBold : QFont::Normal);
        const qreal width = std::max(1.0, QFontMetricsF(font).horizontalAdvance(text));
        painter.save();
        painter.translate(centre + QPointF(0, (index - 0.5) * font.pixelSize()));
        painter.scale(std::min(1.0, size * 0.8 / width), 1);
        painter.setFont(font);
        painter.drawText(around({}, size), Qt::AlignCenter | Qt::TextDontClip, text);
        painter.restore();
    }
}

} // namespace

void paintExclamation(QPainter& painter, QPointF centre, qreal height, const QColor& ink) {
    const qreal width = std::max(2.1, height * 0.23);
    const QPointF reach(0, (height - width) / 2);
    painter.setPen(roundPen(ink, width));
    painter.drawLine(centre - reach, centre + reach - QPointF(0, 1.6 * width));
    painter.drawPoint(centre + reach);
}

ClipToBoard::ClipToBoard(QPainter& painter, const BoardCamera& camera) : painter_(painter) {
    painter.save();
    painter.setClipRect(camera.viewport().toAlignedRect(), Qt::IntersectClip);
    painter.setRenderHint(QPainter::Antialiasing);
}

ClipToBoard::~ClipToBoard() {
    painter_.restore();
}

QPointF OverlayPainter::crossing(const BoardCamera& camera, Cell cell) {
    const qreal ratio = camera.pixelRatio();
    const qreal width = std::max(1.0, std::floor(camera.cellSize() * ratio / 44));
    const QPointF half(width / 2, width / 2);
    return (QPointF((camera.centreOf(cell) * ratio - half).toPoint()) + half) / ratio;
}

void OverlayPainter::rowsOf(const Overlay& overlay) {
    for (const Row& row : overlay.rows)
        underline(row, inkFor(overlay.tone, look_));
}

void OverlayPainter::overlay(const Overlay& overlay, const Board& board) {
    const QColor ink = inkFor(overlay.tone, look_);
    if (!overlay.area.isEmpty()) {
        tint(overlay.area, ink, 0.16F);
        // Red and green look alike to many.
        frame(overlay.area, ink, overlay.tone == Overlay::Tone::Bad ? Qt::DotLine : Qt::SolidLine);
    }
    for (int i = 0; i < std::ssize(overlay.line); ++i) {
        faintStone(overlay.line[i], look_.solid() && !look_.shapes ? 0.35 : 0.62);
        if (look_.solid() && !look_.shapes) // Too faint to write on.
            disc(overlay.line[i].cell, 0.3, stoneColour(overlay.line[i].colour, look_));
        number(overlay.line[i], i + 1);
    }
    // A four goes over a three on the same cell.
    std::vector<StandingThreat> threats = overlay.threats;
    std::ranges::sort(threats, std::greater(), &StandingThreat::kind);
    for (const StandingThreat& each : threats)
        threat(each, look_.framed() ? look_.ink() : ink); // There, red is a player.
    for (const StandingThreat& each : threats)
        threatener(each);
    for (const Mark& each : overlay.marks) {
        if (board.contains(each.cell))
            markOver(board.at(each.cell), each, ink);
    }
}

void OverlayPainter::markOver(Colour under, const Mark& shown, const QColor& ink) {
    const bool onStone = under != Colour::None && look_.solid();
    if (shown.shape == Mark::Shape::Label && onStone)
        disc(shown.cell, look_.framed() ? 0.39 : 0.42, stoneColour(under, look_));
    else if (shown.shape == Mark::Shape::Label && !look_.framed())
        plate(shown.cell, ink);
    mark(shown, onStone ? inkOnStone(under, look_) : ink);
}

// No piece is an exclamation mark. A four's is on a solid burst, and a three's in a dotted ring.
void OverlayPainter::threat(const StandingThreat& threat, const QColor& ink) {
    const bool four = threat.kind == StandingThreat::Kind::Four;
    const qreal size = std::min(camera_.cellSize(), 84.0);
    const QPointF centre = camera_.centreOf(threat.cell);
    if (four) {
        painter_.setPen(roundPen(ink, size / 26));
        painter_.setBrush(look_.framed() ? stoneColour(threat.colour, look_) : ink);
        painter_.drawPolygon(burst(centre, size * 0.43));
    } else {
        QPen rim(ink, std::max(1.4, size / 22));
        rim.setDashPattern({1, 1.9});
        painter_.setPen(rim);
        painter_.setBrush(look_.ground());
        painter_.drawEllipse(around(centre, size * 0.34));
    }
    const QColor onBurst = look_.framed() ? inkOnStone(threat.colour, look_) : look_.plate();
    paintExclamation(painter_, centre, size * 0.4, four ? onBurst : ink);
}

/// A small stone says whose threat it is. Each colour has its own place, since several may want
/// one cell.
void OverlayPainter::threatener(const StandingThreat& threat) {
    constexpr std::array<QPointF, maxPlayers> places{
        {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    const qreal size = std::min(camera_.cellSize(), 84.0);
    const QPointF centre =
        camera_.centreOf(threat.cell) + places.at(indexOf(threat.colour)) * size * 0.3;
    const qreal radius = size * 0.21;
    if (!look_.solid()) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(look_.ground());
        painter_.drawEllipse(around(centre, radius * 1.1));
    }
    const qreal reach = radius * (look_.solid() ? 1.12 : 1.3);
    paintStone(painter_, around(centre, reach), threat.colour, look_);
}

/// On wood it has an outline, which keeps neighbouring labels from reading as one.
void OverlayPainter::plate(Cell cell, QColor ink) {
    const qreal size = camera_.cellSize();
    const qreal inset = std::max(1.0, std::round(size * 0.03)) + 0.5;
    ink.setAlphaF(0.45F);
    painter_.setPen(look_.wooden() ? QPen(ink, 1) : QPen(Qt::NoPen));
    painter_.setBrush(look_.plate());
    const QRectF box = camera_.cellRect(cell).adjusted(inset, inset, -inset, -inset);
    painter_.drawRoundedRect(box, size / 5, size / 5);
}

/// As large as stays inside the cell. Where room is short, a figure loses its per cent sign and
/// letters are narrowed.
void OverlayPainter::label(Cell cell, QString text, const QColor& ink) {
    const qreal size = std::min(camera_.cellSize(), 64.0);
    if (constexpr qreal legible = 10; size < legible) {
        disc(cell, 0.4, ink);
        return;
    }
    if (constexpr qreal roomForSign = 36;
        size < roomForSign && text.size() > 1 && text.back() == u'%')
        text = text.chopped(1).trimmed();
    QFont font = painter_.font();
    font.setWeight(QFont::DemiBold);
    font.setPixelSize(qRound(std::max(size * 0.4, std::min(size * 0.66, 13.0))));
    const qreal share = size * 0.72 / std::max(1.0, QFontMetricsF(font).horizontalAdvance(text));
    constexpr qreal narrowest = 0.72;
    const QPointF centre = camera_.centreOf(cell);
    painter_.save();
    painter_.translate(centre);
    painter_.scale(std::min(1.0, share), std::min(1.0, share / narrowest));
    painter_.setFont(font);
    painter_.setPen(ink);
    painter_.drawText(around({}, size), Qt::AlignCenter | Qt::TextDontClip, text);
    painter_.restore();
}

void OverlayPainter::mark(const Mark& mark, const QColor& ink) {
    const qreal size = std::max(camera_.cellSize(), 14.0);
    const QPointF centre = camera_.centreOf(mark.cell);
    const QRectF box = around(centre, size * 0.19);
    painter_.setPen(roundPen(ink, std::clamp(size * 0.07, 1.5, 6.0)));
    painter_.setBrush(Qt::NoBrush);
    switch (mark.shape) {
    case Mark::Shape::Label:
        if (const QStringList lines = QString::fromStdString(mark.label).split(u'\n');
            lines.size() > 1 && size >= 20)
            paintTwoLines(painter_, centre, std::min(size, 64.0), lines);
        else
            label(mark.cell, lines.first().left(4), ink);
        break;
    case Mark::Shape::Circle:
        painter_.drawEllipse(around(centre, size * 0.36));
        break;
    case Mark::Shape::Square:
        painter_.drawRect(box);
        break;
    case Mark::Shape::Triangle:
        painter_.drawPolygon(
            QPolygonF{box.bottomLeft(), box.bottomRight(), {centre.x(), box.top()}});
        break;
    case Mark::Shape::Cross:
        painter_.drawLine(box.topLeft(), box.bottomRight());
        painter_.drawLine(box.topRight(), box.bottomLeft());
        break;
    }
}

void OverlayPainter::faintStone(Stone stone, qreal opacity) {
    painter_.setOpacity(opacity);
    paintStone(painter_, camera_.cellRect(stone.cell), stone.colour, look_);
    painter_.setOpacity(1);
}

void OverlayPainter::number(Stone stone, int number) {
    const QRectF cell = camera_.cellRect(stone.cell);
    if (look_.solid() && !look_.shapes) {
        if (look_.framed())
            disc(stone.cell, 0.38, stoneColour(stone.colour, look_));
        text(around(cell.center(), cell.width() * (look_.framed() ? 0.32 : 0.36)),
             QString::number(number), inkOnStone(stone.colour, look_));
        return;
    }
    if (constexpr qreal roomForBoth = 30; cell.width() < roomForBoth) {
        QColor veil = look_.ground();
        veil.setAlphaF(0.7F);
        disc(stone.cell, 0.42, look_.solid() ? stoneColour(stone.colour, look_) : veil);
        text(around(cell.center(), cell.width() * 0.38), QString::number(number),
             look_.solid() ? inkOnStone(stone.colour, look_) : look_.ink());
        return;
    }
    // In the corner, so that the shape stays clear.
    const qreal side = std::clamp(cell.width() * 0.28, 14.0, 30.0);
    const QRectF corner(cell.right() - side, cell.bottom() - side, side, side);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(look_.plate());
    painter_.drawRoundedRect(corner.adjusted(0, side / 8, 0, -side / 8), 3, 3);
    text(corner, QString::number(number), look_.ink());
}

void OverlayPainter::lastStoneMark(Cell cell) {
    const qreal size = camera_.cellSize();
    const QPointF centre = camera_.centreOf(cell);
    if (look_.framed()) {
        painter_.setBrush(Qt::NoBrush);
        painter_.setPen(QPen(Qt::white, std::max(1.6, size * 0.055)));
        painter_.drawEllipse(around(centre, size * 0.44));
        return;
    }
    if (!look_.solid()) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(look_.ink());
        painter_.drawEllipse(
            around(centre + QPointF(0.37, -0.37) * size, std::clamp(size * 0.08, 2.5, 7.0)));
        return;
    }
    const qreal width = std::max(1.6, size * 0.07);
    painter_.setBrush(Qt::NoBrush);
    painter_.setPen(QPen(look_.casing(), width));
    painter_.drawEllipse(around(centre, size * 0.47 - width * 0.6));
    painter_.setPen(QPen(look_.bad(), width));
    painter_.drawEllipse(around(centre, size * 0.47));
}

void OverlayPainter::ring(Cell cell, const QColor& ink) {
    painter_.setPen(QPen(ink, 2));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawEllipse(around(camera_.centreOf(cell), std::max(7.0, camera_.cellSize() * 0.6)));
}

void OverlayPainter::frame(const QRect& cells, const QColor& ink, Qt::PenStyle style) {
    const qreal width = std::clamp(camera_.cellSize() / 16, 2.0, 3.0);
    const qreal inset = std::min(width, camera_.cellSize() / 8);
    const QRectF box = camera_.cellsRect(cells).adjusted(inset, inset, -inset, -inset);
    painter_.setBrush(Qt::NoBrush);
    if (look_.framed()) {
        painter_.setPen(QPen(look_.casing(), width + 3));
        painter_.drawRoundedRect(box, 5, 5);
    }
    painter_.setPen(QPen(ink, width, style));
    painter_.drawRoundedRect(box, 5, 5);
}

void OverlayPainter::tint(const QRect& cells, QColor colour, float opacity) {
    const qreal inset = std::min(camera_.cellSize() * 0.05, 8.0);
    colour.setAlphaF(opacity);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    painter_.drawRoundedRect(camera_.cellsRect(cells).adjusted(inset, inset, -inset, -inset),
                             1.5 * inset, 1.5 * inset);
}

void OverlayPainter::shade(Cell cell) {
    painter_.fillRect(camera_.cellRect(cell), QColor(30, 18, 8, look_.dark ? 130 : 58));
}

void OverlayPainter::fence(Cell cell, Direction towards) {
    const QPointF out = QPointF(towards.columns, -towards.rows) * camera_.cellSize() / 2;
    const QPointF middle = camera_.centreOf(cell) + out;
    painter_.setPen(roundPen(look_.bad(), 2));
    painter_.drawLine(middle - out.transposed(), middle + out.transposed());
}

void OverlayPainter::glow(const Row& row) {
    const qreal size = camera_.cellSize();
    const QLineF line(camera_.centreOf(row.first), camera_.centreOf(row.last()));
    QColor light = look_.framed() ? QColor(0xFFF6CF) : look_.glow();
    if (look_.wooden()) {
        light.setAlphaF(0.35F);
        painter_.setPen(roundPen(light, size * 1.34));
        painter_.drawLine(line);
    }
    light.setAlphaF(look_.solid() ? 0.92F : 0.26F);
    painter_.setPen(roundPen(light, size * (look_.wooden() ? 1.12 : 0.96)));
    painter_.drawLine(line);
}

void OverlayPainter::strikeThrough(const Row& row) {
    const qreal size = camera_.cellSize();
    const QPointF overshoot =
        QPointF(row.direction.columns, -row.direction.rows) * (look_.solid() ? 0 : size * 0.3);
    // On wood it runs over the glow, which is light in both themes.
    const BoardLook look = look_.wooden() ? BoardLook{look_.style} : look_;
    OverlayPainter(painter_, camera_, look)
        .casedLine(
            {camera_.centreOf(row.first) - overshoot, camera_.centreOf(row.last()) + overshoot},
            look.wooden() ? look.bad() : look.ink(),
            std::max(2.5, size * (look.wooden() ? 0.1 : 0.055)));
}

void OverlayPainter::underline(const Row& row, const QColor& ink) {
    casedLine({camera_.centreOf(row.first), camera_.centreOf(row.last())}, ink,
              std::clamp(camera_.cellSize() * 0.09, 2.5, 7.0));
}

void OverlayPainter::casedLine(const QLineF& line, const QColor& ink, qreal width) {
    if (look_.solid()) {
        painter_.setPen(roundPen(look_.casing(), width + 2));
        painter_.drawLine(line);
    }
    painter_.setPen(roundPen(ink, width));
    painter_.drawLine(line);
}

void OverlayPainter::disc(Cell cell, qreal radius, const QColor& colour) {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    painter_.drawEllipse(around(camera_.centreOf(cell), camera_.cellSize() * radius));
}

void OverlayPainter::text(const QRectF& box, const QString& text, const QColor& ink) {
    QFont font = painter_.font();
    const qreal letters = std::max<qreal>(2.3, static_cast<qreal>(text.size()));
    font.setPixelSize(std::max(6, qRound(box.width() * 1.45 / letters)));
    font.setWeight(QFont::DemiBold);
    painter_.setFont(font);
    painter_.setPen(ink);
    painter_.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

} // namespace inarow
