#include "game_argument.hpp"
#include "reason.hpp"
#include "search_options.hpp"
#include "summary.hpp"
#include "writing.hpp"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

namespace inarow::cli {
namespace {

/// A graded move, with all that is said about it.
struct GradedMove {
    NodeId node;
    Move move;
    int number;
    review::Outlook outlook;
    review::Verdict verdict;
    std::optional<review::Reason> reason{};
    bool turningPoint = false;
};

QString nameOfMove(Move move) {
    return QString::fromStdString(moveName(move));
}

QString nameOfGrade(review::Grade grade) {
    return QString::fromUtf8(review::gradeName(grade));
}

/// A game's review, in the forms that can be asked for.
class ReviewReport {
public:
    ReviewReport(const Game& game, const review::Review& steps)
        : game_(game), summary_(review::summarise(steps)) {
        Position position(game.record().spec, game.record().setup);
        int index = 0;
        for (const NodeId node : game.tree().pathTo(game.head())) {
            const Move move = game.tree().ply(node).move;
            if (const review::Step& step = steps[++index]; step.verdict) {
                moves_.push_back(
                    {node, move, game.tree().moveNumber(node), step.outlook, *step.verdict});
                if (step.blamed())
                    moves_.back().reason =
                        review::explain(position, move, steps[index - 1].outlook, step);
                moves_.back().turningPoint = index == summary_.turningPoint;
            }
            std::ignore = position.play(move, Judging::Record);
        }
    }

    QJsonObject json() const {
        QJsonArray moves;
        QJsonValue turningPoint;
        for (const GradedMove& each : moves_) {
            if (!each.move.isNumbered())
                continue;
            moves.append(moveAsJson(each));
            if (each.turningPoint)
                turningPoint = each.number;
        }
        QJsonArray accuracy;
        for (int seat = 0; seat < players(); ++seat) {
            const std::optional<double> share = summary_.seats.at(seat).accuracy;
            accuracy.append(share ? QJsonValue(review::percent(*share)) : QJsonValue());
        }
        return {{"moves", moves}, {"accuracy", accuracy}, {"turning_point", turningPoint}};
    }

    QString text() const {
        if (moves_.empty())
            return Wording::tr("There is no move to review.");
        QStringList lines;
        for (const GradedMove& each : moves_)
            lines.append(moveAsText(each));
        lines.append(QString());
        for (int seat = 0; seat < players(); ++seat)
            lines.append(tallyAsText(seatAt(seat)));
        const auto turn = std::ranges::find(moves_, true, &GradedMove::turningPoint);
        if (turn != moves_.end())
            lines.append(Wording::tr("The turning point was move %1, %2.")
                             .arg(turn->number)
                             .arg(nameOfMove(turn->move)));
        return lines.join(u'\n');
    }

