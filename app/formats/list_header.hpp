#pragma once

#include "app/formats/draft.hpp"

/// What a list says of its game: PGN's tags as PlayOK and pente.org write them, the header of a
/// Chinese computer games contest's record, and the parameters of a link.
namespace inarow::formats {

/// The length of the tag or the contest's header at the front, or 0.
std::size_t tagLength(std::string_view text);
/// The event, the round and the title, a line each, unless a tag cannot hold one of them.
std::optional<std::string> tagsOf(const Record& record);
/// The part of a link's query or fragment that holds the most moves, or nothing.
std::string_view movesInLink(std::string_view link);

struct ListHeader {
    /// What it says outright, and what only follows from where it was written.
    PartialSpec spec{};
    PartialSpec implied{};
    /// Whether it has a Game tag, as pente.org's records do.
    bool namesGame = false;
    /// Values that are moves, beside the game's own.
    std::vector<std::string_view> otherMoves{};

    /// The names, the date and the result go into the draft. Throws for a game that is not played.
    void readTag(std::string_view tag, Draft& draft);
    void readLink(std::string_view link);

private:
    void readContest(std::string_view header, Draft& draft);
    void readSetting(std::string_view name, std::string_view value);
    void readGameName(std::string_view name);
};

/// From the first or second seat, or 0 for a draw.
StatedResult resultOfScore(int winner);

} // namespace inarow::formats
