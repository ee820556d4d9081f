#include "engine/puzzles/lessons.hpp"

#include "engine/ai/solution.hpp"

#include <inarow/rule_sets.hpp>

namespace inarow::puzzles {
namespace {

struct Diagram {
    std::string_view black;
    std::string_view white;
};

/// A named game, on a smaller board where that leaves less to look at.
GameSpec game(std::string_view rules, std::optional<int> side = {}) {
    GameSpec spec = ruleSetNamed(rules).value();
    spec.width = side.value_or(spec.width);
    spec.height = side.value_or(spec.height);
    return spec;
}

/// White sets the fouls, and Black does all else.
Puzzle task(Kind kind, const GameSpec& spec, Diagram stones, std::string_view line) {
    Puzzle puzzle{.spec = spec,
                  .setup = {.toMove = kind == Kind::Foul ? Colour::White : Colour::Black},
                  .kind = kind,
                  .line = parseLine(line)};
    for (const Move move : parseLine(stones.black))
        puzzle.setup.stones.push_back({move.cell(), Colour::Black});
    for (const Move move : parseLine(stones.white))
        puzzle.setup.stones.push_back({move.cell(), Colour::White});
    const Position position = puzzle.position();
    puzzle.turns = ai::turnsIn(position, puzzle.line, position.seatToMove());
    return puzzle;
}

// clang-format off
std::vector<Lesson> ticTacToeLessons() {
    const Message chapter{"Three in a row"};
    const GameSpec three = game("tictactoe");
    return {
        {"three-in-a-row", chapter, Message{"Make a row"}, {
            {Message{"Three of your marks in a straight line win the game. You have two already. "
                     "Where does the third go?"},
             task(Kind::Win, three, {"a2 b2", "a1 b3"}, "c2")},
            {Message{"A row can go across, up and down, or from corner to corner. Find this one!"},
             task(Kind::Win, three, {"a1 b2", "a2 c1"}, "c3")}}},
        {"block-a-row", chapter, Message{"Block a row"}, {
            {Message{"Watch out: your opponent needs just one more. Get in the way!"},
             task(Kind::Defend, three, {"a1 b2", "c1 c3"}, "c2")},
            {Message{"Before you block, look at your own marks. If you can win right now, there is "
                     "no need to block."},
             task(Kind::Win, three, {"a1 b1", "a3 b3"}, "c1")}}},
        {"fork", chapter, Message{"The fork"}, {
            {Message{"A fork is a move that gives you two ways to win, and your opponent can block "
                     "only one. Make a fork, then finish your row."},
             task(Kind::Win, three, {"a1 b2", "b1 c3"}, "a3 a2 c1")},
            {Message{"Sometimes a block makes a fork too. Can you do both at once?"},
             task(Kind::Win, three, {"a1 c3", "a3 b2"}, "c1 b1 c2")}}},
        {"stop-a-fork", chapter, Message{"Stop a fork"}, {
            {Message{"Your opponent wants an empty corner, to make a fork. Make two in a row that "
                     "they must block somewhere else."},
             task(Kind::Defend, three, {"b2", "a1 c3"}, "b1")}}},
    };
}

std::vector<Lesson> fiveLessons() {
    const Message chapter{"Five in a row"};
    const GameSpec five = game("freestyle", 11);
    return {
        {"five-in-a-row", chapter, Message{"Make five"}, {
            {Message{"On a big board you need five in a row. Finish yours!"},
             task(Kind::Win, five, {"d6 e6 f6 g6", "c6 e7 f5 g7"}, "h6")},
            {Message{"The last stone can go in the middle of a row, too. Look along the slants."},
             task(Kind::Win, five, {"d4 e5 g7 h8", "d5 e6 f5 h6"}, "f6")}}},
        {"block-a-four", chapter, Message{"Block a four"}, {
            {Message{"A line that needs just one more stone is called a four. Your opponent has "
                     "one, so block it now."},
             task(Kind::Defend, five, {"c5 e6 f7 g7", "d5 e5 f5 g5"}, "h5")},
            {Message{"A four with a gap in it is easy to miss. Can you spot this one?"},
             task(Kind::Defend, five, {"e5 f7 g7 h6", "d8 e7 g5 h4"}, "f6")}}},
        {"open-four", chapter, Message{"The open four"}, {
            {Message{"Four in a row with room at both ends is an open four, and nobody can stop "
                     "it. Make one, and win."},
             task(Kind::Win, five, {"e6 f6 g6", "e7 f4 g8"}, "h6 d6 i6")},
            {Message{"Filling a gap can make an open four as well."},
             task(Kind::Win, five, {"d4 e5 g7", "e6 f4 h6"}, "f6 c3 h8")}}},
        {"open-three", chapter, Message{"The open three"}, {
            {Message{"Three stones that can become an open four are an open three. Block this one "
                     "while there is still time."},
             task(Kind::Defend, five, {"e5 f7 g7", "e6 f6 g6"}, "h6")},
            {Message{"An open three can have a gap in it. Block this one too."},
             task(Kind::Defend, five, {"e5 f8 g7", "e7 f6 h4"}, "g5")},
            {Message{"You both have an open three, but it is your turn. Who gets there first?"},
             task(Kind::Win, five, {"e5 f5 g5", "e8 f8 g8"}, "h5 d5 i5")}}},
        {"double-four", chapter, Message{"The double four"}, {
            {Message{"Each of your lines is blocked at one end. Play where they cross, and you "
                     "will have two fours at once."},
             task(Kind::Win, five, {"c6 d6 e6 f7 f8 f9", "b6 f10 d8 g8 e7 d5"}, "f6 g6 f5")}}},
        {"double-three", chapter, Message{"The double three"}, {
            {Message{"Make two open threes with one stone. Your opponent blocks one, and the other "
                     "becomes an open four."},
             task(Kind::Win, five, {"d6 e6 f7 f8", "d5 e7 g8 h4"}, "f6 g6 f9 f10 f5")}}},
        {"four-three", chapter, Message{"The four-three"}, {
            {Message{"Make a four and an open three with one stone. Your opponent must block the "
                     "four, and has no time for the three."},
             task(Kind::Win, five, {"c6 d6 e6 f7 f8", "b6 d5 e7 g8 h4"}, "f6 g6 f9 f10 f5")},
            {Message{"Your opponent has an open three, but a four must be answered first. Find "
                     "your four-three!"},
             task(Kind::Win, five, {"d4 e5 g7 g5 h4", "c3 c9 d9 e9 h6"}, "f6 h8 e7 d8 i3")}}},
        {"see-it-coming", chapter, Message{"See it coming"}, {
            {Message{"Now your opponent is one move from a four-three. Find where their lines "
                     "cross, and get there first."},
             task(Kind::Defend, five, {"b6 d5 e7 g8 h7", "c6 d6 e6 f7 f8"}, "f6")}}},
        {"the-right-end", chapter, Message{"Block the right end"}, {
            {Message{"An open three has two ends, and one is often more dangerous. Block the end "
                     "that meets another line."},
             task(Kind::Defend, five, {"h10 f7 g7 i8 f4 e5", "e6 f6 g6 h7 h8 h9"}, "h6")}}},
    };
}

std::vector<Lesson> attackLessons() {
    const Message chapter{"Keep attacking"};
    const GameSpec five = game("freestyle", 11);
    return {
        {"run-of-fours", chapter, Message{"A run of fours"}, {
            {Message{"While you make fours, your opponent can only block. Make one four, then use "
                     "that new stone for a four-three."},
             task(Kind::Win, five, {"c3 d3 e3 g4 h5 h7 g8", "b3 e2 b8 c8 d8 g6 f5"},
                  "f3 g3 i6 j7 f9 e10 j5")},
            {Message{"This run is one four longer. Picture each stone and its block before you "
                     "begin."},
             task(Kind::Win, five, {"c4 c5 c6 d3 e3 g4 h5 h7 g8", "c7 b3 e2 g10 h10 i10 d4 g6 e7"},
                  "c3 c2 f3 g3 i6 j7 j5 f9 k4")}}},
        {"threes-force-too", chapter, Message{"Threes force too"}, {
            {Message{"An open three must be answered as well. Start with one, and follow it with a "
                     "double three."},
             task(Kind::Win, five, {"f7 e6 d7 f5 f6", "h7 i7 h8 g4 f8"}, "d6 c6 d5 d4 g8 h9 c4")}}},
        {"quiet-move", chapter, Message{"The quiet move"}, {
            {Message{"A quiet move makes no three and no four, but gets more attacks ready than "
                     "anyone could stop. This one is hard, so take a hint if you like."},
             task(Kind::Win, five, {"g4 e8 e6 g6 f7", "d7 c4 e7 g7 d9"}, "f4 i4 f6 d6 f5 f3 f8")}}},
    };
}

std::vector<Lesson> renjuLessons() {
    const Message chapter{"Exact five and Renju"};
    const GameSpec renju = game("renju");
    return {
        {"exactly-five", chapter, Message{"Six is too many"}, {
            {Message{"In this game only exactly five in a row wins, and six does not count. Pick "
                     "the right line."},
             task(Kind::Win, game("standard", 11),
                  {"c4 d4 e4 g4 h4 e7 f7 g7 h7", "d7 d5 f5 f6 g8 e9 h5 b4 i4"}, "i7")}}},
        {"renju-fouls", chapter, Message{"Black's fouls"}, {
            {Message{"In Renju, Black may not make a double three, a double four or six in a row: "
                     "those are fouls. A four-three is allowed, so win with that."},
             task(Kind::Win, renju, {"d10 e10 f11 f12 h5 i5 j5 k6 k7", "g5 j6 l7 i4 e11 g12 d9 h8 m4"},
                  "k5 l5 k8 k9 k4")}}},
        {"force-a-foul", chapter, Message{"Force a foul"}, {
            {Message{"Now you are White, who has no fouls. Make a four that Black could block only "
                     "with a double three."},
             task(Kind::Foul, renju, {"f8 g8 h6 h7 c13", "d12 e11 f10 j9"}, "g9 i7 h8")}}},
        {"more-fouls", chapter, Message{"Two more traps"}, {
            {Message{"Black may not play where two fours would meet. Aim your four at that point."},
             task(Kind::Foul, renju, {"e8 f8 g8 h5 h6 h7 m13", "d8 h4 j10 k11 l12 f6"}, "i9 g7 h8")},
            {Message{"Black may not make six in a row, even to block. Spring the trap!"},
             task(Kind::Foul, renju, {"e8 f8 g8 i8 j8 h13", "d8 h10 h11 h12 f6"}, "h9 h7 h8")}}},
    };
}

std::vector<Lesson> gravityLessons() {
    const Message chapter{"Four in a row, with gravity"};
    const GameSpec gravity = game("gravity");
    return {
        {"falling-discs", chapter, Message{"Falling discs"}, {
            {Message{"Here your disc falls to the bottom of its column, and four in a row wins. "
                     "Finish your tower!"},
             task(Kind::Win, gravity, {"d1 d2 d3", "c1 c2 e1"}, "d4")},
            {Message{"A slanting row needs other discs to stand on. Where is yours ready?"},
             task(Kind::Win, gravity, {"b1 c2 d3 e1 e2", "c1 d1 d2 e3 g1"}, "e4")}}},
        {"both-ends", chapter, Message{"Room at both ends"}, {
            {Message{"Make three along the bottom, with room at both ends. Your opponent can block "
                     "only one of them."},
             task(Kind::Win, gravity, {"c1 d1", "c2 d2"}, "e1 b1 f1")},
            {Message{"Now your opponent is trying the same trick. Stop it before it starts."},
             task(Kind::Defend, gravity, {"d2", "c1 d1"}, "e1")}}},
        {"stacked-threats", chapter, Message{"One above the other"}, {
            {Message{"Every disc is a step for the next one. Make your opponent block right under "
                     "the place where you would win."},
             task(Kind::Win, gravity, {"b1 d1 d3 e4", "e1 e2 e3 d2 b2"}, "a1 c1 c2")},
            {Message{"Two of your winning places lie one above the other. Build up to them!"},
             task(Kind::Win, gravity, {"g1 d1 c2 c3 d3 e3 d4", "e1 c1 d2 c4 e2 e4 d5"}, "f1 f2 f3")}}},
    };
}

std::vector<Lesson> connect6Lessons() {
    const Message chapter{"Connect6"};
    const GameSpec six = game("connect6", 13);
    return {
        {"two-stones", chapter, Message{"Two stones a turn"}, {
            {Message{"In Connect6 you place two stones each turn, and six in a row wins. So four "
                     "in a row is nearly there!"},
             task(Kind::Win, six, {"e7 f7 g7 h7", "d7 f8 g5 h9"}, "i7 j7")},
            {Message{"Your opponent has four in a row, open at both ends. You will need both your "
                     "stones to stop it."},
             task(Kind::Defend, six, {"f8 g8 g6", "e7 f7 g7 h7"}, "d7 i7")}}},
        {"three-threats", chapter, Message{"Three threats"}, {
            {Message{"Two stones can block only two threats, so make three. An open four counts as "
                     "two, and a four that is blocked at one end as one."},
             task(Kind::Win, six, {"e5 f5 g5 e9 f9 g9", "d9 e7 f6 g8 h11 j7"},
                  "h5 h9 d5 i5 i9 j9")}}},
    };
}
// clang-format on

} // namespace

std::span<const Lesson> lessons() {
    static const std::vector<Lesson> course = [] {
        std::vector<Lesson> all;
        for (const auto chapter : {ticTacToeLessons, fiveLessons, attackLessons, renjuLessons,
                                   gravityLessons, connect6Lessons})
            std::ranges::move(chapter(), std::back_inserter(all));
        return all;
    }();
    return course;
}

const Lesson* lessonWithId(std::string_view id) {
    const std::span<const Lesson> all = lessons();
    const auto found = std::ranges::find(all, id, &Lesson::id);
    return found == all.end() ? nullptr : &*found;
}

} // namespace inarow::puzzles