    /// The game with comments and marks. Its moves are as they were.
    Record annotated() const {
        Record record = game_.record();
        QStringList tallies;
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

    QString symbol(Seat seat) const {
        return QStringLiteral("XO345678").at(indexOf(game_.position().colourOf(seat)));
    }

    QJsonObject moveAsJson(const GradedMove& each) const {
        QJsonArray chances;
        for (int seat = 0; seat < players(); ++seat)
            chances.append(review::percent(each.outlook.of(seatAt(seat))));
        const bool blamed = each.reason.has_value();
        return {
            {"move", nameOfMove(each.move)},
            {"grade", nameOfGrade(each.verdict.grade)},
            {"better", blamed ? nameOfMove(*each.verdict.better) : QJsonValue()},
            {"reason", blamed ? QString::fromStdString(each.reason->text.text()) : QJsonValue()},
            {"line",
             QJsonArray::fromStringList(blamed ? moveNames(each.reason->line) : QStringList())},
            {"chances", chances},
            {"proved", each.outlook.proved}};
    }

    static QString advice(const GradedMove& each) {
        const review::Reason& reason = *each.reason;
        QString text = QString::fromStdString(reason.text.text());
        if (!reason.line.empty())
            text += " (" + moveNames(reason.line).join(u' ') + ')';
        return Wording::tr("%1; better was %2").arg(text, nameOfMove(*each.verdict.better));
    }

    static QString standing(const review::Outlook& outlook, Seat seat) {
        if (!outlook.proved)
            return Wording::tr("%1%").arg(review::percent(outlook.of(seat)));
        if (outlook.wonBy(seat))
            return Wording::tr("won");
        return outlook.lostBy(seat) ? Wording::tr("lost") : Wording::tr("drawn");
    }

    QString moveAsText(const GradedMove& each) const {
        const Seat seat = each.verdict.seat;
        const QString line = QStringLiteral("%1  %2 %3 %4  ")
                                 .arg(each.move.isNumbered() ? QString::number(each.number) : "", 3)
                                 .arg(symbol(seat))
                                 .arg(nameOfMove(each.move), -5)
                                 .arg(standing(each.outlook, seat), 5) +
                             nameOfGrade(each.verdict.grade);
        return each.reason ? line + ": " + advice(each) : line;
    }

    QString tallyAsText(Seat seat) const {
        const review::Tally& tally = summary_.seats.at(indexOf(seat));
        const QString name =
            QString::fromStdString(game_.record().participants.at(indexOf(seat)).name).simplified();
        const QString player = name.isEmpty() ? symbol(seat) : symbol(seat) + " (" + name + ')';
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
        if (better && better->isStone() &&
            std::ranges::count(notes.marks, better->cell(), &Mark::cell) == 0)
            notes.marks.push_back({better->cell(), Mark::Shape::Circle});
        record.tree.setNotes(node, std::move(notes));
    }

    const Game& game_;
    review::Summary summary_;
    std::vector<GradedMove> moves_;
};

void addReviewOptions(QCommandLineParser& parser) {
    addGameArgument(parser);
    parser.addOption({"time", Wording::tr("Think this long about a move (default 500)."), "ms"});
    parser.addOption(
        {"sgf", Wording::tr("Also write the game with the review as comments."), "file"});
    addJsonOption(parser);
}

/// What would stop the annotated game from being written is found before the long wait.
void checkSgfTarget(const QCommandLineParser& parser, const Game& game, Console& console) {
    const QString path = parser.value("sgf");
    const formats::Losses losses = formats::losses(game.record(), formats::Format::Sgf);
    if (!losses.obstacle.isEmpty())
        throw Failure{Status::BadInput, path + ": " + losses.obstacle};
    for (const QString& source : parser.positionalArguments()) {
        if (QFileInfo(source) == QFileInfo(path))
            throw Failure{Status::BadInput,
                          Wording::tr("%1: the review would replace the game itself").arg(path)};
    }
    if (!losses.lost.isEmpty())
        console.tell(Wording::tr("warning: %1 cannot hold %2").arg(path, losses.lost.join(", ")));
}

void runReview(const QCommandLineParser& parser, Console& console) {
    review::Effort effort;
    if (const std::optional<int> time = numberOption(parser, "time", 1, 3'600'000))
        effort.perMove = std::chrono::milliseconds(*time);
    const Game game = readGameArgument(parser, console).game;
    if (parser.isSet("sgf"))
        checkSgfTarget(parser, game, console);

    const int moves = game.position().plies();
    constexpr std::chrono::seconds patience{5};
    search::Duration lastWord = effort.clock();
    const auto progress = [&](int index, const review::Step& /*step*/) {
        if (effort.clock() - lastWord < patience)
            return;
        lastWord = effort.clock();
        console.tell(Wording::tr("reviewed %1 of %2 moves").arg(moves - index).arg(moves));
    };
    const ReviewReport report(game, review::reviewMoves(game.position(), moves, effort, progress));

    if (parser.isSet("json"))
        console.print(report.json());
    else
        console.print(report.text());
    if (!parser.isSet("sgf"))
        return;
    const QString path = parser.value("sgf");
    if (const auto fault = formats::writeFile(path, report.annotated(), formats::Format::Sgf))
        throw Failure{Status::BadInput, path + ": " + *fault};
}

} // namespace

Command reviewCommand() {
    return {.name = "review",
            .arguments = "[GAME]",
            .summary = Wording::tr("Grade every move, and explain the mistakes."),
            .example = "review game.psq --sgf reviewed.sgf",
            .addOptions = addReviewOptions,
            .run = runReview};
}

} // namespace inarow::cli
