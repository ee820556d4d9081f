#include <inarow/move.hpp>

#include <cctype>

namespace inarow {

std::string moveName(Move move) {
    // In the order of Move::Kind.
    static constexpr std::array words{"",     "pass",   "black",   "white",  "add-two",
                                      "draw", "resign", "timeout", "forfeit"};
    return move.isStone() ? cellName(move.cell()) : words.at(static_cast<std::size_t>(move.kind()));
}

std::optional<Move> parseMove(std::string_view text, Seat seat) {
    if (const std::optional<Cell> cell = parseCell(text))
        return Move::stone(*cell);
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    for (const Move move :
         {Move::pass(), Move::takeBlack(), Move::takeWhite(), Move::addTwo(), Move::agreeDraw(),
          Move::resign(seat), Move::timeout(seat), Move::forfeit(seat)}) {
        if (std::ranges::equal(text, moveName(move), {}, lower))
            return move;
    }
    return std::nullopt;
}

} // namespace inarow
