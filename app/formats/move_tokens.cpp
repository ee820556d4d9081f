#include "app/formats/move_tokens.hpp"

#include "app/formats/ascii.hpp"
#include "app/formats/diagram.hpp"
#include "app/formats/list_header.hpp"

#include <inarow/game_spec.hpp>

#include <QString>

#include <array>
#include <utility>

namespace inarow::formats {
namespace {

using Kind = MoveToken::Kind;

bool isBlank(char c) {
    return c == ' ' || c == '\t';
}

bool startsWith(std::string_view text, bool (*test)(char)) {
    return !text.empty() && test(text.front());
}

/// The bytes of the letter or digit at the front, or 0. A script with no spaces is asked for apart,
/// since its words touch the moves.
std::size_t letterLength(std::string_view text, bool spaceless) {
    constexpr char32_t firstSpaceless = 0x2E80;
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80)
        return !spaceless && (isLetter(text.front()) || isDigit(text.front())) ? 1 : 0;
    const std::size_t length = lead < 0xE0 ? 2 : 3;
    if (lead < 0xC0 || lead >= 0xF0 || text.size() < length)
        return 0;
    char32_t letter = lead & (length == 2 ? 0x1F : 0x0F);
    for (const char byte : text.substr(1, length - 1))
        letter = letter << 6 | (byte & 0x3F);
    const bool counts = QChar::isLetter(letter) || QChar::isDigit(letter);
    return counts && spaceless == (letter >= firstSpaceless) ? length : 0;
}

std::string_view wordAt(std::string_view text, bool spaceless = false) {
    std::size_t length = 0;
    for (std::size_t step = 1; step > 0 && length < text.size(); length += step)
        step = letterLength(text.substr(length), spaceless);
    return text.substr(0, length);
}

/// The point that a word such as "h8" or "h8i9" starts with. "i1O" and "Top10" have none.
std::optional<MoveToken> leadingPoint(std::string_view word) {
    std::string_view rest = word;
    takeWhile(rest, isLetter);
    takeWhile(rest, isDigit);
    const std::string_view name = word.substr(0, word.size() - rest.size());
    const std::optional<Cell> cell = parseCell(name);
    if (!cell || cell->column >= maxSide || cell->row >= maxSide)
        return std::nullopt;
    if (!rest.empty() && (takeWhile(rest, isLetter).empty() || !startsWith(rest, isDigit)))
        return std::nullopt;
    return MoveToken{Kind::Point, name, *cell};
}

/// Whether a word starts as a point does: with one letter, of any script, and a digit.
bool resemblesPoint(std::string_view word) {
    return !isDigit(word.front()) && startsWith(word.substr(letterLength(word, false)), isDigit);
}

/// Takes a separator and the number after it, unless a third number follows or a letter touches it.
std::optional<int> takeCoordinate(std::string_view& text, std::string_view separators) {
    std::string_view rest = text;
    if (rest.empty() || separators.find(rest.front()) == std::string_view::npos)
        return std::nullopt;
    rest.remove_prefix(1);
    takeWhile(rest, isBlank);
    const std::optional<int> number = toNumber(takeWhile(rest, isDigit));
    const bool goesOn =
        (rest.starts_with(',') || rest.starts_with('.')) && startsWith(rest.substr(1), isDigit);
    if (!number || *number > maxSide || goesOn || startsWith(rest, isLetter))
        return std::nullopt;
    text = rest;
    return number;
}

std::size_t openerLength(std::string_view text) {
    if (text.front() == '(' || text.front() == '[')
        return 1;
    return text.starts_with("（") || text.starts_with("【") ? 3 : 0;
}

std::size_t closerLength(std::string_view text) {
    if (text.front() == ')' || text.front() == ']')
        return 1;
    return text.starts_with("）") || text.starts_with("】") ? 3 : 0;
}

/// Where the bracket at the front closes, or else where its paragraph ends.
std::pair<std::size_t, bool> endOfBracket(std::string_view text) {
    int depth = 0;
    bool inComment = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (rest.starts_with("\n\n") || rest.starts_with("\r\r") || rest.starts_with("\r\n\r"))
            return {at, false};
        inComment = inComment ? text[at] != '}' : text[at] == '{';
        if (!inComment && openerLength(rest) > 0)
            ++depth;
        else if (!inComment && closerLength(rest) > 0 && --depth == 0)
            return {at, true};
    }
    return {text.size(), false};
}

} // namespace

