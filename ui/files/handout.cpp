#include "ui/files/handout.hpp"

#include "app/model/phrases.hpp"
#include "app/text/heading.hpp"
#include "ui/files/diagram_painter.hpp"
#include "ui/files/game_card.hpp"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextLayout>

namespace inarow {
namespace {

/// Lengths on the page are in tenths of a point, whatever the device.
constexpr int unitsPerInch = 720;

struct TextStyle {
    int size;
    bool bold = false;
    QRgb ink = 0x000000;
};

constexpr TextStyle titleStyle{170, true};
constexpr TextStyle playerStyle{110};
constexpr TextStyle captionStyle{95, true};
constexpr TextStyle commentStyle{95};
constexpr TextStyle asideStyle{80, false, 0x555555};

} // namespace

/// Fills columns from the top, and starts a page when they are full.
class Handout::Pages {
public:
    Pages(QPagedPaintDevice& device, QString footer)
        : device_(device), painter_(&device), footer_(std::move(footer)),
          scale_(qreal(device.logicalDpiX()) / unitsPerInch),
          paper_(QSizeF(device.width(), device.height()) / scale_), width_(paper_.width()) {
        if (painter_.isActive())
            beginPage();
    }

    QPainter& painter() { return painter_; }
    qreal width() const { return width_; }
    /// Two diagrams fit in a column, each with a few lines of text.
    qreal diagramSide() const { return std::min(width_, std::max(bottom() * 0.29, 1800.0)); }
    QPointF place() const { return {column_ * (width_ + gutter), y_}; }

    /// Ends what runs across the page.
    void beginColumns() {
        constexpr qreal narrowest = 2000;
        columns_ = std::max(1, static_cast<int>((paper_.width() + gutter) / (narrowest + gutter)));
        width_ = (paper_.width() + gutter) / columns_ - gutter;
        top_ = y_;
    }

    void skip(qreal height) { y_ += height; }

    void keepTogether(qreal height) {
        if (y_ + height <= bottom() || y_ == 0)
            return;
        y_ = top_;
        if (++column_ < columns_ && y_ + height <= bottom())
            return;
        device_.newPage();
        beginPage();
    }

    /// Plain text, after a few words in bold.
    void write(const QString& text, const TextStyle& style, const QString& lead = {},
               qreal indent = 0) {
        QTextLayout layout(lead + QString(text).replace('\n', QChar::LineSeparator), fontOf(style));
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setUseDesignMetrics(true);
        layout.setTextOption(option);
        QTextCharFormat bold;
        bold.setFontWeight(QFont::Bold);
        layout.setFormats({{0, static_cast<int>(lead.size()), bold}});
        layout.setCacheEnabled(true);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
            line.setLineWidth(width_ - indent);
        layout.endLayout();
        for (int index = 0; index < layout.lineCount(); ++index) {
            const QTextLine line = layout.lineAt(index);
            keepTogether(line.height());
            painter_.setPen(QColor(style.ink));
            line.draw(&painter_, place() + QPointF(indent, 0));
            skip(std::max(line.height(), style.size * 1.3));
        }
    }

private:
    static constexpr qreal gutter = 240;
    static constexpr qreal footerHeight = 220;

    static QFont fontOf(const TextStyle& style) {
        QFont font;
        font.setPixelSize(style.size);
        font.setBold(style.bold);
        font.setHintingPreference(QFont::PreferNoHinting);
        return font;
    }

    qreal bottom() const { return paper_.height() - footerHeight; }

    void beginPage() {
        column_ = 0;
        y_ = top_ = 0;
        painter_.setTransform(QTransform::fromScale(scale_, scale_));
        painter_.setRenderHint(QPainter::Antialiasing);
        painter_.setFont(fontOf(asideStyle));
        painter_.setPen(QColor(asideStyle.ink));
        const QRectF foot(0, bottom(), paper_.width(), footerHeight);
        painter_.drawText(foot, Qt::AlignBottom | Qt::AlignRight, QString::number(++page_));
        if (page_ > 1)
            painter_.drawText(foot, Qt::AlignBottom,
                              painter_.fontMetrics().elidedText(footer_, Qt::ElideRight,
                                                                qRound(foot.width() * 0.9)));
    }

    QPagedPaintDevice& device_;
    QPainter painter_;
    QString footer_;
    qreal scale_;
    QSizeF paper_;
    qreal width_;
    int columns_ = 1;
    int column_ = 0;
    int page_ = 0;
    qreal top_ = 0;
    qreal y_ = 0;
};

Handout::Handout(Record record, NodeId end, bool withVariations, BoardStyle style)
    : record_(std::move(record)), style_(style),
      diagrams_(Diagrams::of(record_.tree, end, withVariations)) {}

QPageLayout Handout::usualPage() {
    const bool letter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem &&
                        QLocale::system() != QLocale::c();
    return {QPageSize(letter ? QPageSize::Letter : QPageSize::A4), QPageLayout::Portrait,
            QMarginsF(17, 15, 17, 12), QPageLayout::Millimeter};
}

QString Handout::title() const {
    const QString heading = headingOf(record_);
    return heading.isEmpty() ? Phrases::game(record_.spec) : heading;
}

QByteArray Handout::pdf() const {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title());
    writer.setCreator(QStringLiteral("In a Row"));
    writer.setResolution(unitsPerInch);
    writer.setPageLayout(usualPage());
    print(writer);
    return buffer.data();
}

