#include "move_tokens.hpp"

#include "ascii.hpp"

#include <QString>

namespace inarow::formats {
namespace {

/// The bytes of the letter or digit at the front, in any script, or 0 if there is none.
std::size_t letterLength(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80)
        return isLetter(text.front()) || isDigit(text.front()) ? 1 : 0;
    const std::string_view bytes = text.substr(0, lead < 0xE0 ? 2 : 3);
    const QString letter = QString::fromUtf8(bytes);
    return letter.size() == 1 && letter.front().isLetterOrNumber() ? bytes.size() : 0;
}

std::string_view takePointName(std::string_view& text) {
    const std::string_view whole = text;
    takeWhile(text, isLetter);
    takeWhile(text, isDigit);
    return whole.substr(0, whole.size() - text.size());
}

bool isRunOfPoints(std::string_view text) {
    while (!text.empty()) {
        if (!parseCell(takePointName(text)))
            return false;
    }
    return true;
}

} // namespace

std::optional<MoveToken> MoveTokens::next() {
    if (!points_.empty())
        return takePoint();
    while (!rest_.empty()) {
        if (std::optional<MoveToken> token = takeFixedWord())
            return token;
        std::size_t length = 0;
        for (std::size_t step = 1; step > 0 && length < rest_.size(); length += step)
            step = letterLength(rest_.substr(length));
        if (length == 0) {
            rest_.remove_prefix(rest_.front() == '{' ? std::min(rest_.find('}'), rest_.size()) : 1);
            continue;
        }

        const std::string_view word = rest_.substr(0, length);
        rest_.remove_prefix(length);
        if (std::ranges::all_of(word, isDigit))
            return MoveToken{MoveToken::Kind::Number, word};
        if (isRunOfPoints(word)) {
            points_ = word;
            return takePoint();
        }
        if (const std::optional<Move> move = parseMove(word))
            return MoveToken{MoveToken::Kind::Move, word, *move};
        return MoveToken{MoveToken::Kind::Word, word};
    }
    return std::nullopt;
}

// The tokens that have punctuation inside them.
std::optional<MoveToken> MoveTokens::takeFixedWord() {
    using Kind = MoveToken::Kind;
    static constexpr std::array<MoveToken, 5> fixedWords{{{Kind::Score, "1-0"},
                                                          {Kind::Score, "0-1"},
                                                          {Kind::Score, "1/2-1/2"},
                                                          {Kind::Dashes, "--"},
                                                          {Kind::Move, "add-two", Move::addTwo()}}};
    for (const MoveToken& token : fixedWords) {
        if (toLower(rest_.front()) != token.text.front() || !startsWithWord(rest_, token.text))
            continue;
        const std::string_view after = rest_.substr(token.text.size());
        if (after.empty() || !isDigit(after.front())) {
            rest_ = after;
            return token;
        }
    }
    return std::nullopt;
}

MoveToken MoveTokens::takePoint() {
    const std::string_view name = takePointName(points_);
    return {MoveToken::Kind::Move, name, Move::stone(parseCell(name).value())};
}

} // namespace inarow::formats
