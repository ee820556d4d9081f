#include "phrases.hpp"

namespace inarow {

QString Phrases::phrase(const Message& message) {
    const QString pattern = QCoreApplication::translate("Message", message.pattern);
    return QString::fromStdString(message.filled(pattern.toStdString()));
}

QString Phrases::sentence(const Message& message) {
    QString text = phrase(message);
    // A point keeps its small letter, so that it reads as it does on the board.
    if (!text.isEmpty() && message.pattern[0] != '%')
        text[0] = text[0].toUpper();
    return tr("%1.").arg(text);
}

QString Phrases::cell(Cell cell) {
    return QString::fromStdString(cellName(cell));
}

QString Phrases::colour(Colour colour, BoardStyle style) {
    static constexpr std::array marks{
        QT_TR_NOOP("X"),       QT_TR_NOOP("O"),    QT_TR_NOOP("Triangle"), QT_TR_NOOP("Square"),
        QT_TR_NOOP("Diamond"), QT_TR_NOOP("Plus"), QT_TR_NOOP("Star"),     QT_TR_NOOP("Hexagon")};
    if (style == BoardStyle::Stones && colour == Colour::Black)
        return tr("Black");
    if (style == BoardStyle::Stones && colour == Colour::White)
        return tr("White");
    return tr(marks.at(indexOf(colour)));
}

QString Phrases::name(const Record& record, Seat seat) {
    const Participant& participant = record.participants.at(indexOf(seat));
    if (!participant.name.empty())
        return QString::fromStdString(participant.name).simplified();
    if (participant.level > 0)
        return tr("Computer (%1)").arg(participant.level);
    return tr("Player %1").arg(indexOf(seat) + 1);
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

QString Phrases::game(const GameSpec& spec) {
    if (spec.restriction == Restriction::Renju)
        return tr("Renju");
    if (spec.win == WinCondition::Misere)
        return tr("Misère");
    if (spec.restriction == Restriction::Gravity)
        return tr("Gravity");
    if (spec.win == WinCondition::Caro || spec.win == WinCondition::CaroOverline)
        return tr("Caro");
    if (spec.stonesPerTurn > 1)
        return tr("Connect%1").arg(spec.k);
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
        parts << opening(spec.opening);
    return parts.join(QStringLiteral(" · "));
}

QString Phrases::opening(Opening opening) {
    static constexpr std::array names{QT_TR_NOOP("Free"), QT_TR_NOOP("Pro"), QT_TR_NOOP("Long Pro"),
                                      QT_TR_NOOP("Swap"), QT_TR_NOOP("Swap2")};
    return tr(names.at(static_cast<std::size_t>(opening)));
}

} // namespace inarow