std::optional<MoveToken> MoveTokens::next() {
    std::optional<MoveToken> token = run_.empty() ? take() : takeFromRun();
    if (token) {
        atLineStart_ = token->kind == Kind::LineEnd;
        afterSpace_ = atLineStart_;
        afterLabel_ = token->dots > 0 || isColour(token->term);
        hadBareMove_ = hadBareMove_ || (token->isStone() && depth_ == 0);
    }
    return token;
}

MoveToken MoveTokens::cut(Kind kind, std::size_t length) {
    const MoveToken token{kind, rest_.substr(0, length)};
    rest_.remove_prefix(token.text.size());
    return token;
}

std::optional<MoveToken> MoveTokens::take() {
    if (atLineStart_) {
        if (std::optional<MoveToken> token = takeWholeLines())
            return token;
    }
    while (!rest_.empty() || afterLink_) {
        if (rest_.empty()) {
            rest_ = *std::exchange(afterLink_, std::nullopt);
            continue;
        }
        if (rest_.front() == '\n' || rest_.front() == '\r')
            return cut(Kind::LineEnd, rest_.starts_with("\r\n") ? 2 : 1);
        if (isBlank(rest_.front())) {
            afterSpace_ = true;
            rest_.remove_prefix(1);
            continue;
        }
        if (std::optional<MoveToken> token = takeFixedWord())
            return token;
        if (isDigit(rest_.front()))
            return takeNumber();
        if (letterLength(rest_, false) > 0)
            return takeWord();
        if (letterLength(rest_, true) > 0)
            return takeSpacelessWord();
        if (std::optional<MoveToken> token = takeMarked())
            return token;
    }
    return std::nullopt;
}

std::optional<MoveToken> MoveTokens::takeWholeLines() {
    if (const std::size_t length = diagramLength(rest_))
        return cut(Kind::Diagram, length);
    // Two numbers alone on a line are a pair, whatever parts them.
    const auto isGap = [](char c) { return isBlank(c) || c == '"' || c == ',' || c == ';'; };
    std::string_view rest = rest_;
    takeWhile(rest, isGap);
    const std::optional<int> x = toNumber(takeWhile(rest, isDigit));
    takeWhile(rest, isGap);
    const std::optional<int> y = toNumber(takeWhile(rest, isDigit));
    takeWhile(rest, isGap);
    if (columns_ > 0 || !x || !y || std::max(*x, *y) >= maxSide ||
        !(rest.empty() || isSpace(rest.front())))
        return std::nullopt;
    const MoveToken pair = cut(Kind::Pair, rest_.size() - rest.size());
    return MoveToken{Kind::Pair, trimmed(pair.text), {*x, *y}};
}

// Takes what a mark opens, or else only the mark.
std::optional<MoveToken> MoveTokens::takeMarked() {
    if (const std::size_t length = tagLength(rest_)) {
        // A contest's records may share a line.
        return cut(rest_.front() == '{' && !atLineStart_ ? Kind::LineEnd : Kind::Tag,
                   rest_.front() == '{' && !atLineStart_ ? 0 : length);
    }
    if (const std::size_t opener = openerLength(rest_))
        return takeBracket(opener);
    if (rest_.front() == '{') {
        const std::size_t end = bracesClose_ ? rest_.find('}') : std::string_view::npos;
        bracesClose_ = end != std::string_view::npos;
        if (!bracesClose_)
            return cut(Kind::Typo, rest_.find_first_of("\r\n"));
        return MoveToken{Kind::Comment,
                         trimmed(cut(Kind::Comment, end + 1).text.substr(1, end - 1))};
    }
    const bool hash = rest_.front() == '#' && !startsWith(rest_.substr(1), isDigit);
    if (afterSpace_ && (hash || rest_.starts_with("//"))) {
        rest_.remove_prefix(hash ? 1 : 2);
        return MoveToken{Kind::Comment,
                         trimmed(cut(Kind::Comment, rest_.find_first_of("\r\n")).text)};
    }
    depth_ -= int{depth_ > 0 && closerLength(rest_) > 0};
    afterSpace_ = false;
    const char mark = cut(Kind::Word, afterLink_ && rest_.front() == '%' ? 3 : 1).text.front();
    if (mark == '$') // PGN's numbered "!" and "?".
        takeWhile(rest_, isDigit);
    return std::nullopt;
}

std::optional<MoveToken> MoveTokens::takeBracket(std::size_t opener) {
    std::string_view inside = rest_.substr(opener);
    const bool numbers = !takeWhile(inside, isDigit).empty() && !inside.empty() &&
                         closerLength(inside) > 0 && columns_ == 0;
    if (!hadBareMove_ || afterLabel_ || numbers) {
        rest_.remove_prefix(opener);
        depth_ += int{!numbers};
        return std::nullopt;
    }
    const auto [end, closes] = endOfBracket(rest_);
    const std::string_view text = cut(Kind::Aside, end).text;
    if (!closes)
        return MoveToken{Kind::Typo, trimmed(text)};
    rest_.remove_prefix(closerLength(rest_));
    return MoveToken{Kind::Aside, trimmed(text.substr(opener))};
}

