#include "ascii.hpp"
#include "move_list.hpp"
#include "wording.hpp"

#include <set>
#include <utility>

namespace inarow::formats {
namespace {

/// What a line holds, as far as that tells where games begin and end.
struct LineShape {
    qint64 moves = 0;
    qint64 words = 0;
    bool startsWithMove = false;
    bool startsAtOne = false;
    bool numbersBetweenMoves = false;
    bool hasScore = false;
    Cell reach{};
    bool usesColumnI = false;

    /// A title can hold something like a point, but holds more words.
    bool holdsMoves() const { return moves > words || (startsWithMove && moves > 1); }
    /// Whether it could be one line of a longer game.
    bool isFragment() const { return moves <= 2 || numbersBetweenMoves; }

    void addMove(Move move, bool numbered) {
        startsWithMove = startsWithMove || moves + words == 0;
        numbersBetweenMoves = numbersBetweenMoves || (numbered && moves > 0);
        checkMoveCount(++moves);
        const Cell cell = move.cell();
        reach = {std::max(reach.column, cell.column), std::max(reach.row, cell.row)};
        usesColumnI = usesColumnI || cell.column == 'i' - 'a';
    }
};

class ListIndexer {
public:
    ListIndexer(Contents& contents, Pace pace) : contents_(contents), pace_(pace) {}

    void run() {
        for (std::string_view rest = contents_.text(); !rest.empty();) {
            const std::string_view line = takeLine(rest);
            report(line);
            if (const std::optional<Tag> tag = tagIn(line))
                addTag(line, *tag);
            else if (!isRemark(line))
                addLine(line, shapeOf(line));
        }
        if (contents_.games.size() > 1 && !labelled_ && !anyPointRepeats())
            contents_.warnings.append(Wording::tr(
                "each line was read as a game of its own; if they are one game, join them"));
    }

private:
    enum class State : std::uint8_t { Closed, InTags, AfterTags, InFragments };

    void report(std::string_view at) {
        pace_.reach(at.data() - contents_.text().data(), contents_.text().size());
    }

    LineShape shapeOf(std::string_view line) {
        LineShape shape;
        MoveTokens tokens(line);
        bool numbered = false;
        while (const std::optional<MoveToken> token = nextInFile(tokens)) {
            report(line);
            if (token->kind == MoveToken::Kind::Move && token->move.isNumbered()) {
                shape.addMove(token->move, std::exchange(numbered, false));
            } else if (token->kind == MoveToken::Kind::Number) {
                shape.startsAtOne = shape.startsAtOne || (shape.moves == 0 && token->text == "1");
                numbered = true;
            }
            shape.words += int{token->kind == MoveToken::Kind::Word};
            shape.hasScore = shape.hasScore || token->kind == MoveToken::Kind::Score;
        }
        return shape;
    }

    void include(std::string_view line, bool continues) {
        if (continues)
            contents_.games.back() = {contents_.games.back().data(), line.data() + line.size()};
        else
            contents_.games.push_back(line);
    }

    void addTag(std::string_view line, const Tag& tag) {
        const bool again = isWord(tag.name, "event") && std::exchange(hasEvent_, true);
        const bool continues = state_ == State::InTags && !again;
        if (!continues)
            hasEvent_ = isWord(tag.name, "event");
        include(line, continues);
        state_ = State::InTags;
        labelled_ = true;
    }

    void addLine(std::string_view line, const LineShape& shape) {
        const bool tagged = state_ == State::InTags || state_ == State::AfterTags;
        if (shape.holdsMoves()) {
            moves_ += shape.moves;
            checkMoveCount(moves_);
            contents_.reach = {std::max(contents_.reach.column, shape.reach.column),
                               std::max(contents_.reach.row, shape.reach.row)};
            contents_.usesColumnI = contents_.usesColumnI || shape.usesColumnI;
            include(line, tagged || (state_ == State::InFragments && shape.isFragment() &&
                                     !shape.startsAtOne));
            if (tagged)
                state_ = State::AfterTags;
            else
                state_ = shape.isFragment() ? State::InFragments : State::Closed;
            labelled_ = labelled_ || shape.startsAtOne || shape.hasScore;
        } else if (shape.hasScore && shape.words == 0 && !contents_.games.empty()) {
            include(line, true);
        }
        if (shape.hasScore && (shape.holdsMoves() || shape.words == 0))
            state_ = State::Closed;
    }

    bool anyPointRepeats() {
        std::set<Cell> seen;
        for (const std::string_view game : contents_.games) {
            MoveTokens tokens(game);
            while (const std::optional<MoveToken> token = nextInFile(tokens)) {
                if (token->move.isStone() && !seen.insert(token->move.cell()).second)
                    return true;
            }
        }
        return false;
    }

    Contents& contents_;
    Pace pace_;
    State state_ = State::Closed;
    qint64 moves_ = 0;
    bool hasEvent_ = false;
    /// Whether anything but line breaks marks the games.
    bool labelled_ = false;
};

} // namespace

std::optional<Tag> tagIn(std::string_view line) {
    line = trimmed(line);
    if (!line.starts_with('[') || !line.ends_with("\"]"))
        return std::nullopt;
    line = line.substr(1, line.size() - 3);
    const std::string_view name = takeWhile(line, isLetter);
    takeWhile(line, isSpace);
    if (name.empty() || !line.starts_with('"'))
        return std::nullopt;
    return Tag{name, line.substr(1)};
}

bool isRemark(std::string_view line) {
    line = trimmed(line);
    return line.starts_with("//") ||
           (line.starts_with('#') && !(line.size() > 1 && isDigit(line[1])));
}

std::optional<MoveToken> nextInFile(MoveTokens& tokens) {
    static constexpr std::array<std::string_view, 8> labels{"b",    "w",     "x",   "o",
                                                            "move", "moves", "and", "then"};
    while (std::optional<MoveToken> token = tokens.next()) {
        const Cell cell = token->move.cell();
        if (cell.column >= maxSide || cell.row >= maxSide)
            return MoveToken{MoveToken::Kind::Word, token->text};
        const auto matches = [&token](std::string_view label) {
            return isWord(token->text, label);
        };
        if (token->kind != MoveToken::Kind::Word || std::ranges::none_of(labels, matches))
            return token;
    }
    return std::nullopt;
}

void indexMoveLists(Contents& contents, Pace pace) {
    ListIndexer(contents, pace).run();
}

} // namespace inarow::formats
