#include "engine/gravity/book.hpp"

namespace inarow::gravity {

std::string_view embeddedBook();

namespace {

constexpr std::size_t wordBytes = 8;
constexpr int columnBits = 3;
constexpr int boundBits = 6;
constexpr int proofBits = 2 * boundBits + columnBits;
/// Added to a bound, so that it has no sign.
constexpr int boundBias = 1 << (boundBits - 1);

} // namespace

bool Book::covers(GameSpec spec) {
    spec.opening = Opening::Free;
    return spec == game;
}

Book Book::standard(const GameSpec& spec) {
    return covers(spec) ? Book(embeddedBook()) : Book();
}

bool Book::isWellFormed() const {
    for (std::size_t index = 1; index < size(); ++index) {
        if (wordAt(index - 1) >= wordAt(index))
            return false;
    }
    return bytes_.size() % wordBytes == 0;
}

std::size_t Book::size() const {
    return bytes_.size() / wordBytes;
}

std::uint64_t Book::wordAt(std::size_t index) const {
    std::uint64_t word = 0;
    for (const char byte : bytes_.substr(index * wordBytes, wordBytes))
        word = word << 8 | static_cast<unsigned char>(byte);
    return word;
}

std::pair<std::size_t, bool> Book::placeOf(Key key) const {
    std::size_t first = 0;
    for (std::size_t last = size(); first < last;) {
        const std::size_t middle = (first + last) / 2;
        if (wordAt(middle) >> proofBits < key.hash >> proofBits)
            first = middle + 1;
        else
            last = middle;
    }
    return {first, first < size() && wordAt(first) >> proofBits == key.hash >> proofBits};
}

std::optional<Proof> Book::find(Key key) const {
    const auto [index, present] = placeOf(key);
    if (!present)
        return std::nullopt;
    const std::uint64_t word = wordAt(index);
    const auto field = [word](int shift, int bits) {
        return static_cast<int>(word >> shift & ((1 << bits) - 1));
    };
    return Proof{field(boundBits + columnBits, boundBits) - boundBias,
                 field(columnBits, boundBits) - boundBias,
                 key.column(field(0, columnBits), game.width)};
}

std::string Book::with(Key key, Proof proof) const {
    std::uint64_t word = key.hash >> proofBits;
    word = word << boundBits | (proof.low + boundBias);
    word = word << boundBits | (proof.high + boundBias);
    word = word << columnBits | key.column(proof.column, game.width);
    std::string entry(wordBytes, '\0');
    for (auto byte = entry.rbegin(); byte != entry.rend(); ++byte, word >>= 8)
        *byte = static_cast<char>(word);
    const auto [index, present] = placeOf(key);
    return std::string(bytes_).replace(index * wordBytes, present ? wordBytes : 0, entry);
}

} // namespace inarow::gravity
