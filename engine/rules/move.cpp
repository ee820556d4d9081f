#include <inarow/move.hpp>

#include <cctype>
#include <charconv>

namespace inarow {
namespace {

std::string_view wordFor(Move::Kind kind) {
    // In the order of Move::Kind.
    static constexpr std::array words{"",     "pass",     "black",   "white",   "add-two",
                                      "draw", "resign",   "timeout", "forfeit", "swap",
                                      "keep", "declare:", "offer:"};
    return words.at(static_cast<std::size_t>(kind));
}

bool spells(std::string_view text, Move::Kind kind) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    return std::ranges::equal(text, wordFor(kind), {}, lower);
}

/// Such as "declare:" and "2".
std::optional<Move> parseWithValue(std::string_view word, std::string_view value) {
    if (const std::optional<Cell> cell = parseCell(value); cell && spells(word, Move::Kind::Offer))
        return Move::offer(*cell);
    std::int16_t count = 0;
    const char* const end = value.data() + value.size();
    const auto [stop, error] = std::from_chars(value.data(), end, count);
    if (spells(word, Move::Kind::Declare) && error == std::errc() && stop == end && count >= 0)
        return Move::declare(count);
    return std::nullopt;
}

} // namespace

std::string moveName(Move move) {
    if (move.isStone())
        return cellName(move.cell());
    std::string name(wordFor(move.kind()));
    if (move.isOffer())
        name += cellName(move.cell());
    else if (move.kind() == Move::Kind::Declare)
        name += std::to_string(move.count());
    return name;
}

std::optional<Move> parseMove(std::string_view text, Seat seat) {
    if (const std::optional<Cell> cell = parseCell(text))
        return Move::stone(*cell);
    if (const std::size_t colon = text.find(':'); colon != std::string_view::npos)
        return parseWithValue(text.substr(0, colon + 1), text.substr(colon + 1));
    for (const Move move : {Move::pass(), Move::takeBlack(), Move::takeWhite(), Move::addTwo(),
                            Move::swap(), Move::keep(), Move::agreeDraw(), Move::resign(seat),
                            Move::timeout(seat), Move::forfeit(seat)}) {
        if (spells(text, move.kind()))
            return move;
    }
    return std::nullopt;
}

} // namespace inarow
