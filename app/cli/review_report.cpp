#include "app/cli/review_report.hpp"

#include "app/cli/command.hpp"
#include "app/cli/notation.hpp"
#include "engine/review/engine_review.hpp"
#include "engine/review/reason.hpp"
#include "engine/review/summary.hpp"

#include <QJsonArray>

namespace inarow::cli {
namespace {

/// A graded move, with all that is said about it.
struct GradedMove {
    NodeId node;
    Move move;
    int number;
    review::Evaluation evaluation;
    review::Verdict verdict;
    std::optional<review::Reason> reason{};
    int step = 0;
};

QString nameOfGrade(review::Grade grade) {
    return QString::fromUtf8(review::gradeName(grade));
}

class ReviewReport {
public:
    ReviewReport(const Game& game, const review::Review& steps)
        : game_(game), summary_(review::summarise(steps)), claim_(review::claimIn(steps)) {
        Position position(game.record().spec, game.record().setup);
        int index = 0;
        for (const NodeId node : game.tree().pathTo(game.head())) {
            const Move move = game.tree().ply(node).move;
            if (const review::Step& step = steps[++index]; step.verdict) {
                moves_.push_back(
                    {node, move, game.tree().moveNumber(node), step.evaluation, *step.verdict});
                if (step.blamed())
                    moves_.back().reason =
                        review::explain(position, move, steps[index - 1].evaluation, step);
                moves_.back().step = index;
                moveWidth_ = std::max(moveWidth_, static_cast<int>(moveName(move).size()));
            }
            std::ignore = position.play(move, Judging::Record);
        }
    }

    QJsonObject json() const {
        QJsonArray moves;
        for (const GradedMove& each : moves_) {
            if (each.move.isNumbered())
                moves.append(moveAsJson(each));
        }
        const QJsonValue turningPoint = summary_.turningPoint
                                            ? QJsonValue(moveAt(*summary_.turningPoint).number)
                                            : QJsonValue();
        QJsonArray costliest;
        for (const int step : summary_.costliest)
            costliest.append(moveAt(step).number);
        QJsonArray accuracy;
        for (int seat = 0; seat < players(); ++seat) {
            const std::optional<double> share = summary_.seats.at(seat).accuracy;
            accuracy.append(share ? QJsonValue(review::percent(*share)) : QJsonValue());
        }
        QJsonObject json{{"moves", moves},
                         {"accuracy", accuracy},
                         {"turning_point", turningPoint},
                         {"costliest_moves", costliest}};
        if (claim_)
            json.insert("engine", QString::fromStdString(claim_->engine));
        return json;
    }

    QString text() const {
        if (moves_.empty())
            return Wording::tr("There is no move to review.");
        QStringList lines;
        for (const GradedMove& each : moves_)
            lines.append(moveAsText(each));
        lines.append(QString());
        if (claim_)
            lines.append(source());
        for (int seat = 0; seat < players(); ++seat)
            lines.append(tallyAsText(seatAt(seat)));
        if (summary_.turningPoint)
            lines.append(
                Wording::tr("The turning point was %1.").arg(numbered(*summary_.turningPoint)));
        if (summary_.lostSlowly()) {
            QStringList names;
            for (const int step : summary_.costliest)
                names.append(numbered(step));
            lines.append(Wording::tr("The game was lost slowly. The costliest were %1.")
                             .arg(names.join("; ")));
        }
        return lines.join(u'\n');
    }

    Record annotated() const {
        Record record = game_.record();
        QStringList tallies;
        if (claim_)
            tallies.append(source());
        for (int seat = 0; seat < players(); ++seat)
            tallies.append(tallyAsText(seatAt(seat)));
        annotate(record, NodeId::Root, tallies.join(u'\n'), {});
        for (const GradedMove& each : moves_) {
            if (each.reason)
                annotate(record, each.node, nameOfGrade(each.verdict.grade) + ": " + advice(each),
                         each.verdict.better);
        }
        return record;
    }

private:
    int players() const { return game_.record().spec.players; }

    QString source() const {
        return (claim_->rated
                    ? Wording::tr("Reviewed by %1. A result with a question mark is its claim, and "
                                  "not a proof.")
                    : Wording::tr("%1 gave moves but no chances, so the computer rated them."))
            .arg(QString::fromStdString(claim_->engine));
    }

