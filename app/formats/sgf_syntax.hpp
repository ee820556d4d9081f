#pragma once

#include <inarow/game_tree.hpp>

#include <iterator>
#include <span>

/// The syntax that SGF and .inarow files share.
namespace inarow::formats {

/// A property's values, found one at a time, since there may be millions.
class SgfValues {
public:
    explicit SgfValues(std::string_view text) : rest_(text) { ++*this; }

    SgfValues begin() const { return *this; }
    std::default_sentinel_t end() const { return {}; }

    std::string_view operator*() const { return value_.value_or(""); }
    SgfValues& operator++();
    bool operator==(std::default_sentinel_t /*end*/) const { return !value_; }

private:
    std::string_view rest_;
    std::optional<std::string_view> value_;
};

struct SgfProperty {
    /// In capitals.
    std::string name{};
    /// Every value, with its brackets and escapes.
    std::string_view values{};

    /// The values without their brackets. Their escapes remain.
    std::string_view first() const { return *all(); }
    SgfValues all() const { return SgfValues(values); }
};

/// A node's properties, or just those of the root.
using SgfNode = std::vector<SgfProperty>;

const SgfProperty* find(const SgfNode& node, std::string_view name);

/// Reads one tree. It passes over whatever fits nowhere, and a value that never closes.
class SgfScanner {
public:
    enum class Token : std::uint8_t { Open, Close, Node, Property, End };

    explicit SgfScanner(std::string_view text) : rest_(text) {}

    Token next();
    /// After Token::Property.
    const SgfProperty& property() const { return property_; }
    /// The properties from here to the next token of another kind. Very many come in several
    /// calls. Returns whether there were any.
    bool takeProperties(SgfNode& node);
    std::string_view rest() const { return rest_; }

private:
    bool takeProperty();

    std::string_view rest_;
    SgfProperty property_;
};

/// Where the first tree starts, or npos.
std::size_t findTree(std::string_view text);
SgfNode rootOf(std::string_view tree);

/// A value as text, with LF for every kind of line break.
std::string unescaped(std::string_view value);
std::string escaped(std::string_view text);
/// A value such as "h8:A". The first half is a point or a word, and the second any text.
std::string composed(std::string_view first, std::string_view second);
/// The two halves of a value such as "h8:A". The second is empty if there is no colon.
std::pair<std::string_view, std::string_view> halves(std::string_view value);

/// Appends a property whose values are already escaped.
void put(std::string& out, std::string_view name, std::string_view value);
void putAll(std::string& out, std::string_view name, std::span<const std::string> values);

/// The properties that draw each Mark::Shape, in its order.
inline constexpr std::array<std::string_view, 5> markProperties{"LB", "CR", "SQ", "TR", "MA"};

} // namespace inarow::formats
