#include "app/formats/list_notes.hpp"

#include "app/formats/wording.hpp"

#include <utility>

namespace inarow::formats {
namespace {

using Kind = MoveToken::Kind;

constexpr int mostListWarnings = 20;

} // namespace

void ListNotes::add(std::string_view text) {
    if (!text.empty())
        comment_.append(comment_.empty() ? "" : "\n").append(text);
}

void ListNotes::addComment(std::string_view text) {
    if (countBareMoves(text) > 0)
        warnUnplayed(text);
    add(text);
}

void ListNotes::addAside(std::string_view text) {
    warnOfMention({MoveToken::Kind::Aside, text});
    add(text);
}

void ListNotes::attachTo(NodeId node) {
    if (!comment_.empty())
        draft_.record.tree.editNotes(node).addComment(std::exchange(comment_, {}));
}

void ListNotes::warn(const QString& pattern, std::string_view text) {
    if (warnings_ < mostListWarnings) {
        ++warnings_;
        draft_.warnings.append(pattern.arg(excerpt(text)));
    }
}

void ListNotes::warnUnplayed(std::string_view text) {
    if (warnings_ < mostListWarnings)
        warn(Wording::tr("“%1” was kept as a comment, and not played"), text);
}

void ListNotes::warnUnread(std::string_view text) {
    warn(Wording::tr("“%1” was not read as part of the game"), text);
}

void ListNotes::warnOfMention(const MoveToken& token) {
    if (token.kind != MoveToken::Kind::Aside) {
        warnOfPoint(token);
        return;
    }
    MoveTokens tokens(token.text);
    while (const std::optional<MoveToken> inner = tokens.next())
        warnOfPoint(*inner);
}

void ListNotes::warnOfPoint(const MoveToken& token) {
    if (warnings_ == mostListWarnings ||
        (token.kind != Kind::Point && token.kind != Kind::Pair && token.kind != Kind::Typo))
        return;
    // A diagram's caption may list the winning row.
    const std::vector<Stone>& stones = draft_.record.setup.stones;
    if (token.kind == Kind::Typo || std::ranges::count(stones, token.cell, &Stone::cell) == 0)
        warnUnplayed(token.text);
}

} // namespace inarow::formats
