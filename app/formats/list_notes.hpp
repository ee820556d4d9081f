#pragma once

#include "app/formats/list_lines.hpp"

namespace inarow::formats {

/// Gathers the text of a list that is not played into comments, and warns of any that looks like a
/// move.
class ListNotes {
public:
    explicit ListNotes(Draft& draft) : draft_(draft) {}

    void add(std::string_view text);
    /// Text that is marked as a comment may mention points. Only bare moves in it get a warning.
    void addComment(std::string_view text);
    void addAside(std::string_view text);
    /// Makes what was gathered the node's comment.
    void attachTo(NodeId node);

    void warn(const QString& pattern, std::string_view text);
    void warnUnplayed(std::string_view text);
    void warnUnread(std::string_view text);
    /// For a token in prose, if it is or holds a point.
    void warnOfMention(const MoveToken& token);

private:
    void warnOfPoint(const MoveToken& token);

    Draft& draft_;
    std::string comment_;
    int warnings_ = 0;
};

} // namespace inarow::formats
