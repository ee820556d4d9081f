#include "app/formats/sgf_syntax.hpp"

#include "app/formats/ascii.hpp"

#include <utility>

namespace inarow::formats {
namespace {

bool isNameCharacter(char c) {
    return isLetter(c) || isDigit(c);
}

bool isStructure(char c) {
    return c == '(' || c == ')' || c == ';';
}

/// Removes the next value and returns what is between its brackets.
std::optional<std::string_view> takeValue(std::string_view& text) {
    takeWhile(text, isSpace);
    if (!text.starts_with('['))
        return std::nullopt;
    for (std::size_t i = 1; i < text.size(); i += text[i] == '\\' ? 2 : 1) {
        if (text[i] == ']') {
            const std::string_view value = text.substr(1, i - 1);
            text.remove_prefix(i + 1);
            return value;
        }
    }
    text.remove_prefix(text.size());
    return std::nullopt;
}

} // namespace

SgfValues& SgfValues::operator++() {
    value_ = takeValue(rest_);
    return *this;
}

const SgfProperty* find(const SgfNode& node, std::string_view name) {
    const auto found = std::ranges::find(node, name, &SgfProperty::name);
    return found == node.end() ? nullptr : &*found;
}

SgfScanner::Token SgfScanner::next() {
    if (takeProperty())
        return Token::Property;
    if (rest_.empty())
        return Token::End;
    const char mark = rest_.front();
    rest_.remove_prefix(1);
    if (mark == ';')
        return Token::Node;
    return mark == '(' ? Token::Open : Token::Close;
}

bool SgfScanner::takeProperties(SgfNode& node) {
    constexpr std::size_t mostAtOnce = 10'000;
    node.clear();
    while (node.size() < mostAtOnce && takeProperty())
        node.push_back(std::move(property_));
    return !node.empty();
}

bool SgfScanner::takeProperty() {
    while (!rest_.empty() && !isStructure(rest_.front())) {
        const std::string_view name = takeWhile(rest_, isNameCharacter);
        if (name.empty() && rest_.front() != '[') {
            rest_.remove_prefix(1);
            continue;
        }
        const std::string_view start = rest_;
        std::size_t length = 0;
        while (takeValue(rest_))
            length = start.size() - rest_.size();
        if (name.empty() || length == 0)
            continue;

        // Early SGF spelled AB as AddBlack; a name with no capitals is just typed carelessly.
        const bool hasCapitals = std::ranges::any_of(name, isUpper);
        property_.name.clear();
        for (const char c : name) {
            if (isUpper(c) || isDigit(c))
                property_.name += c;
            else if (!hasCapitals)
                property_.name += static_cast<char>(c - 'a' + 'A');
        }
        property_.values = start.substr(0, length);
        return true;
    }
    return false;
}

std::size_t findTree(std::string_view text) {
    for (std::size_t at = text.find('('); at != std::string_view::npos;
         at = text.find('(', at + 1)) {
        std::string_view rest = text.substr(at + 1);
        takeWhile(rest, isSpace);
        if (rest.starts_with(';') || (!takeWhile(rest, isUpper).empty() && rest.starts_with('[')))
            return at;
    }
    return std::string_view::npos;
}

SgfNode rootOf(std::string_view tree) {
    SgfScanner scanner(tree.substr(1));
    SgfNode root;
    scanner.takeProperties(root);
    if (root.empty() && scanner.next() == SgfScanner::Token::Node)
        scanner.takeProperties(root);
    return root;
}

std::string unescaped(std::string_view value) {
    const auto isBreak = [](char c) { return c == '\n' || c == '\r'; };
    std::string text;
    text.reserve(value.size());
    for (std::size_t i = 0; i < value.size(); ++i) {
        const bool literal = value[i] == '\\' && i + 1 < value.size();
        const char c = value[literal ? ++i : i];
        if (isBreak(c) && i + 1 < value.size() && isBreak(value[i + 1]) && value[i + 1] != c)
            ++i;
        if (!isBreak(c))
            text += c;
        else if (!literal)
            text += '\n';
    }
    return text;
}

std::string escaped(std::string_view text) {
    std::string value;
    char previous = 0;
    for (const char c : text) {
        if (c == ']' || c == '\\')
            value += '\\';
        if (c != '\n' || previous != '\r')
            value += c == '\r' ? '\n' : c;
        previous = c;
    }
    return value;
}

std::string composed(std::string_view first, std::string_view second) {
    std::string value = std::string(first) + ':';
    for (const char c : escaped(second))
        value.append(c == ':' ? "\\" : "").push_back(c);
    return value;
}

std::pair<std::string_view, std::string_view> halves(std::string_view value) {
    const std::size_t colon = value.find(':');
    return {value.substr(0, colon), colon == std::string_view::npos ? "" : value.substr(colon + 1)};
}

void put(std::string& out, std::string_view name, std::string_view value) {
    out.append(name).append(1, '[').append(value).append(1, ']');
}

void putAll(std::string& out, std::string_view name, std::span<const std::string> values) {
    for (const std::string& value : values)
        put(out, std::exchange(name, {}), value);
}

} // namespace inarow::formats
