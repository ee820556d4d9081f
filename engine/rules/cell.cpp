#include <inarow/cell.hpp>

#include <charconv>

namespace inarow {
namespace {

constexpr int alphabet = 26;
// Enough for the widest board, and short of words such as "pass".
constexpr std::size_t longestColumnName = 3;
constexpr std::size_t longestRowNumber = 4;

} // namespace

std::vector<Cell> Row::cells() const {
    std::vector<Cell> all;
    all.reserve(length);
    for (int i = 0; i < length; ++i)
        all.push_back(step(first, direction, i));
    return all;
}

std::string columnName(int column) {
    std::string name;
    for (int rest = column + 1; rest > 0; rest = (rest - 1) / alphabet)
        name.push_back(static_cast<char>('a' + (rest - 1) % alphabet));
    std::ranges::reverse(name);
    return name;
}

std::string cellName(Cell cell) {
    return (cell.column < 0 ? "?" : columnName(cell.column)) + std::to_string(cell.row + 1);
}

std::optional<int> parseColumn(std::string_view text) {
    if (text.empty() || text.size() > longestColumnName)
        return std::nullopt;
    int number = 0;
    for (const char letter : text) {
        const int value = letter >= 'a' ? letter - 'a' : letter - 'A';
        if (value < 0 || value >= alphabet)
            return std::nullopt;
        number = number * alphabet + value + 1;
    }
    return number - 1;
}

std::optional<Cell> parseCell(std::string_view text) {
    const std::size_t firstDigit = text.find_first_of("0123456789");
    if (firstDigit == std::string_view::npos || text.size() - firstDigit > longestRowNumber)
        return std::nullopt;
    const std::optional<int> column = parseColumn(text.substr(0, firstDigit));
    const char* const end = text.data() + text.size();
    int row = 0;
    if (!column || std::from_chars(text.data() + firstDigit, end, row).ptr != end)
        return std::nullopt;
    return Cell{*column, row - 1};
}

} // namespace inarow
