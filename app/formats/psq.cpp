#include "app/formats/psq.hpp"

#include "app/formats/ascii.hpp"
#include "app/formats/wording.hpp"

#include <inarow/cursor.hpp>

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace inarow::formats {
namespace {

constexpr std::string_view noName = "?";

// A spreadsheet may have changed the commas and added quotes.
bool isFieldSeparator(char c) {
    return isSpace(c) || c == ',' || c == ';' || c == '"' || c == '|';
}

std::string_view withoutSeparators(std::string_view line) {
    takeWhile(line, isFieldSeparator);
    while (!line.empty() && isFieldSeparator(line.back()))
        line.remove_suffix(1);
    return line;
}

struct PsqHeader {
    PartialSpec::Size size;
    bool secondNameIsBlack = false;
};

std::optional<PsqHeader> headerIn(std::string_view line) {
    line = withoutSeparators(line);
    if (!startsWithWord(line, "piskvorky"))
        return std::nullopt;
    takeWhile(line, [](char c) { return !isDigit(c); });
    const std::optional<int> width = toNumber(takeWhile(line, isDigit));
    const std::string_view by = trimmed(takeWhile(line, [](char c) { return !isDigit(c); }));
    const std::optional<int> height = toNumber(takeWhile(line, isDigit));
    if (!width || !height || !(isWord(by, "x") || by == "×"))
        return std::nullopt;
    const bool second =
        line.size() > 1 && line.back() == '1' && isFieldSeparator(line[line.size() - 2]);
    return PsqHeader{{*width, *height}, second};
}

struct PsqMove {
    Cell fromTop;
    Milliseconds spent;
};

std::string_view takeField(std::string_view& line) {
    takeWhile(line, isFieldSeparator);
    return takeWhile(line, std::not_fn(isFieldSeparator));
}

std::optional<int> takeCoordinate(std::string_view& line) {
    std::string_view field = takeField(line);
    if (field.ends_with(".0"))
        field.remove_suffix(2);
    const std::optional<qint64> number = toNumber<qint64>(field);
    if (!number)
        return std::nullopt;
    return static_cast<int>(std::clamp<qint64>(*number, 0, maxSide + 1)) - 1;
}

/// Two whole numbers make a move. A time that is missing or untidy does not unmake it.
std::optional<PsqMove> moveOnLine(std::string_view line) {
    const std::optional<int> column = takeCoordinate(line);
    const std::optional<int> row = takeCoordinate(line);
    if (!column || !row)
        return std::nullopt;
    std::string_view time = takeField(line);
    return PsqMove{{*column, *row},
                   Milliseconds(toNumber<qint64>(takeWhile(time, isDigit)).value_or(0))};
}

/// A trailer with a winner first names whoever moved first after the preset opening. Only their
/// times of zero tell which moves that opening had.
bool presetOpeningIsOdd(const GameTree& tree, NodeId end) {
    int preset = 0;
    for (const NodeId node : tree.pathTo(end)) {
        if (!tree.ply(node).move.isStone())
            continue;
        if (tree.ply(node).spent.count() != 0)
            return preset % 2 == 1;
        ++preset;
    }
    return false;
}

void readTrailer(const std::vector<std::string_view>& lines, bool swapped, Draft& draft) {
    if (lines.size() < 2)
        return;
    std::string_view league = lines.size() >= 4 ? lines[3] : "";
    const int winner = toNumber(takeWhile(league, isDigit)).value_or(-1);
    if (winner >= 0 && winner <= 2) {
        swapped = presetOpeningIsOdd(draft.record.tree, draft.record.tree.endOfLine());
        draft.spec.rules = rulesCalled(withoutSeparators(league));
        draft.result = winner == 0
                           ? StatedResult{}
                           : StatedResult{Move::Kind::Forfeit, swapped ? 3 - winner : winner, true};
    }
    for (const int line : {0, 1}) {
        if (lines[line] != noName)
            draft.record.participants.at(line ^ int{swapped}).name = lines[line];
    }
}

/// Whether the second and third stones lie within one and two lines of the first.
bool hasRenjuOpening(const GameTree& tree) {
    if (tree.size() <= 3)
        return false;
    const Cell first = tree.ply(NodeId{1}).move.cell();
    const auto distanceOf = [&](NodeId node) {
        return distance(first, tree.ply(node).move.cell());
    };
    return distanceOf(NodeId{2}) <= 1 && distanceOf(NodeId{3}) <= 2;
}

/// Gomocup's archives have a folder for each league. Until its trailers named the league, its
/// games on 15×15, between engines that came as .zip files, were Renju or standard.
std::vector<std::string_view> impliedRules(const Draft& draft, const QString& path) {
    const QFileInfo file(path);
    for (const QString& name :
         {file.fileName(), path.isEmpty() ? path : file.absoluteDir().dirName()}) {
        for (const char* const league : {"freestyle", "standard", "renju", "caro"}) {
            if (name.contains(QRegularExpression(QString("(?i)(?<![a-z])%1(?![a-z])").arg(league))))
                return {league};
        }
    }
    const auto isEngine = [&draft](int seat) {
        const std::string_view name = draft.record.participants.at(seat).name;
        return name.size() > 4 && isWord(name.substr(name.size() - 4), ".zip");
    };
    if (draft.spec.size != usualSize || !isEngine(0) || !isEngine(1))
        return {};
    if (hasRenjuOpening(draft.record.tree))
        return {"renju", "standard"};
    return {"standard"};
}

std::string nameLine(std::string name) {
    std::ranges::replace_if(
        name, [](unsigned char c) { return c < ' '; }, ' ');
    if (withoutSeparators(name).empty())
        name = noName;
    return (moveOnLine(name) || headerIn(name) ? "_" : "") + name + "\r\n";
}

} // namespace

bool isPsq(std::string_view text) {
    constexpr int mostTitleLines = 50;
    for (int line = 0; line < mostTitleLines && !text.empty(); ++line) {
        if (headerIn(takeLine(text)))
            return true;
    }
    return false;
}

void indexPsq(FileIndex& contents, Progress pace) {
    const std::string_view text = contents.text();
    qint64 moves = 0;
    for (std::string_view rest = text; !rest.empty();) {
        pace.reach(text.size() - rest.size(), text.size());
        const std::string_view from = rest;
        const std::string_view line = takeLine(rest);
        if (headerIn(line)) {
            if (!contents.games.empty())
                contents.games.back().remove_suffix(from.size());
            contents.games.push_back(from);
        } else if (moveOnLine(line)) {
            checkMoveCount(++moves);
        }
    }
}

Draft readPsq(std::string_view game, const QString& path, Progress pace) {
    constexpr std::size_t longestTrailer = 4;
    const std::size_t size = game.size();
    const PsqHeader header = headerIn(takeLine(game)).value();
    Draft draft{.spec = {.size = header.size}};
    std::vector<std::string_view> trailer;
    for (NodeId node = NodeId::Root; !game.empty();) {
        pace.reach(size - game.size(), size);
        const std::string_view line = withoutSeparators(takeLine(game));
        const std::optional<PsqMove> move = moveOnLine(line);
        if (!move) {
            if (!line.empty() && !line.starts_with("# ") && trailer.size() < longestTrailer)
                trailer.push_back(line);
            continue;
        }
        const Cell cell{move->fromTop.column, header.size.height - 1 - move->fromTop.row};
        // A heading, such as "x,y,ms", may stand above the first move.
        if (node == NodeId::Root && trailer.size() == 1 &&
            std::ranges::none_of(trailer.front(), isDigit))
            trailer.clear();
        node = draft.add(node, Move::stone(cell));
        draft.record.tree.setSpent(node, move->spent);
        if (!trailer.empty() && draft.obstacles.empty())
            draft.obstacles[node] = Wording::tr("“%1” is not a move").arg(excerpt(trailer.front()));
        else if ((cell.column < 0 || cell.row < 0) && draft.obstacles.empty())
            draft.obstacles[node] = Wording::tr("%1 is off the board").arg(excerpt(line));
        trailer.clear();
    }
    const bool endsInCode = trailer.size() < 3 || toNumber(trailer[2]);
    if (!endsInCode)
        draft.warnings.append(Wording::tr("the lines from “%1” on are neither moves nor a trailer")
                                  .arg(excerpt(trailer.front())));
    else if (trailer.size() == 1 && !toNumber(trailer.front()))
        draft.warnings.append(
            Wording::tr("the last line, “%1”, is not a move").arg(excerpt(trailer.front())));
    else
        readTrailer(trailer, header.secondNameIsBlack, draft);
    draft.implied = impliedRules(draft, path);
    draft.doubtful = true;
    return draft;
}

std::optional<std::string_view> psqLeague(const GameSpec& spec) {
    for (const std::string_view league : {"Freestyle", "Standard", "Renju", "Caro"}) {
        const GameSpec rules = rulesCalled(league).value();
        if (spec.k == rules.k && spec.win == rules.win && spec.restriction == rules.restriction)
            return league;
    }
    return std::nullopt;
}

std::string writePsq(const Record& record) {
    const GameSpec& spec = record.spec;
    const NodeId head = headOf(record);
    std::string out = "Piskvorky " + std::to_string(spec.width) + 'x' +
                      std::to_string(spec.height) + ", 0:0, 0\r\n";
    for (const NodeId node : record.tree.pathTo(head)) {
        if (const Ply& ply = record.tree.ply(node); ply.move.isStone())
            out += std::to_string(ply.move.cell().column + 1) + ',' +
                   std::to_string(spec.height - ply.move.cell().row) + ',' +
                   std::to_string(ply.spent.count()) + "\r\n";
    }

    Cursor cursor(spec, record.setup);
    cursor.seek(record.tree, head);
    const Outcome& outcome = cursor.position().outcome();
    // The format knows only who moved first, and that may have been White.
    const int swapped =
        int{outcome.over() && presetOpeningIsOdd(record.tree, head)} ^ indexOf(record.setup.toMove);
    for (const int line : {0, 1}) {
        const Seat seat = cursor.position().seatOf(colourAt(line ^ swapped));
        out += nameLine(record.participants.at(indexOf(seat)).name);
    }
    out += "-1\r\n";
    if (outcome.over()) {
        out += std::to_string(outcome.won() ? (indexOf(outcome.winner) ^ swapped) + 1 : 0);
        out.append(",").append(psqLeague(spec).value_or("Other")).append("\r\n");
    }
    return out;
}

} // namespace inarow::formats