// The tokens that have punctuation inside them.
std::optional<MoveToken> MoveTokens::takeFixedWord() {
    const auto score = [](std::string_view text, int winner) {
        return MoveToken{.kind = Kind::Score, .text = text, .number = winner};
    };
    static const std::array fixedWords{score("1-0", 1),
                                       score("1–0", 1),
                                       score("1:0", 1),
                                       score("0-1", 2),
                                       score("0–1", 2),
                                       score("0:1", 2),
                                       score("1/2-1/2", 0),
                                       score("½-½", 0),
                                       score("½–½", 0),
                                       score("0.5-0.5", 0),
                                       MoveToken{Kind::Dashes, "--"},
                                       MoveToken{Kind::Term, "add-two", {}, Term::AddTwo}};
    for (const MoveToken& fixed : fixedWords) {
        if (toLower(rest_.front()) != fixed.text.front() || !startsWithWord(rest_, fixed.text) ||
            startsWith(rest_.substr(fixed.text.size()), isDigit))
            continue;
        MoveToken token = fixed;
        token.text = cut(fixed.kind, fixed.text.size()).text;
        return token;
    }
    return std::nullopt;
}

std::optional<MoveToken> MoveTokens::takeLink() {
    if (afterLink_ || !(startsWithWord(rest_, "http://") || startsWithWord(rest_, "https://") ||
                        startsWithWord(rest_, "www.")))
        return std::nullopt;
    const MoveToken link = cut(Kind::Link, rest_.find_first_of(" \t\r\n"));
    if (const std::string_view moves = movesInLink(link.text); !moves.empty())
        afterLink_ = std::exchange(rest_, moves);
    return link;
}

MoveToken MoveTokens::takeNumber() {
    const char* const start = rest_.data();
    const std::string_view word = wordAt(rest_);
    std::string_view after = rest_;
    const std::string_view digits = takeWhile(after, isDigit);
    const int number = toNumber(digits).value_or(maxSide);
    const auto upTo = [&](Kind kind) { return cut(kind, after.data() - start); };

    if (after.starts_with("×")) { // A size.
        after.remove_prefix(std::string_view("×").size());
        takeWhile(after, isDigit);
        return upTo(Kind::Word);
    }
    if (word.size() > digits.size()) {
        // "1h8" is a numbered move, and "15x15" and "2nd" are words.
        const bool numbers = toLower(after.front()) != 'x' && leadingPoint(wordAt(after));
        if (!numbers)
            return cut(Kind::Word, word.size());
    } else if (columns_ == 0) {
        if (const std::optional<int> y = takeCoordinate(after, ","); y && number < maxSide)
            return {Kind::Pair, upTo(Kind::Pair).text, {number, *y}};
        // A time, a date or a row of figures. "1.7,7" is a numbered pair.
        std::string_view pair = after.substr(std::min<std::size_t>(1, after.size()));
        const bool goesOn = !takeWhile(pair, isDigit).empty();
        const auto inFigure = [](char c) { return isDigit(c) || c == '.' || c == ':' || c == ','; };
        if (goesOn && inFigure(after.front()) &&
            (after.front() == ',' || !takeCoordinate(pair, ","))) {
            takeWhile(after, inFigure);
            return upTo(Kind::Word);
        }
    }

    MoveToken token = upTo(Kind::Number);
    token.number = number;
    const auto isDot = [](char c) { return c == '.' || c == ':'; };
    token.dots = static_cast<int>(takeWhile(rest_, isDot).size());
    std::string_view ahead = rest_;
    takeWhile(ahead, isBlank);
    if (ahead.starts_with("…") || ahead.starts_with(".."))
        token.dots = 3;
    for (const std::string_view mark : {"、", "．", "：", "手", "步", "수"})
        token.dots += int{rest_.starts_with(mark)};
    token.dots += int{depth_ == 0 && rest_.starts_with(')')};
    if (columns_ == 0 || token.dots > 0)
        return token;
    if (columns_ > 9 && number >= 1 && number <= columns_)
        return {Kind::Column, digits, {number - 1, 0}};
    run_ = digits;
    return takeFromRun();
}

MoveToken MoveTokens::takeSpacelessWord() {
    const std::string_view term = leadingTerm(rest_);
    if (term.empty())
        return cut(Kind::Word, wordAt(rest_, true).size());
    return {Kind::Term, cut(Kind::Term, term.size()).text, {}, termOf(term)};
}

