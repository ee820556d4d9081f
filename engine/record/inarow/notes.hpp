#pragma once

#include <inarow/cell.hpp>

#include <atomic>
#include <cstdint>

namespace inarow {

/// A label or a shape drawn on a cell.
struct Mark {
    enum class Shape : std::uint8_t { Label, Circle, Square, Triangle, Cross };

    Cell cell;
    Shape shape = Shape::Label;
    std::string label{};

    friend bool operator==(const Mark&, const Mark&) = default;
};

/// A property of a game file that the program has no use for, kept to be written back.
struct Property {
    std::string name;
    std::vector<std::string> values;

    friend bool operator==(const Property&, const Property&) = default;
};

/// What is said about a node. All text is UTF-8.
struct Notes {
    std::string comment{};
    std::vector<Mark> marks{};
    std::vector<Property> properties{};

    friend bool operator==(const Notes&, const Notes&) = default;
};

/// Notes in about as many bytes as a file spends on them. As Notes, they can take twenty times
/// that.
class PackedNotes {
public:
    PackedNotes() = default;
    explicit PackedNotes(const Notes& notes);
    PackedNotes(const PackedNotes& other) : bytes_(other.bytes_) {}
    PackedNotes(PackedNotes&& other) noexcept;
    PackedNotes& operator=(PackedNotes other) noexcept;
    ~PackedNotes() { dropView(); }

    bool empty() const { return bytes_.empty(); }
    Notes unpacked() const;
    /// Unpacks once, and keeps the result until the next change. Threads may call it at once.
    const Notes& view() const;

    /// Starts a new line, if there is a comment already.
    void addComment(std::string_view text);
    void addMark(const Mark& mark);
    /// The values added next go to the property of this name, whether or not it is new.
    void addProperty(std::string_view name);
    void addValue(std::string_view value);

private:
    enum class Tag : std::uint8_t { Comment, Mark, NewProperty, Property, Value };

    void add(Tag tag, std::string_view text);
    void dropView();

    std::string bytes_;
    mutable std::atomic<const Notes*> view_ = nullptr;
};

} // namespace inarow
