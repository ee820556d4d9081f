#include "app/cli/game_argument.hpp"
#include "app/cli/notation.hpp"
#include "app/text/heading.hpp"
#include "engine/rules/named_openings.hpp"

#include <inarow/rule_sets.hpp>

#include <QJsonArray>
#include <QJsonObject>
#include <QRect>

namespace inarow::cli {
namespace {

QStringList cellNames(const std::vector<Cell>& cells) {
    QStringList names;
    for (const Cell cell : cells)
        names.append(QString::fromStdString(cellName(cell)));
    return names;
}

QStringList lastRow(const Outcome& outcome) {
    return outcome.row ? cellNames(outcome.row->cells()) : QStringList();
}

const char* stateName(const Outcome& outcome) {
    if (!outcome.over())
        return "playing";
    return outcome.won() ? "won" : "drawn";
}

/// Such as "D4 Kagetsu", or null.
QJsonValue nameOfOpening(const Game& game) {
    const NamedOpening* const opening = namedOpeningOf(game.position(), game.record().setup);
    if (opening == nullptr)
        return {};
    return QString::fromStdString(std::string(opening->code) + ' ' + opening->name.text());
}

QJsonObject gameAsJson(const GameArgument& argument) {
    const GameTree& tree = argument.game.tree();
    const Position& position = argument.game.position();
    QJsonArray moves;
    for (int ply = 0; ply < position.plies(); ++ply) {
        if (position.moveAt(ply).isNumbered())
            moves.append(nameOfMove(position.moveAt(ply)));
    }
    int nodes = 0;
    for (std::size_t node = 1; node < tree.size(); ++node)
        nodes += int{tree.ply(static_cast<NodeId>(node)).move.isNumbered()};

    QJsonObject json{
        {"width", position.spec().width},
        {"height", position.spec().height},
        {"k", position.spec().k},
        {"players", position.spec().players},
        {"moves", moves},
        {"nodes", nodes},
        {"skipped", argument.skipped},
        {"games", argument.file ? argument.file->count() : 1},
        {"state", stateName(position.outcome())},
        {"winner", static_cast<int>(position.outcome().winner)},
        {"line", QJsonArray::fromStringList(lastRow(position.outcome()))},
        {"forbidden", QJsonArray::fromStringList(cellNames(position.forbiddenCells()))}};
    const Record& record = argument.game.record();
    for (const auto& [key, text] :
         {std::pair{"title", &record.title}, {"event", &record.event}, {"round", &record.round}}) {
        if (!text->empty())
            json.insert(key, QString::fromStdString(*text));
    }
    if (position.spec().restriction == Restriction::Renju)
        json.insert("opening_name", nameOfOpening(argument.game));
    if (position.phase() == Phase::Tournament)
        json.insert("offers", QJsonArray::fromStringList(cellNames(position.offers())));
    return json;
}

QString heading(const GameSpec& spec) {
    QStringList parts{Wording::tr("%1×%2").arg(spec.width).arg(spec.height),
                      Wording::tr("%1 in a row").arg(spec.k)};
    if (const std::optional<std::string_view> name = ruleSetName(spec))
        parts.prepend(QString::fromUtf8(*name));
    if (spec.players > 2)
        parts.append(Wording::tr("%1 players").arg(spec.players));
    if (spec.opening != Opening::Free)
        parts.append(Wording::tr("%1 opening").arg(QString::fromUtf8(openingName(spec.opening))));
    return parts.join(", ");
}

/// The cells to draw, with x the column and y the row: a large board is cropped to its stones, and
/// if they lie far apart, to those near the last.
QRect cellsToDraw(const Position& position) {
    constexpr int longestSide = 52;
    constexpr int border = 3;
    const Board& board = position.board();
    const QRect whole(0, 0, board.width(), board.height());
    if (std::max(board.width(), board.height()) <= longestSide)
        return whole;

    QRect stones;
    QPoint last(board.centre().column, board.centre().row);
    for (Cell cell; cell.row < board.height(); ++cell.row) {
        for (cell.column = 0; cell.column < board.width(); ++cell.column) {
            if (board.at(cell) != Colour::None) {
                last = {cell.column, cell.row};
                stones |= QRect(last, last);
            }
        }
    }
    for (int ply = 0; ply < position.plies(); ++ply) {
        if (const Move move = position.moveAt(ply); move.isStone())
            last = {move.cell().column, move.cell().row};
    }
    const QRect wanted =
        (stones | QRect(last, last)).adjusted(-border, -border, border, border) & whole;
    const QSize size = wanted.size().boundedTo({longestSide, longestSide});
    return {
        {std::clamp(last.x() - size.width() / 2, wanted.left(), wanted.right() + 1 - size.width()),
         std::clamp(last.y() - size.height() / 2, wanted.top(),
                    wanted.bottom() + 1 - size.height())},
        size};
}

QString diagram(const Position& position, const QRect& cells) {
    const Board& board = position.board();
    const auto margin = QString::number(cells.bottom() + 1).size();
    const auto pitch = static_cast<qsizetype>(columnName(cells.right()).size()) + 1;
    QString text;
    for (int row = cells.bottom(); row >= cells.top(); --row) {
        text += QString::number(row + 1).rightJustified(margin);
        for (int column = cells.left(); column <= cells.right(); ++column) {
            text.resize(text.size() + pitch - 1, u' ');
            text += position.isForbidden({column, row}) ? u'#' : symbolOf(board.at({column, row}));
        }
        text += u'\n';
    }
    text += QString(margin, u' ');
    for (int column = cells.left(); column <= cells.right(); ++column)
        text += QString::fromStdString(columnName(column)).rightJustified(pitch);
    return text;
}

QString cropping(const Board& board, const QRect& cells) {
    int drawn = 0;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column)
            drawn += int{board.at({column, row}) != Colour::None};
    }
    const QStringList corners =
        cellNames({{cells.left(), cells.top()}, {cells.right(), cells.bottom()}});
    return Wording::tr("Only %1 to %2 is drawn. Stones outside it: %3.")
        .arg(corners.first(), corners.last(), QString::number(board.stones() - drawn));
}

