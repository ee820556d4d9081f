#include "app/model/presets.hpp"

#include "app/model/phrases.hpp"

#include <inarow/rule_sets.hpp>

namespace inarow {

Position Preset::picture() const {
    const auto side = static_cast<int>(sketch.find('/'));
    Setup setup;
    for (int i = 0; i < std::ssize(sketch); ++i) {
        if (sketch[i] >= '1')
            setup.stones.push_back(
                {{i % (side + 1), side - 1 - i / (side + 1)}, colourAt(sketch[i] - '1')});
    }
    return Position({.width = side, .height = side, .k = side, .players = maxPlayers}, setup);
}

QList<Preset> Preset::all() {
    const auto named = [](std::string_view name, Opening opening = Opening::Free) {
        GameSpec rules = ruleSetNamed(name).value();
        rules.opening = opening;
        return rules;
    };
    const auto classic = [&](std::string_view name, const QString& goal, std::string_view stones) {
        return Preset{Phrases::game(named(name)), goal, named(name), stones};
    };
    return {
        classic("tictactoe", tr("Get three in a row."), "1.2/.12/..1"),
        classic("freestyle", tr("Get five or more in a row."), "....1/.2.1./.212./.1.2./1...."),
        classic("gravity", tr("Pieces fall to the bottom. Get four in a row."),
                "...1/..12/.121/1222"),
        {tr("Three players"),
         tr("Three of you race to four in a row."),
         {.width = 7, .height = 7, .k = 4, .players = 3},
         "1.../.23./.31./2..."},
        {tr("Four players"),
         tr("Four of you race to four in a row."),
         {.width = 10, .height = 10, .k = 4, .players = 4},
         "..4./123./.412/.3.."},
        {tr("Huge board"),
         tr("Five in a row, with a million points to play on."),
         {.width = maxSide, .height = maxSide, .k = 5},
         "........../.1......../..21...2../..12..1.../.2...12.../....21..../...1.2..../..2....1../"
         "......21../.........."},
        {tr("Exactly five"), tr("Five in a row wins, and six does not."), named("standard"),
         "...../.22../11111/..22./....."},
        classic("renju", tr("Five in a row, with some moves barred to Black."),
                "..1../.21../11.../...2./.2..2"),
        classic("caro", tr("Five in a row wins, unless both ends are blocked."),
                "......./......./...2.../2111112/..22.../......./......."),
        classic("connect6", tr("Place two stones a turn. Get six in a row."),
                ".....1/.22.1./..21../..12../.1.22./1....."),
        classic("misere", tr("Whoever gets three in a row loses."), "12./211/.2."),
        {tr("Tournament Gomoku"), tr("Exactly five, after the fair Swap2 opening."),
         named("standard", Opening::Swap2), "...../.1.../..2../...1./....."},
        {tr("Tournament Renju"), tr("Renju, after the Taraguchi-10 opening."),
         named("renju", Opening::Taraguchi10), "....1/..2../..1../.2.../....."},
    };
}

} // namespace inarow