// Such as "H,8", "B+R" and "offer:g9".
std::optional<MoveToken> MoveTokens::takeWordWithMark(std::string_view word) {
    std::string_view after = rest_.substr(word.size());
    if (after.starts_with(':') && (isWord(word, "declare") || isWord(word, "offer"))) {
        const std::string_view value = wordAt(after.substr(1));
        const std::string_view text = rest_.substr(0, word.size() + 1 + value.size());
        if (const std::optional<Move> step = parseMove(text))
            return MoveToken{Kind::Term, cut(Kind::Term, text.size()).text, step->cell(),
                             Term::Step};
    }
    if (after.starts_with(':') || after.starts_with('.'))
        return takeLink();
    if (isWord(word, "mark") && after.starts_with('[')) { // A contest's judgement of a move.
        const auto [end, closes] = endOfBracket(after);
        return cut(closes ? Kind::Comment : Kind::Typo, word.size() + end + int{closes});
    }
    if (word.size() > 1 || columns_ > 0)
        return std::nullopt;
    if (const std::optional<int> row = takeCoordinate(after, ",-")) {
        const Cell cell{toLower(word.front()) - 'a', *row - 1};
        return MoveToken{Kind::Point, cut(Kind::Point, rest_.size() - after.size()).text, cell};
    }
    const Term term = termOf(word);
    if ((term != Term::Black && term != Term::White) || !after.starts_with('+'))
        return std::nullopt;
    const std::string_view how = wordAt(after.substr(1));
    if (leadingPoint(how))
        return std::nullopt;
    return MoveToken{Kind::Score, cut(Kind::Score, 2 + how.size()).text, {}, term};
}

MoveToken MoveTokens::takeWord() {
    const std::string_view word = wordAt(rest_);
    if (leadingPoint(word)) {
        run_ = cut(Kind::Point, word.size()).text;
        return takeFromRun();
    }
    if (const std::optional<MoveToken> token = takeWordWithMark(word))
        return *token;

    const Term term = termOf(word);
    const std::optional<int> column = parseColumn(word);
    const auto isColumn = [this](char c) { return isLetter(c) && toLower(c) - 'a' < columns_; };
    const bool singleLetters = columns_ <= 'z' - 'a' + 1;
    rest_.remove_prefix(word.size());
    if (term != Term::None && !(word.size() == 1 && isColumn(word.front())))
        return {Kind::Term, word, {}, term};
    if (columns_ > 0 && column && (word.size() == 1 || !singleLetters))
        return {Kind::Column, word, {*column, 0}};
    if (singleLetters && std::ranges::all_of(word, isColumn)) {
        run_ = word;
        return takeFromRun();
    }
    return {resemblesPoint(word) ? Kind::Typo : Kind::Word, word};
}

MoveToken MoveTokens::takeFromRun() {
    MoveToken token{Kind::Typo, run_};
    if (isDigit(run_.front()) && run_.front() != '0')
        token = {Kind::Column, run_.substr(0, 1), {run_.front() - '1', 0}};
    else if (columns_ > 0 && isLetter(run_.back()) && !resemblesPoint(run_))
        token = {Kind::Column, run_.substr(0, 1), {toLower(run_.front()) - 'a', 0}};
    else if (const std::optional<MoveToken> point = leadingPoint(run_))
        token = *point;
    run_.remove_prefix(token.text.size());
    return token;
}

QByteArray withNarrowLetters(QByteArray text) {
    constexpr char16_t wideOffset = u'０' - u'0';
    if (!text.contains("\xEF\xBC") && !text.contains("\xEF\xBD"))
        return text;
    for (char narrow = '0'; narrow <= 'z'; ++narrow) {
        if (isDigit(narrow) || isLetter(narrow))
            text.replace(QString(QChar(narrow + wideOffset)).toUtf8(), QByteArrayView(&narrow, 1));
    }
    return text;
}

bool couldBeASlip(std::string_view word) {
    constexpr std::size_t longest = 5;
    const auto isPart = [](char c) { return isLetter(c) || isDigit(c); };
    return !word.empty() && std::ranges::all_of(word, isPart) &&
           word.size() <= (std::ranges::any_of(word, isDigit) ? longest : 3);
}

int countBareMoves(std::string_view text) {
    int moves = 0;
    MoveTokens tokens(text);
    while (const std::optional<MoveToken> token = tokens.next()) {
        if (token->kind == Kind::Word || token->kind == Kind::Link)
            return 0;
        moves += int{token->isMove()};
    }
    return moves;
}

} // namespace inarow::formats
