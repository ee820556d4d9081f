#include "app/model/phrases.hpp"

#include "app/model/characters.hpp"
#include "app/text/in_words.hpp"
#include "engine/rules/named_openings.hpp"
#include "engine/rules/opening.hpp"
#include "engine/rules/threats.hpp"

#include <QDate>
#include <QLocale>

namespace inarow {
namespace {

/// A file may hold a name of any length, and laying all of it out would stall the window.
QString abridged(std::string_view stored) {
    constexpr qsizetype longest = 100;
    const std::string_view start = stored.substr(0, 4 * longest);
    QString text = QString::fromUtf8(start.data(), std::ssize(start));
    if (text.size() <= longest)
        return text;
    return text.left(text[longest].isLowSurrogate() ? longest - 1 : longest) + u'…';
}

} // namespace

QString Phrases::sentence(const Message& message) {
    const QString text = inWords(message);
    // A point keeps its small letter, so that it reads as it does on the board.
    const bool pointFirst =
        !message.arguments.empty() && text.startsWith(QString::fromStdString(message.arguments[0]));
    return tr("%1.").arg(pointFirst ? text : capitalised(text));
}

QString Phrases::paragraph(const QStringList& sentences) {
    QString text;
    for (const QString& next : sentences)
        text = text.isEmpty() ? next : tr("%1 %2", "two sentences").arg(text, next);
    return text;
}

QString Phrases::capitalised(QString text) {
    if (!text.isEmpty())
        text[0] = text[0].toUpper();
    return text;
}

QString Phrases::cell(Cell cell) {
    return QString::fromStdString(cellName(cell));
}

QString Phrases::colour(Colour colour, BoardStyle style) {
    // In Russian every colour is a plural in lower case, and the sentences rely on that.
    static constexpr std::array marks{
        QT_TR_NOOP("X"),       QT_TR_NOOP("O"),    QT_TR_NOOP("Triangle"), QT_TR_NOOP("Square"),
        QT_TR_NOOP("Diamond"), QT_TR_NOOP("Plus"), QT_TR_NOOP("Star"),     QT_TR_NOOP("Hexagon")};
    static constexpr std::array discs{
        //: This and the next seven name the player of such discs, as "Black" does for stones.
        QT_TR_NOOP("Red"),    QT_TR_NOOP("Yellow"), QT_TR_NOOP("Green"), QT_TR_NOOP("Purple"),
        QT_TR_NOOP("Orange"), QT_TR_NOOP("Blue"),   QT_TR_NOOP("Pink"),  QT_TR_NOOP("Grey")};
    if (style == BoardStyle::Discs)
        return tr(discs.at(indexOf(colour)));
    if (style == BoardStyle::Stones && colour == Colour::Black)
        return tr("Black");
    if (style == BoardStyle::Stones && colour == Colour::White)
        return tr("White");
    return tr(marks.at(indexOf(colour)));
}

QString Phrases::name(const Record& record, Seat seat) {
    const Participant& participant = record.participants.at(indexOf(seat));
    if (!participant.name.empty())
        return name(abridged(participant.name).simplified());
    if (participant.level > 0)
        return Character::at(participant.level).name;
    return tr("Player %1").arg(indexOf(seat) + 1);
}

QString Phrases::storedName(const Record& record, Seat seat) {
    const std::string& given = record.participants.at(indexOf(seat)).name;
    return given.empty() ? QStringLiteral("Player %1").arg(indexOf(seat) + 1)
                         : QString::fromStdString(given).simplified();
}

QString Phrases::name(const QString& stored) {
    if (!stored.isEmpty() && stored.back().isDigit() &&
        QStringView(stored).chopped(1) == u"Player ")
        return tr("Player %1").arg(stored.back());
    return stored == QLatin1String(hostsName) ? tr(hostsName) : stored;
}

QString Phrases::level(int level) {
    static constexpr std::array<const char*, topLevel> names{
        QT_TR_NOOP("Beginner"), QT_TR_NOOP("Learner"),     QT_TR_NOOP("Casual"),
        QT_TR_NOOP("Keen"),     QT_TR_NOOP("Club player"), QT_TR_NOOP("Strong"),
        QT_TR_NOOP("Expert"),   QT_TR_NOOP("Master")};
    return tr("%1 · %2").arg(level).arg(tr(names.at(level - 1)));
}

QString Phrases::ply(const Record& record, const Ply& ply) {
    const auto bySeat = [&](const QString& text) { return text.arg(name(record, ply.seat)); };
    switch (ply.move.kind()) {
    case Move::Kind::Stone:
        break;
    case Move::Kind::Pass:
        return tr("pass");
    case Move::Kind::TakeBlack:
        return bySeat(tr("%1 takes the first colour"));
    case Move::Kind::TakeWhite:
        return bySeat(tr("%1 takes the second colour"));
    case Move::Kind::AddTwo:
        return bySeat(tr("%1 adds two"));
    case Move::Kind::Swap:
        //: A player exchanges colours with the opponent.
        return bySeat(tr("%1 swaps"));
    case Move::Kind::Keep:
        return bySeat(tr("%1 does not swap"));
    case Move::Kind::Declare:
        //: A player says how many fifth moves must be offered.
        return tr("%1 declares %2").arg(name(record, ply.seat), QString::number(ply.move.count()));
    case Move::Kind::Offer:
        //: A player offers a point as the fifth move.
        return tr("%1 offers %2").arg(name(record, ply.seat), cell(ply.move.cell()));
    case Move::Kind::AgreeDraw:
        return tr("Draw agreed");
    case Move::Kind::Resign:
        return bySeat(tr("%1 resigns"));
    case Move::Kind::Timeout:
        return bySeat(tr("%1 is out of time"));
    case Move::Kind::Forfeit:
        return bySeat(tr("%1 forfeits"));
    }
    return cell(ply.move.cell());
}

QString Phrases::time(Milliseconds time) {
    const qint64 seconds = std::chrono::ceil<std::chrono::seconds>(time).count();
    const auto twoDigits = [](qint64 value) {
        return QString::number(value).rightJustified(2, '0');
    };
    const QString minutes =
        seconds < 3600 ? QString::number(seconds / 60)
                       : QString::number(seconds / 3600) + ':' + twoDigits(seconds / 60 % 60);
    return minutes + ':' + twoDigits(seconds % 60);
}

QString Phrases::date(const QString& stored) {
    const QDate day = QDate::fromString(stored, Qt::ISODate);
    if (day.toString(Qt::ISODate) != stored)
        return abridged(stored.toStdString());
    // Collections span centuries, so the year is always whole.
    QString format = QLocale().dateFormat(QLocale::ShortFormat);
    return QLocale().toString(day, format.replace("yyyy", "yy").replace("yy", "yyyy"));
}

QString Phrases::namedOpening(const Record& record, const Position& position) {
    const NamedOpening* const opening = namedOpeningOf(position, record.setup);
    return opening != nullptr ? QString::fromUtf8(opening->code) + u' ' + inWords(opening->name)
                              : QString();
}

QString Phrases::game(const GameSpec& spec) {
    if (spec.restriction == Restriction::Renju)
        return tr("Renju");
    if (spec.win == WinCondition::Misere)
        return tr("Misère");
    if (spec.restriction == Restriction::Gravity)
        return tr("Gravity");
    if (isCaro(spec))
        return tr("Caro");
    if (spec.stonesPerTurn > 1)
        return spec.k == 6 ? tr("Connect6") : tr("Connect%1").arg(spec.k);
    if (spec.k == 5)
        return tr("Gomoku");
    return spec.k == 3 ? tr("Tic-tac-toe") : tr("Freestyle");
}

QString Phrases::summary(const GameSpec& spec) {
    QStringList parts{game(spec), tr("%1×%2").arg(spec.width).arg(spec.height)};
    if (spec.win == WinCondition::Misere)
        parts << tr("%n in a row loses", nullptr, spec.k);
    else if (spec.win == WinCondition::Exactly || spec.win == WinCondition::Caro)
        parts << tr("exactly %n in a row", nullptr, spec.k);
    else
        parts << tr("%n in a row", nullptr, spec.k);
    if (spec.players > 2)
        parts << tr("%n players", nullptr, spec.players);
    if (spec.opening != Opening::Free)
        parts << inWords(openingRule(spec.opening).title);
    return parts.join(QStringLiteral(" · "));
}

} // namespace inarow