bool Handout::print(QPagedPaintDevice& device) const {
    Pages pages(device, title());
    if (!pages.painter().isActive())
        return false;
    printHeading(pages);
    pages.beginColumns();
    printComment(pages, NodeId::Root);

    Cursor cursor(record_.spec, record_.setup);
    for (std::size_t index = 0; index < diagrams_.all.size(); ++index) {
        const Diagram& diagram = diagrams_.all[index];
        cursor.seek(record_.tree, diagram.last());
        const DiagramPainter drawing(record_.tree, diagram, cursor.position(), style_);
        const QSizeF size = drawing.size(pages.diagramSide());
        constexpr qreal captionAndMoves = 400;
        pages.keepTogether(size.height() + captionAndMoves);
        pages.write(captionOf(index), captionStyle);
        pages.skip(30);
        drawing.paint(pages.painter(), pages.place(), pages.diagramSide());
        pages.skip(size.height() + 10);

        if (!diagram.moves.empty())
            pages.write(movesOf(diagram), asideStyle);
        pages.skip(40);
        for (const NodeId node : diagram.moves)
            printComment(pages, node);
        pages.skip(120);
    }
    return pages.painter().end();
}

void Handout::printHeading(Pages& pages) const {
    pages.write(title(), titleStyle);
    pages.skip(40);
    const Game game(record_);
    const auto isKnown = [](const Participant& each) { return each != Participant{}; };
    const bool played = std::ranges::any_of(record_.participants, isKnown);
    for (int index = 0; played && index < record_.spec.players; ++index) {
        constexpr qreal radius = 45;
        DiagramPainter::paintStone(pages.painter(), pages.place() + QPointF(radius, 65), radius,
                                   colourAt(index));
        pages.write(Phrases::name(record_, game.position().seatOf(colourAt(index))), playerStyle,
                    {}, 3 * radius);
    }
    const GameCard card = GameCard::of(game);
    QStringList facts{played ? Phrases::namedOpening(record_, game.position()) : QString(),
                      card.rules, Phrases::date(card.date),
                      played && card.ending != Ending::None ? card.result : QString()};
    facts.removeAll(QString());
    pages.skip(20);
    pages.write(facts.join(" · "), asideStyle);
    pages.skip(50);
    pages.painter().setPen(QPen(Qt::black, 5));
    pages.painter().drawLine(pages.place(), pages.place() + QPointF(pages.width(), 0));
    pages.skip(120);
}

void Handout::printComment(Pages& pages, NodeId node) const {
    const QString comment =
        QString::fromStdString(record_.tree.packedNotes(node).unpacked().comment).trimmed();
    if (comment.isEmpty())
        return;
    pages.write(comment, commentStyle, node == NodeId::Root ? QString() : nameOf(node) + "  ");
    pages.skip(node == NodeId::Root ? 140 : 40);
}

QString Handout::nameOf(NodeId node) const {
    const Ply& ply = record_.tree.ply(node);
    const QString name = Phrases::ply(record_, ply);
    return ply.move.isNumbered() ? QString::number(record_.tree.moveNumber(node)) + ".\u00a0" + name
                                 : name;
}

// Such as "4. h6  (Ann declares 2; Bo offers g8, g9)  5. g8".
QString Handout::movesOf(const Diagram& diagram) const {
    QStringList parts;
    Move previous = Move::pass();
    for (const NodeId node : diagram.moves) {
        const Move move = record_.tree.ply(node).move;
        if (move.isNumbered()) {
            parts.append(nameOf(node));
        } else if (previous.isNumbered()) {
            parts.append('(' + nameOf(node) + ')');
        } else {
            const bool oneMore = move.isOffer() && previous.isOffer();
            parts.last().insert(parts.last().size() - 1,
                                oneMore ? ", " + Phrases::cell(move.cell()) : "; " + nameOf(node));
        }
        previous = move;
    }
    return parts.join("  ");
}

QString Handout::captionOf(std::size_t index) const {
    const Diagram& diagram = diagrams_.all[index];
    QString name = tr("Diagram %1").arg(index + 1);
    if (diagram.moves.empty())
        return name;
    const GameTree& tree = record_.tree;
    const int first = tree.moveNumber(tree.parent(diagram.moves.front())) + 1;
    const int last = tree.moveNumber(diagram.last());
    const std::size_t origin = diagram.origin.value_or(0) + 1;
    QString about =
        last > first ? tr("moves %1 to %2").arg(first).arg(last) : tr("move %1").arg(first);
    if (diagram.branches)
        about = tr("instead of move %1 in diagram %2").arg(first).arg(origin);
    else if (diagram.origin && (diagram.inVariation || origin != index))
        //: %1 is such as "moves 11 to 20".
        about = tr("%1, after diagram %2").arg(about).arg(origin);
    return name + " · " + about;
}

} // namespace inarow
