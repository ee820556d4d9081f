#include "engine/review/evaluation.hpp"

#include "engine/ai/solver.hpp"

namespace inarow::review {
namespace {

bool stillPlays(const Position& position, int seat) {
    return seat < position.spec().players && position.isPlaying(position.colourOf(seatAt(seat)));
}

Evaluation resultOf(const Position& position) {
    Evaluation result{.proved = true};
    if (const Outcome& outcome = position.outcome(); outcome.won()) {
        result.chances.at(indexOf(position.seatOf(outcome.winner))) = 1;
        return result;
    }
    for (int seat = 0; seat < maxPlayers; ++seat)
        result.chances.at(seat) = stillPlays(position, seat) ? 1.0 / playersLeft(position) : 0;
    return result;
}

} // namespace

Evaluation Evaluation::reachedBy(Move move) const {
    Evaluation earlier = *this;
    earlier.line.insert(earlier.line.begin(), move);
    return earlier;
}

Evaluation estimate(const Position& position, ExpectedScore chance, const Evaluation& model) {
    const int mover = indexOf(position.seatToMove());
    Evaluation evaluation;
    ExpectedScore others = 0;
    for (int seat = 0; seat < maxPlayers; ++seat) {
        if (seat != mover && stillPlays(position, seat))
            others += evaluation.chances.at(seat) = std::max(model.chances.at(seat), doubt);
    }
    for (ExpectedScore& each : evaluation.chances)
        each = each / others * (1 - chance);
    evaluation.chances.at(mover) = chance;
    return evaluation;
}

std::optional<Evaluation> prove(Position& position, search::Budget& budget) {
    if (position.outcome().over())
        return resultOf(position);
    const ai::Solution solution = ai::solve(position, budget);
    if (solution.value == ai::Value::Unknown)
        return std::nullopt;
    const bool drawn = solution.value == ai::Value::Draw;
    Evaluation evaluation =
        estimate(position, drawn ? 0.5 : ExpectedScore(solution.value == ai::Value::Win));
    evaluation.proved = true;

    // The solver's line may stop where the rest is plain, as at a block that would be a foul.
    Trial trial(position, solution.line);
    while (!drawn && !position.outcome().over() && budget.check()) {
        const Line rest = ai::solve(position, budget).line;
        if (rest.empty() || !trial.extend(rest))
            break;
    }
    evaluation.line = trial.line();
    return evaluation;
}

Trial::Trial(Position& position, const Line& line, Judging judging) : position_(position) {
    extend(line, judging);
}

Trial::~Trial() {
    for (; !line_.empty(); line_.pop_back())
        position_.undo();
}

bool Trial::extend(const Line& line, Judging judging) {
    return std::ranges::all_of(line, [&](Move move) {
        const bool legal = position_.play(move, judging) == Refusal::None;
        if (legal)
            line_.push_back(move);
        return legal;
    });
}

} // namespace inarow::review
