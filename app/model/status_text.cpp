#include "app/model/status_text.hpp"

#include "app/model/phrases.hpp"
#include "engine/rules/fifth_moves.hpp"
#include "engine/rules/legal_moves.hpp"
#include "engine/rules/opening.hpp"

namespace inarow {

Colour StatusText::subject() const {
    if (position_.outcome().over())
        return position_.outcome().winner;
    return position_.choices().empty() ? position_.toMove() : Colour::None;
}

QString StatusText::colourName(Colour colour) const {
    return Phrases::colour(colour, style_);
}

QString StatusText::who(Seat seat) const {
    return Phrases::name(record_, seat);
}

QString StatusText::opponent() const {
    return who(seatAt(1 - indexOf(position_.seatToMove())));
}

QString StatusText::headline(std::optional<Seat> reader) const {
    const Outcome& outcome = position_.outcome();
    if (outcome.won())
        return tr("%1 wins").arg(who(position_.seatOf(outcome.winner)));
    if (outcome.drawn())
        return tr("Draw");
    const QString mover = who(position_.seatToMove());
    const OpeningStep step = position_.openingStep();
    if (step.kind == OpeningStep::Kind::Choose)
        return (position_.phase() == Phase::Tournament ? tr("%1, swap colours?")
                                                       : tr("%1 to choose"))
            .arg(mover);
    if (step.kind == OpeningStep::Kind::Declare)
        return tr("%1, how many fifth moves?").arg(mover);
    if (step.kind == OpeningStep::Kind::Offer && !step.mayPlay)
        return tr("%1, offer a fifth move").arg(mover);
    if (step.kind == OpeningStep::Kind::Select)
        return tr("%1, keep one fifth move").arg(mover);
    if (step.kind == OpeningStep::Kind::Place)
        return tr("%1, place a stone for %2").arg(mover, colourName(position_.toMove()));
    return position_.seatToMove() == reader ? tr("Your turn") : tr("%1 to move").arg(mover);
}

QString StatusText::detail() const {
    if (position_.outcome().over())
        return ending();
    const QString step = instruction();
    if (const int plies = position_.plies();
        plies > 0 && position_.moveAt(plies - 1) == Move::swap())
        return Phrases::paragraph({tr("The colours are swapped."), step});
    return step.isEmpty() ? departures() : step;
}

QString StatusText::placing(const OpeningStep& step) const {
    const int stones = position_.board().stones();
    if (step.zone.kind == Zone::Kind::Centre)
        return tr("The first stone goes in the centre.");
    if (step.zone.kind == Zone::Kind::AwayFromCentre)
        return tr("Play outside the shaded square.");
    if (step.zone.kind == Zone::Kind::NearCentre) {
        const QString zone = tr("Play inside the central %1×%1.").arg(2 * step.zone.distance + 1);
        const bool placesMore = step.kind == OpeningStep::Kind::Place && step.stonesLeft > 1;
        return placesMore ? zone
                          : Phrases::paragraph({zone, tr("%1 may then swap.").arg(opponent())});
    }
    if (step.kind == OpeningStep::Kind::Place)
        return (style_ == BoardStyle::Discs
                    ? tr("Disc %1 of %2. Keep it even: %3 then picks a colour.")
                    : tr("Stone %1 of %2. Keep it even: %3 then picks a colour."))
            .arg(QString::number(stones + 1), QString::number(stones + step.stonesLeft),
                 opponent());
    return step.coloursSettled ? tr("Play anywhere.")
                               : tr("Play anywhere. %1 may then swap.").arg(opponent());
}

QString StatusText::choosing(const OpeningStep& step) const {
    const QString next = tr("%1 moves next.").arg(colourName(position_.toMove()));
    const OpeningRule& rule = openingRule(record_.spec.opening);
    if (rule.offersAreOptional() && position_.board().stones() == stonesBeforeOffers)
        return tr("With no swap, %1 plays move 5, or offers %2 fifth moves.")
            .arg(colourName(Colour::Black), QString::number(step.offers));
    return step.offers == rule.fixedOffers()
               ? next
               : Phrases::paragraph({tr("Fifth moves: %1.").arg(step.offers), next});
}

QString StatusText::offering(const OpeningStep& step) const {
    if (step.mayPlay)
        return placing(step);
    return tr("Offer %1 of %2. No two may be symmetrical.")
        .arg(step.offers - step.stonesLeft + 1)
        .arg(step.offers);
}

QString StatusText::instruction() const {
    const OpeningStep step = position_.openingStep();
    switch (step.kind) {
    case OpeningStep::Kind::Play:
    case OpeningStep::Kind::Place:
        return placing(step);
    case OpeningStep::Kind::Choose:
        return choosing(step);
    case OpeningStep::Kind::Declare:
        return Phrases::paragraph({tr("A high number favours %1.").arg(colourName(Colour::White)),
                                   tr("%1 may then swap.").arg(opponent())});
    case OpeningStep::Kind::Offer:
        return offering(step);
    case OpeningStep::Kind::Select: {
        QStringList names;
        std::ranges::transform(position_.offers(), std::back_inserter(names), Phrases::cell);
        return tr("The offers are %1.").arg(names.join(tr(", ")));
    }
    case OpeningStep::Kind::None:
        break;
    }
    if (record_.spec.stonesPerTurn > 1 && style_ == BoardStyle::Discs)
        return position_.stonesLeft() == 1 ? tr("One disc left to drop.")
                                           : tr("Two discs to drop.");
    if (record_.spec.stonesPerTurn > 1)
        return position_.stonesLeft() == 1 ? tr("One stone left to place.")
                                           : tr("Two stones to place.");
    const int plies = position_.plies();
    if (allowsPassing(record_.spec) && plies > 0 && position_.moveAt(plies - 1) == Move::pass())
        return tr("The last move was a pass. Another would draw the game.");
    return {};
}

QString StatusText::departures() const {
    QStringList out;
    for (int index = 0; index < record_.spec.players; ++index) {
        if (!position_.isPlaying(colourAt(index)))
            out << who(position_.seatOf(colourAt(index)));
    }
    return out.isEmpty() ? QString() : tr("Out of the game: %1.").arg(out.join(tr(", ")));
}

QString StatusText::ending() const {
    const Outcome& outcome = position_.outcome();
    const auto last = [this] { return position_.moveAt(position_.plies() - 1); };
    const auto lastStonesOwner = [&] {
        return position_.seatOf(position_.board().at(last().cell()));
    };
    switch (outcome.ending) {
    case Ending::Row:
        return tr("%n in a row, from %1 to %2.", nullptr, outcome.row->length)
            .arg(Phrases::cell(outcome.row->first), Phrases::cell(outcome.row->last()));
    case Ending::MisereRow:
        return tr("%1 made a row.").arg(who(lastStonesOwner()));
    case Ending::Foul:
        return tr("%1 played a forbidden point, %2.")
            .arg(who(lastStonesOwner()), Phrases::cell(last().cell()));
    case Ending::Resignation:
        return tr("%1 resigned.").arg(who(last().seat()));
    case Ending::Timeout:
        return tr("%1 ran out of time.").arg(who(last().seat()));
    case Ending::Forfeit:
        return tr("%1 forfeited the game.").arg(who(last().seat()));
    case Ending::FullBoard:
        return tr("The board is full.");
    case Ending::Passes:
        return tr("Both players passed.");
    case Ending::Agreement:
        return tr("The players agreed to a draw.");
    case Ending::None:
        break;
    }
    return {};
}

} // namespace inarow
