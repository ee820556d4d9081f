#include "app/model/rules_text.hpp"

#include "app/model/phrases.hpp"
#include "app/text/in_words.hpp"
#include "engine/rules/legal_moves.hpp"
#include "engine/rules/opening.hpp"

namespace inarow {

QList<RulesText::Section> RulesText::of(const GameSpec& spec, const TimeControl& clock,
                                        BoardStyle style, Colour starter) {
    const QString first = Phrases::colour(Colour::Black, style);
    const QString second = Phrases::colour(Colour::White, style);
    QList<Section> sections{{tr("Playing"), turns(spec, Phrases::colour(starter, style))},
                            {tr("Winning"), winning(spec)}};
    if (spec.restriction == Restriction::Renju)
        sections.append({tr("Fouls"), fouls(first, second)});
    if (const OpeningRule& rule = openingRule(spec.opening); !rule.steps.empty())
        sections.append(opening(rule, spec, style));
    if (clock.kind != TimeControl::Kind::None)
        sections.append({tr("The clock"), clocks(clock)});
    return sections;
}

QString RulesText::turns(const GameSpec& spec, const QString& first) {
    QStringList text{
        spec.stonesPerTurn == 1
            ? tr("Take turns to play on an empty point. %1 starts.").arg(first)
            : tr("%1 starts with one piece. After that, every turn is two.").arg(first)};
    if (spec.restriction == Restriction::Gravity)
        text << tr("Choose a column, and your piece falls to its lowest empty point.");
    if (allowsPassing(spec))
        text << tr("You may pass. Two passes in a row are a draw.");
    if (spec.players > 2)
        text << tr("A player who resigns drops out, and the rest play on.");
    return Phrases::paragraph(text);
}

QString RulesText::winning(const GameSpec& spec) {
    QStringList text;
    switch (spec.win) {
    case WinCondition::AtLeast:
        text << tr("The first to get %n or more in a row wins.", nullptr, spec.k);
        break;
    case WinCondition::Exactly:
        text << tr("The first to get exactly %n in a row wins. A longer row does nothing.", nullptr,
                   spec.k);
        break;
    case WinCondition::Caro:
    case WinCondition::CaroOverline:
        text << tr("The first to get %n in a row wins, unless opposing pieces touch both ends of "
                   "it. The edge does not block.",
                   nullptr, spec.k)
             << (spec.win == WinCondition::Caro ? tr("A longer row does nothing.")
                                                : tr("A longer row always wins."));
        break;
    case WinCondition::Misere:
        text << tr("Whoever gets %n in a row is out, and the last player left wins.", nullptr,
                   spec.k);
        break;
    }
    text << tr("A row runs across, down or diagonally, with no gap. If the board fills up first, "
               "the game is a draw.");
    return Phrases::paragraph(text);
}

QString RulesText::fouls(const QString& first, const QString& second) {
    return tr("%1 needs exactly five, and may not make an overline (six or more), two fours at "
              "once, or two open threes at once. A move that makes five is always allowed. A three "
              "counts only if it could become an open four by a move that is allowed. Forbidden "
              "points carry a red cross: point at one to see why. %2 has no limits.")
        .arg(first, second);
}

RulesText::Section RulesText::opening(const OpeningRule& rule, const GameSpec& spec,
                                      BoardStyle style) {
    const QString heading = tr("The %1 opening").arg(inWords(rule.title));
    if (rule.offersFifthMoves())
        return {heading, tournamentSteps(rule, style)};
    QStringList text;
    int stones = 0;
    const auto toMove = [&] { return Phrases::colour(colourAt(stones % spec.players), style); };
    for (auto step = rule.steps.begin(); step < rule.steps.end(); step += 1 + step->skips) {
        if (step->kind == OpeningStep::Kind::Place)
            text << tr("%1 places %n pieces, of each colour in turn.", nullptr,
                       step->stonesIn(spec))
                        .arg(step->seat == Seat::First ? tr("The first player")
                                                       : tr("The second player"));
        if (step->zone.kind == Zone::Kind::Centre)
            text << tr("%1 starts in the centre.").arg(toMove());
        if (step->zone.kind == Zone::Kind::AwayFromCentre)
            text << tr("%1 must place the next stone at least %n points away from the centre. "
                       "Barred points are shaded.",
                       nullptr, step->zone.distance)
                        .arg(toMove());
        if (step->skips > 0)
            text << tr("The other player then picks a colour, or adds one more piece of each "
                       "colour and hands the choice back. So it pays to make the position even.");
        else if (step->kind == OpeningStep::Kind::Choose)
            text << tr(
                "The other player then picks a colour, so it pays to make the position even.");
        if (step->kind == OpeningStep::Kind::Choose)
            text << tr("%1 moves next.").arg(toMove());
        stones += step->stonesIn(spec);
    }
    return {heading, Phrases::paragraph(text)};
}

QString RulesText::tournamentSteps(const OpeningRule& rule, BoardStyle style) {
    using Kind = OpeningStep::Kind;
    const auto colour = [style](int stones) {
        return Phrases::colour(colourAt(stones % 2), style);
    };
    QStringList text;
    int stones = 0;
    for (const OpeningRule::Step& step : rule.steps) {
        const QString placer = step.seat ? tr("The first player") : colour(stones);
        const QString number = QString::number(stones + 1);
        if (step.kind == Kind::Offer && rule.offersAreOptional())
            text << QString() << tr("Then either, if there was no swap after move 4:");
        if (step.kind == Kind::Choose)
            text << tr("%1 may swap colours.").arg(colour(stones));
        else if (step.kind == Kind::Declare)
            text << tr("%1 declares how many fifth moves there will be, from 1 to %2.")
                        .arg(colour(stones + 1), QString::number(step.offers));
        else if (step.kind == Kind::Offer && step.offers == 0)
            text << tr("%1 offers that many, no two of them symmetrical.").arg(colour(stones));
        else if (step.kind == Kind::Offer)
            text << tr("%1 offers %n fifth moves, no two of them symmetrical.", nullptr,
                       step.offers)
                        .arg(colour(stones));
        else if (step.kind == Kind::Select)
            text << tr("%1 keeps one of them, and plays move 6.").arg(colour(stones + 1));
        else if (step.zone.kind == Zone::Kind::Centre)
            text << tr("%1 starts in the centre.").arg(placer);
        else if (step.zone.kind == Zone::Kind::Anywhere)
            text << tr("%1 plays move %2 anywhere.").arg(placer, number);
        else
            text << tr("%1 plays move %2 in the central %3×%3.")
                        .arg(placer, number, QString::number(2 * step.zone.distance + 1));
        if (step.kind == Kind::Select && rule.offersAreOptional())
            text << QString() << tr("Or, in any case:");
        else
            stones += step.stones;
    }
    text << QString()
         << tr("A swap changes no stone, so it pays to keep the position even. Nobody may pass "
               "until move 6 is played.");
    return text.join(u'\n');
}

QString RulesText::clocks(const TimeControl& clock) {
    QStringList text;
    if (clock.kind == TimeControl::Kind::PerMove)
        text << tr("You have %1 for each turn.").arg(Phrases::time(clock.time));
    else
        text << tr("You have %1 for the whole game.").arg(Phrases::time(clock.time));
    if (clock.kind == TimeControl::Kind::Total && clock.increment.count() > 0)
        text << tr("Each turn adds %1.").arg(Phrases::time(clock.increment));
    text << tr("The clocks start after the first move. A player who runs out of time is out.");
    return Phrases::paragraph(text);
}

} // namespace inarow