    const GradedMove& moveAt(int step) const {
        return *std::ranges::find(moves_, step, &GradedMove::step);
    }

    QString numbered(int step) const {
        const GradedMove& each = moveAt(step);
        const QString pattern = each.move.isNumbered()
                                    ? Wording::tr("move %1, %2")
                                    : Wording::tr("the choice after move %1, %2");
        return pattern.arg(each.number).arg(nameOfMove(each.move));
    }

    QJsonObject moveAsJson(const GradedMove& each) const {
        QJsonArray chances;
        for (int seat = 0; seat < players(); ++seat)
            chances.append(review::percent(each.evaluation.of(seatAt(seat))));
        const bool blamed = each.reason.has_value();
        return {
            {"move", nameOfMove(each.move)},
            {"grade", nameOfGrade(each.verdict.grade)},
            {"better", blamed ? nameOfMove(*each.verdict.better) : QJsonValue()},
            {"reason", blamed ? QString::fromStdString(each.reason->text.text()) : QJsonValue()},
            {"line",
             QJsonArray::fromStringList(blamed ? moveNames(each.reason->line) : QStringList())},
            {"chances", chances},
            {"proved", each.evaluation.proved}};
    }

    static QString advice(const GradedMove& each) {
        const review::Reason& reason = *each.reason;
        QString text = QString::fromStdString(reason.text.text());
        if (!reason.line.empty())
            text += " (" + moveNames(reason.line).join(u' ') + ')';
        return Wording::tr("%1; better was %2").arg(text, nameOfMove(*each.verdict.better));
    }

    static QString standing(const review::Evaluation& evaluation, Seat seat) {
        if (evaluation.claimsWin(seat) || evaluation.claimsLoss(seat))
            return evaluation.claimsWin(seat) ? Wording::tr("won?") : Wording::tr("lost?");
        if (!evaluation.proved)
            return Wording::tr("%1%").arg(review::percent(evaluation.of(seat)));
        if (evaluation.wonBy(seat))
            return Wording::tr("won");
        return evaluation.lostBy(seat) ? Wording::tr("lost") : Wording::tr("drawn");
    }

    QString moveAsText(const GradedMove& each) const {
        const Seat seat = each.verdict.seat;
        const QString line = QStringLiteral("%1  %2 %3 %4  ")
                                 .arg(each.move.isNumbered() ? QString::number(each.number) : "", 3)
                                 .arg(symbolOf(game_.position().colourOf(seat)))
                                 .arg(nameOfMove(each.move), -moveWidth_)
                                 .arg(standing(each.evaluation, seat), 5) +
                             nameOfGrade(each.verdict.grade);
        return each.reason ? line + ": " + advice(each) : line;
    }

    QString tallyAsText(Seat seat) const {
        const review::Tally& tally = summary_.seats.at(indexOf(seat));
        const QString player = playerOf(game_, seat);
        if (!tally.accuracy)
            return Wording::tr("%1: no moves").arg(player);
        QStringList counts;
        for (const review::Grade grade : review::grades) {
            if (tally.count(grade) > 0)
                counts.append(nameOfGrade(grade) + ' ' + QString::number(tally.count(grade)));
        }
        return Wording::tr("%1: accuracy %2%; %3")
            .arg(player, QString::number(review::percent(*tally.accuracy)), counts.join(", "));
    }

    static void annotate(Record& record, NodeId node, const QString& text,
                         std::optional<Move> better) {
        Notes notes = record.tree.notes(node);
        notes.comment += (notes.comment.empty() ? "" : "\n\n") + text.toStdString();
        if (better && better->hasCell() &&
            std::ranges::count(notes.marks, better->cell(), &Mark::cell) == 0)
            notes.marks.push_back({better->cell(), Mark::Shape::Circle});
        record.tree.setNotes(node, notes);
    }

    const Game& game_;
    review::Summary summary_;
    std::optional<review::Claim> claim_;
    std::vector<GradedMove> moves_;
    int moveWidth_ = 5;
};

} // namespace

QJsonObject reviewAsJson(const Game& game, const review::Review& steps) {
    return ReviewReport(game, steps).json();
}

QString reviewAsText(const Game& game, const review::Review& steps) {
    return ReviewReport(game, steps).text();
}

Record reviewAsRecord(const Game& game, const review::Review& steps) {
    return ReviewReport(game, steps).annotated();
}

} // namespace inarow::cli