QString whoActs(const Game& game) {
    const Position& position = game.position();
    const QStringList choices = moveNames(position.choices());
    const Seat seat = position.seatToMove();
    if (!choices.isEmpty())
        return Wording::tr("Player %1 to choose: %2.")
            .arg(indexOf(seat) + 1)
            .arg(choices.join(", "));
    const OpeningStep step = position.openingStep();
    if (step.kind == OpeningStep::Kind::Offer && !step.mayPlay)
        return Wording::tr("Player %1 to offer fifth move %2 of %3.")
            .arg(indexOf(seat) + 1)
            .arg(step.offers - step.stonesLeft + 1)
            .arg(step.offers);
    if (step.kind == OpeningStep::Kind::Select)
        return Wording::tr("Player %1 to keep one of %2.")
            .arg(indexOf(seat) + 1)
            .arg(cellNames(position.offers()).join(", "));
    if (step.kind == OpeningStep::Kind::Place)
        return Wording::tr("Player %1 to place %2.")
            .arg(indexOf(seat) + 1)
            .arg(symbolOf(position.toMove()));
    return Wording::tr("%1 to move.").arg(playerOf(game, seat));
}

QString verdict(const Game& game) {
    const Outcome& outcome = game.position().outcome();
    const QString winner =
        outcome.won() ? playerOf(game, game.position().seatOf(outcome.winner)) : QString();
    switch (outcome.ending) {
    case Ending::Row:
        return Wording::tr("%1 wins with %2.").arg(winner, lastRow(outcome).join(' '));
    case Ending::MisereRow:
        return Wording::tr("%1 wins: the row %2 loses.").arg(winner, lastRow(outcome).join(' '));
    case Ending::Foul:
        return Wording::tr("%1 wins: the last move is a foul.").arg(winner);
    case Ending::Resignation:
        return Wording::tr("%1 wins by resignation.").arg(winner);
    case Ending::Timeout:
        return Wording::tr("%1 wins on time.").arg(winner);
    case Ending::Forfeit:
        return Wording::tr("%1 wins by forfeit.").arg(winner);
    case Ending::FullBoard:
        return Wording::tr("Drawn: the board is full.");
    case Ending::Passes:
        return Wording::tr("Drawn: both players passed.");
    case Ending::Agreement:
        return Wording::tr("Drawn by agreement.");
    case Ending::None:
        break;
    }
    return whoActs(game);
}

void addShowOptions(QCommandLineParser& parser) {
    addGameArgument(parser);
    addJsonOption(parser);
}

void show(const QCommandLineParser& parser, Console& console) {
    const GameArgument argument = readGameArgument(parser, console);
    if (parser.isSet("json")) {
        console.print(gameAsJson(argument));
        return;
    }
    const Game& game = argument.game;
    const GameSpec& spec = game.record().spec;
    const QRect cells = cellsToDraw(game.position());
    const QString board = diagram(game.position(), cells);
    if (const QString title = headingOf(game.record()); !title.isEmpty())
        console.print(title);
    console.print(heading(spec) + "\n\n" + board + '\n');
    if (cells.size() != QSize(spec.width, spec.height))
        console.print(cropping(game.position().board(), cells));
    if (board.contains(u'#'))
        console.print(Wording::tr("# marks a forbidden point."));
    // Without its code, which would pass for a point when the diagram is read back.
    if (const NamedOpening* const opening = namedOpeningOf(game.position(), game.record().setup))
        console.print(
            Wording::tr("The opening is %1.").arg(QString::fromStdString(opening->name.text())));
    console.print(Wording::tr("Moves: %1. %2")
                      .arg(QString::number(game.tree().moveNumber(game.head())), verdict(game)));
}

} // namespace

Command showCommand() {
    return {.name = "show",
            .arguments = "[GAME]",
            .summary = Wording::tr("Draw the end of a game's main line as text."),
            .example = "show --rules renju --moves \"h8 i9 g9\"",
            .addOptions = addShowOptions,
            .run = show};
}

} // namespace inarow::cli
