#include "app/formats/list_lines.hpp"

#include "app/formats/ascii.hpp"

namespace inarow::formats {
namespace {

using Kind = MoveToken::Kind;
using Role = ListLine::Role;

/// The signs that a line holds moves, and not a sentence that mentions a point.
class Evidence {
public:
    explicit Evidence(ListLine& line) : line_(line) {}

    void add(const MoveToken& token) {
        if (token.isMove()) {
            addMove(token);
        } else if (token.kind == Kind::Number) {
            line_.startsAtOne |= line_.moves == 0 && token.number == 1 && token.dots <= 1;
            numbered_ = token.dots > 0 || line_.words == 0;
            resumes_ |= token.dots > 0 && token.number > 1 && line_.moves + line_.words == 0;
        } else if (token.step()) {
            line_.startsWithStep |= line_.moves + line_.words == 0;
        } else if (token.kind == Kind::Word) {
            ++line_.words;
            onlySlips_ &= couldBeASlip(token.text);
            run_ = 0;
            numbered_ = false;
        } else if (token.kind == Kind::Tag || token.kind == Kind::Diagram) {
            line_.role = token.kind == Kind::Tag ? Role::Tags : Role::Diagram;
        }
        line_.hasResult |=
            token.kind == Kind::Score || (isEnding(token.term) && token.term != Term::Time);
        line_.hasLink |= token.kind == Kind::Link;
    }

    bool holdsMoves(bool afterMoves, bool beforeLoneMove) const {
        if (afterMoves && resumes_ && line_.words > 0 && onlySlips_)
            return true;
        if (afterMoves && line_.startsWithStep && line_.words == 0)
            return true;
        // A title such as "R1 at the club" starts with a capital.
        const bool leads =
            line_.startsWithMove && (afterMoves || beforeLoneMove || !capital_ || line_.moves > 1);
        return certain_ || leads || line_.moves - columnsInProse_ > line_.words;
    }

private:
    void addMove(const MoveToken& token) {
        constexpr int longestMention = 2;
        if (line_.moves + line_.words == 0 && !line_.hasResult) {
            line_.startsWithMove = true;
            capital_ = isUpper(token.text.front()) || token.kind != Kind::Point;
        }
        line_.numbersBetweenMoves |= numbered_ && line_.moves > 0;
        // Under gravity any figure in a title looks like moves.
        const bool inProse =
            token.kind != Kind::Point && token.kind != Kind::Pair && line_.words > 0;
        columnsInProse_ += int{inProse};
        run_ += int{!inProse};

        certain_ |= run_ > longestMention || numbered_ || line_.hasLink;
        numbered_ = false;
        checkMoveCount(++line_.moves);
    }

    ListLine& line_;
    qint64 columnsInProse_ = 0;
    int run_ = 0;
    bool numbered_ = false;
    bool capital_ = false;
    bool certain_ = false;
    /// Whether it starts with a later number than 1.
    bool resumes_ = false;
    bool onlySlips_ = true;
};

bool startsWithLoneMove(MoveTokens tokens) {
    const std::optional<MoveToken> first = tokens.next();
    const std::optional<MoveToken> second = tokens.next();
    return first && first->isMove() && !(second && second->isMove());
}

} // namespace

std::optional<ListLine> ListLines::next() {
    const char* const start = tokens_.place();
    ListLine line{tokens_};
    Evidence evidence(line);
    std::optional<MoveToken> token = tokens_.next();
    if (!token && start == tokens_.place())
        return std::nullopt;
    for (; token; token = tokens_.next()) {
        pace_.reach(tokens_.place() - text_.data(), text_.size());
        if (token->kind == Kind::LineEnd)
            break;
        evidence.add(*token);
    }
    line.text = {start, tokens_.place()};

    // A diagram's caption may list the winning row.
    const bool holdsMoves =
        evidence.holdsMoves(afterMoves_,
                            line.startsWithMove && line.words > 0 && startsWithLoneMove(tokens_)) &&
        (!afterDiagram_ || line.startsWithMove);
    if (line.role == Role::Prose && (holdsMoves || !hasProse_))
        line.role = Role::Moves;
    else if (line.role == Role::Prose && line.hasResult && line.words == 0)
        line.role = Role::Result;
    afterMoves_ = line.role == Role::Moves || (afterMoves_ && trimmed(line.text).empty());
    afterDiagram_ = line.role == Role::Diagram || (afterDiagram_ && line.role == Role::Prose);
    return line;
}

} // namespace inarow::formats
