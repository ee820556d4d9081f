#include "app/analysis/analysis_text.hpp"

#include "app/model/phrases.hpp"

namespace inarow {
namespace {

review::AnalysisLine asIfProved(const review::AnalysisLine& claim) {
    return {{}, claim.chance, true, claim.turns};
}

} // namespace

QString AnalysisText::move(Move move) {
    if (move == Move::takeBlack())
        return tr("take Black");
    if (move == Move::takeWhite())
        return tr("take White");
    if (move == Move::addTwo())
        return tr("add two");
    if (move == Move::swap())
        return tr("swap", "to exchange colours");
    if (move == Move::keep())
        return tr("no swap");
    if (move.kind() == Move::Kind::Declare)
        return tr("declare %1", "a number of fifth moves").arg(move.count());
    if (move.isOffer())
        return tr("offer %1", "a point, as a fifth move").arg(Phrases::cell(move.cell()));
    return move == Move::pass() ? tr("pass") : QString::fromStdString(moveName(move));
}

QString AnalysisText::line(const review::Line& line) {
    QStringList names;
    std::ranges::transform(line, std::back_inserter(names), move);
    return names.join(u' ');
}

QString AnalysisText::grade(review::Grade grade) {
    static constexpr std::array names{QT_TR_NOOP("Best"),       QT_TR_NOOP("Good"),
                                      QT_TR_NOOP("Inaccuracy"), QT_TR_NOOP("Mistake"),
                                      QT_TR_NOOP("Blunder"),    QT_TR_NOOP("Missed win")};
    return tr(names.at(static_cast<std::size_t>(grade)));
}

QString AnalysisText::chance(review::ExpectedScore chance) {
    return tr("%1%").arg(review::percent(chance));
}

QString AnalysisText::standing(const review::Evaluation& evaluation, Seat seat) {
    if (evaluation.claimsWin(seat))
        return tr("won?", "an engine's claim, which is not proved");
    if (evaluation.claimsLoss(seat))
        return tr("lost?", "an engine's claim, which is not proved");
    if (!evaluation.proved)
        return chance(evaluation.of(seat));
    if (evaluation.wonBy(seat))
        return tr("won");
    return evaluation.lostBy(seat) ? tr("lost") : tr("drawn");
}

QString AnalysisText::outcome(const review::AnalysisLine& choice) {
    if (choice.forBlack)
        return tr("Black %1").arg(chance(*choice.forBlack));
    if (choice.source == review::AnalysisLine::Source::Nobody)
        return choice.score ? QString::asprintf("%+d", *choice.score) : QString();
    if (choice.claimsResult())
        return tr("%1?", "an engine's claim, such as Win in 3").arg(outcome(asIfProved(choice)));
    if (!choice.proved)
        return chance(choice.chance);
    if (choice.chance == 1)
        return choice.turns > 0 ? tr("Win in %n", nullptr, choice.turns) : tr("Win");
    if (choice.chance == 0)
        return choice.turns > 0 ? tr("Loss in %n", nullptr, choice.turns) : tr("Loss");
    return tr("Draw");
}

QString AnalysisText::label(const review::AnalysisLine& choice) {
    if (choice.source == review::AnalysisLine::Source::Nobody)
        return outcome(choice);
    if (choice.claimsResult())
        return tr("%1?", "an engine's claim, such as W3").arg(label(asIfProved(choice)));
    if (!choice.proved)
        return chance(choice.forBlack.value_or(choice.chance));
    const QString turns = choice.turns > 0 ? QString::number(choice.turns) : QString();
    if (choice.chance == 1)
        return tr("W%1", "a win in so many moves").arg(turns);
    return choice.chance == 0 ? tr("L%1", "a loss in so many moves").arg(turns) : tr("D", "a draw");
}

QString AnalysisText::caveat(const review::Analysis& analysis) {
    const QString engine = QString::fromStdString(analysis.engine);
    if (std::ranges::any_of(analysis.choices, &review::AnalysisLine::claimsResult))
        return tr("A result with a question mark is a claim of %1, and not a proof.").arg(engine);
    if (analysis.choices.empty() ||
        analysis.choices.front().source != review::AnalysisLine::Source::Nobody)
        return {};
    return analysis.choices.front().score
               ? tr("%1 gives no chances here, only a score on its own scale.").arg(engine)
               : tr("%1 gives no chances here, only its move.").arg(engine);
}

QString AnalysisText::claim(const review::Evaluation& evaluation, Seat seat, const QString& name) {
    const QString engine = QString::fromStdString(evaluation.claim->engine);
    const int turns = evaluation.claim->turns;
    if (evaluation.claimsWin(seat))
        return turns > 0 ? tr("%1 claims that %2 wins in %n.", nullptr, turns).arg(engine, name)
                         : tr("%1 claims that %2 wins.").arg(engine, name);
    if (evaluation.claimsLoss(seat))
        return turns > 0 ? tr("%1 claims that %2 loses in %n.", nullptr, turns).arg(engine, name)
                         : tr("%1 claims that %2 loses.").arg(engine, name);
    return tr("%1 gives %2 winning chances of about %3.")
        .arg(engine, name, chance(evaluation.of(seat)));
}

QString AnalysisText::opening(const review::Analysis& analysis) {
    const auto colour =
        std::ranges::find_if(analysis.choices, [](const review::AnalysisLine& each) {
            return each.move() == Move::takeBlack() || each.move() == Move::takeWhite();
        });
    if (colour != analysis.choices.end()) {
        QStringList advice{colour->move() == Move::takeBlack()
                               ? tr("Black is the colour to take.")
                               : tr("White is the colour to take.")};
        for (const review::AnalysisLine& each : analysis.choices) {
            if (each.forBlack)
                advice << tr("The most even two to add are %1.")
                              .arg(line({each.line.begin() + 1, each.line.end()}));
        }
        return Phrases::paragraph(advice);
    }
    if (analysis.choices.empty())
        return {};
    const Move best = analysis.choices.front().move();
    if (best == Move::swap() || best == Move::keep())
        return best == Move::swap() ? tr("It is better to swap.") : tr("It is better not to swap.");
    if (!analysis.choices.front().forBlack)
        return {};
    if (best.isOffer())
        return tr("These are the strongest fifth moves. White will keep the weakest on offer.");
    if (best.kind() == Move::Kind::Declare)
        return tr("The most even number of fifth moves is %1.").arg(best.count());
    return tr("The most even placing is %1. The nearer Black is to 50%, the better.")
        .arg(line(analysis.choices.front().line));
}

std::vector<Stone> AnalysisText::stones(Position position, const review::Line& line) {
    std::vector<Stone> stones;
    for (const Move each : line) {
        const Colour colour = position.toMove();
        if (position.play(each) != Refusal::None)
            break;
        if (each.isStone() || (each.isOffer() && line.size() == 1))
            stones.push_back({each.cell(), colour});
    }
    return stones;
}

Overlay AnalysisText::drawing(Position position, Move move, const review::Reason& reason) {
    Overlay overlay{.tone = Overlay::Tone::Bad, .rows = reason.rows};
    if (reason.lineReplacesMove() || position.play(move, Judging::Record) == Refusal::None)
        overlay.line = stones(std::move(position), reason.line);
    if (move.hasCell() && std::ranges::count(overlay.line, move.cell(), &Stone::cell) == 0)
        overlay.area = areaOf(move.cell());
    return overlay;
}

} // namespace inarow
