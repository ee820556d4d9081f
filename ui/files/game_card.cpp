#include "ui/files/game_card.hpp"

#include "app/model/phrases.hpp"
#include "app/text/heading.hpp"

namespace inarow {

GameCard GameCard::of(const formats::GameSummary& summary) {
    Record record;
    record.participants = summary.participants;
    QStringList names;
    std::bitset<maxPlayers> people;
    for (int index = 0; index < summary.spec.players; ++index) {
        names.append(Phrases::name(record, seatAt(index)));
        people[index] = summary.participants.at(index).level == 0;
    }
    const QString winner = summary.winner ? names.at(indexOf(*summary.winner)) : QString();
    return {names.join(tr(" – ")),
            Phrases::summary(summary.spec),
            resultOf(summary, winner),
            QString::fromStdString(summary.date).simplified(),
            {},
            names,
            summary.ending,
            summary.winner,
            headingOf(summary.title, {}, {}),
            headingOf({}, summary.event, summary.round),
            Phrases::game(summary.spec),
            people};
}

GameCard GameCard::of(const Game& game) {
    const Record& record = game.record();
    const Outcome& outcome = game.position().outcome();
    formats::GameSummary summary{record.spec, record.participants, record.date,
                                 game.tree().moveNumber(game.head()), outcome.ending};
    if (outcome.won())
        summary.winner = game.position().seatOf(outcome.winner);
    summary.title = record.title;
    summary.event = record.event;
    summary.round = record.round;
    return of(summary);
}

GameCard GameCard::of(const QString& name, const formats::ReadError& error) {
    return {name, error.message, tr("Cannot be opened")};
}

QString GameCard::resultOf(const formats::GameSummary& summary, const QString& winner) {
    QString result = tr("%1 won").arg(winner);
    if (summary.ending == Ending::None)
        result = tr("Unfinished");
    else if (!summary.winner)
        result = tr("Draw");
    else if (summary.ending == Ending::Resignation)
        result = tr("%1 won by resignation").arg(winner);
    else if (summary.ending == Ending::Timeout)
        result = tr("%1 won on time").arg(winner);
    return tr("%1 · %2").arg(result,
                             summary.moves == 1 ? tr("1 move") : tr("%n moves", "", summary.moves));
}

QString GameCard::text() const {
    QStringList parts{title, players, event, rules, result, date, changed};
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace inarow
