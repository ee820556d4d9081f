#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>

// File syntax is ASCII whatever the locale, which <cctype> does not promise.
namespace inarow::formats {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}

constexpr char toLower(char c) {
    return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool isLetter(char c) {
    return toLower(c) >= 'a' && toLower(c) <= 'z';
}

constexpr bool isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

constexpr std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

/// Compares text in either case with a word in lower case.
constexpr bool isWord(std::string_view text, std::string_view word) {
    return std::ranges::equal(text, word, {}, toLower);
}

constexpr bool startsWithWord(std::string_view text, std::string_view word) {
    return isWord(text.substr(0, word.size()), word);
}

/// Removes and returns the characters at the front that pass the test.
template <typename Test>
constexpr std::string_view takeWhile(std::string_view& text, Test test) {
    std::size_t length = 0;
    while (length < text.size() && test(text[length]))
        ++length;
    const std::string_view taken = text.substr(0, length);
    text.remove_prefix(length);
    return taken;
}

/// Removes the first line and returns it without its break, which may be LF, CR or CRLF.
constexpr std::string_view takeLine(std::string_view& text) {
    const std::string_view line = takeWhile(text, [](char c) { return c != '\n' && c != '\r'; });
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

/// The whole text as a number, if it is one and fits.
template <typename Integer = int>
std::optional<Integer> toNumber(std::string_view text) {
    text = trimmed(text);
    Integer value = 0;
    const char* const end = text.data() + text.size();
    const std::from_chars_result result = std::from_chars(text.data(), end, value);
    return result.ec == std::errc{} && result.ptr == end ? std::optional(value) : std::nullopt;
}

} // namespace inarow::formats
