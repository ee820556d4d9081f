#include "engine/rules/named_openings.hpp"

#include "engine/rules/symmetry.hpp"

namespace inarow {
namespace {

std::span<const NamedOpening> namedOpenings() {
    using enum NamedOpening::Theory;
    constexpr Cell direct{0, 1};
    constexpr Cell indirect{1, 1};
    static const auto all = std::to_array<NamedOpening>({
        {"D1", Message{"Kansei"}, direct, {0, 2}, BlackWins},
        {"D2", Message{"Keigetsu"}, direct, {1, 2}, BlackWins},
        {"D3", Message{"Sosei"}, direct, {2, 2}, Even},
        {"D4", Message{"Kagetsu"}, direct, {1, 1}, BlackWins},
        {"D5", Message{"Zangetsu"}, direct, {2, 1}, BlackLeads},
        {"D6", Message{"Ugetsu"}, direct, {1, 0}, BlackWins},
        {"D7", Message{"Kinsei"}, direct, {2, 0}, BlackWins},
        {"D8", Message{"Shogetsu"}, direct, {0, -1}, BlackLeads},
        {"D9", Message{"Kyugetsu"}, direct, {1, -1}, Even},
        {"D10", Message{"Shingetsu"}, direct, {2, -1}, BlackLeads},
        {"D11", Message{"Zuisei"}, direct, {0, -2}, Even},
        {"D12", Message{"Sangetsu"}, direct, {1, -2}, BlackLeads},
        {"D13", Message{"Yusei"}, direct, {2, -2}, WhiteWins},
        {"I1", Message{"Chosei"}, indirect, {2, 2}, Even},
        {"I2", Message{"Kyogetsu"}, indirect, {2, 1}, BlackWins},
        {"I3", Message{"Kosei"}, indirect, {2, 0}, BlackWins},
        {"I4", Message{"Suigetsu"}, indirect, {2, -1}, BlackWins},
        {"I5", Message{"Ryusei"}, indirect, {2, -2}, Even},
        {"I6", Message{"Ungetsu"}, indirect, {1, 0}, BlackWins},
        {"I7", Message{"Hogetsu"}, indirect, {1, -1}, BlackWins},
        {"I8", Message{"Rangetsu"}, indirect, {1, -2}, BlackWins},
        {"I9", Message{"Gingetsu"}, indirect, {0, -1}, BlackLeads},
        {"I10", Message{"Myojo"}, indirect, {0, -2}, BlackWins},
        {"I11", Message{"Shagetsu"}, indirect, {-1, -1}, Even},
        {"I12", Message{"Meigetsu"}, indirect, {-1, -2}, BlackLeads},
        {"I13", Message{"Suisei"}, indirect, {-2, -2}, WhiteWins},
    });
    return all;
}

} // namespace

const NamedOpening* namedOpeningOf(const Position& position, const Setup& setup) {
    if (position.spec().restriction != Restriction::Renju || !setup.empty())
        return nullptr;
    const Cell centre = position.board().centre();
    std::vector<Cell> stones;
    for (int ply = 0; ply < position.plies() && stones.size() < 3; ++ply) {
        const Move move = position.moveAt(ply);
        if (move.isStone())
            stones.push_back({move.cell().column - centre.column, move.cell().row - centre.row});
        else if (!move.isChoice())
            return nullptr;
    }
    if (stones.size() < 3 || stones[0] != Cell{})
        return nullptr;
    for (const NamedOpening& opening : namedOpenings()) {
        const auto fits = [&](Symmetry symmetry) {
            return imageOf(stones[1], symmetry, 1, 1) == opening.second &&
                   imageOf(stones[2], symmetry, 1, 1) == opening.third;
        };
        if (std::ranges::any_of(allSymmetries, fits))
            return &opening;
    }
    return nullptr;
}

} // namespace inarow
