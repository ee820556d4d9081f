#pragma once

#include <inarow/game_spec.hpp>

#include <array>

namespace inarow::test {

struct OpeningGame {
    const char* name;
    Opening opening;
    /// Up to move 6.
    const char* moves;
    /// Who makes each of them.
    const char* seats;
};

/// Each way through Renju's tournament openings.
inline constexpr auto openingGames = std::to_array<OpeningGame>({
    {"RIF", Opening::Rif, "h8 h9 h7 swap h6 offer:g9 offer:g8 g8 j10", "111212211"},
    {"Yamaguchi", Opening::Yamaguchi,
     "h8 i9 j10 declare:3 keep a1 offer:g9 offer:g8 offer:o1 o1 g9", "11112211122"},
    {"Soosyrv", Opening::Soosyrv8, "h8 h9 h7 keep h6 declare:2 keep offer:g9 offer:g8 g8 j10",
     "11122211122"},
    {"Soosyrv, one move", Opening::Soosyrv8, "h8 h9 h7 swap h6 declare:1 swap g8 j10", "111211212"},
    {"Soosyrv, one offer", Opening::Soosyrv8, "h8 h9 h7 keep h6 declare:1 swap offer:g8 g8 j10",
     "1112221211"},
    {"Taraguchi, one move", Opening::Taraguchi10, "h8 keep h9 keep h6 keep k11 keep l4 swap a1",
     "12211221121"},
    {"Taraguchi, swaps", Opening::Taraguchi10, "h8 swap h9 swap h6 swap k11 swap l4 keep a1",
     "12121212122"},
    {"Taraguchi, ten offers", Opening::Taraguchi10,
     "h8 keep h9 keep h6 swap k11 keep offer:a1 offer:a2 offer:a3 offer:a4 offer:a5 offer:a6 "
     "offer:a7 offer:a8 offer:a9 offer:a10 a4 a1",
     "12211212222222222211"},
});

} // namespace inarow::test
