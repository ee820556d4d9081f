#include "engine/review/evaluation.hpp"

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

Evaluation evaluationOf(const Position& position, const ai::Solution& solution) {
    if (position.outcome().over())
        return resultOf(position);
    const ai::Value value = solution.value;
    Evaluation proof =
        estimate(position, value == ai::Value::Draw ? 0.5 : ExpectedScore(value == ai::Value::Win));
    proof.proved = true;
    proof.line = solution.line;
    return proof;
}

Evaluation evaluationOf(Position& position, const ai::Ranking& ranking) {
    const ai::PrincipalVariation& best = ranking.lines.at(0);
    Evaluation guess =
        estimate(position, expectedScore(best.score, ranking.scale, playersLeft(position)));
    guess.line = Trial(position, best.moves).line();
    return guess;
}

Evaluation evaluationOf(Position& position, const ai::Assessment& assessment) {
    return assessment.solution.proved() ? evaluationOf(position, assessment.solution)
                                        : evaluationOf(position, assessment.ranking);
}

bool runsToTheEnd(Position& position, const Line& line) {
    const Trial trial(position, line, Judging::Record);
    return position.outcome().over();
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
