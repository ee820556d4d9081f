#pragma once

#include "engine/ai/solver.hpp"
#include "engine/puzzles/puzzle.hpp"
#include "engine/review/reason.hpp"

namespace inarow::puzzles {

struct Judgement {
    enum class Verdict : std::uint8_t {
        Right,
        Wrong,
        /// An attack that looks strong, or a defence that looks hopeless, with no proof either
        /// way. Take the try back, and do not count it against the person.
        Unclear,
    };

    Verdict verdict = Verdict::Unclear;
    /// A right attack and a wrong defence always are. If not, a wrong attack is one after which no
    /// win was found, and a right defence one after which no loss was.
    bool proved = false;
    /// The try was right, and nothing is left to do.
    bool solved = false;
    /// The opponent's answer, up to the person's next move: the longest defence to a right attack,
    /// or the start of the refutation of a wrong try. Empty in the middle of a turn.
    Line reply{};
    /// The turns that a right attack still needs, or 0 if they are not known.
    int turnsLeft = 0;
    /// What is the matter with a wrong try, such as "left an open three unblocked". Its line is the
    /// refutation: it follows the try, and runs to the end of the game if the try loses.
    review::Reason reason{};
};

/// Judges the tries at one puzzle with the Solver, which it keeps from one try to the next. A call
/// may search for seconds, so make it on a worker thread, and one at a time. After a stop request,
/// what it returns means nothing.
///
/// Each position must be the puzzle's own or follow from it by right tries and their replies.
class Judge {
public:
    /// The nodes are those of a first look. A try that is still in doubt gets eight times as many.
    explicit Judge(Puzzle puzzle, std::int64_t nodes = 100'000);

    const Puzzle& puzzle() const { return puzzle_; }

    /// Judges one stone, of a turn of two as well. Any move that wins is right, however slowly. One
    /// that the rules refuse is wrong, and its reason says why.
    Judgement judge(Position position, Move move, const std::stop_token& stop = {});

    /// A win played out from here, or the turn that defends. Empty if none is found.
    Line solution(Position position, const std::stop_token& stop = {});

private:
    Judgement judgeAttack(Position& after, const std::stop_token& stop);
    Judgement judgeDefence(Position& after, const std::stop_token& stop);
    Judgement rightAttack(const Position& after, const Line& line) const;
    Judgement refutation(Position& after, const review::Evaluation& result) const;
    review::Evaluation evaluate(Position& position, const std::stop_token& stop);
    bool isInDoubt(const review::Evaluation& evaluation, review::ExpectedScore chances) const;

    Line playedTo(const Position& position) const;
    std::optional<Line> knownLineFrom(const Position& position) const;
    void remember(const Position& position, const Line& line);

    Puzzle puzzle_;
    Seat seat_;
    std::int64_t nodes_;
    ai::Solver solver_;
    /// Solutions, each from the puzzle's position.
    std::vector<Line> known_;
};

} // namespace inarow::puzzles
