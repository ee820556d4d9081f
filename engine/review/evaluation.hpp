#pragma once

#include "engine/ai/solver.hpp"
#include "engine/review/expected_score.hpp"
#include "engine/rules/legal_moves.hpp"

#include <inarow/position.hpp>

namespace inarow::review {

using Line = std::vector<Move>;

/// That an added engine was asked about a position. Nothing that it says counts as a proof.
struct Claim {
    std::string engine;
    /// If not, it gave only a move, and the chances are the computer's.
    bool rated = true;
    /// Where it sees a forced result, the winner's turns; or 0 if it gave none.
    int turns = 0;

    friend bool operator==(const Claim&, const Claim&) = default;
};

/// How a position stands.
struct Evaluation {
    /// By seat. They add up to 1.
    std::array<ExpectedScore, maxPlayers> chances{};
    /// The chances are the result of best play, and no estimate.
    bool proved = false;
    /// Best play from here, as far as it is known.
    Line line{};
    std::optional<Claim> claim{};

    ExpectedScore of(Seat seat) const { return chances.at(indexOf(seat)); }
    bool wonBy(Seat seat) const { return proved && of(seat) == 1; }
    bool lostBy(Seat seat) const { return proved && of(seat) == 0; }
    /// Whether the chances are an added engine's word.
    bool isClaimed() const { return !proved && claim && claim->rated; }
    bool claimsWin(Seat seat) const { return isClaimed() && of(seat) == 1; }
    bool claimsLoss(Seat seat) const { return isClaimed() && of(seat) == 0; }
    /// The same result, one move earlier.
    Evaluation reachedBy(Move move) const;

    friend bool operator==(const Evaluation&, const Evaluation&) = default;
};

/// Gives the seat on move this chance. The others share the rest as they do in the model, or
/// equally if they have nothing there.
Evaluation estimate(const Position& position, ExpectedScore chance, const Evaluation& model = {});

/// Of a proof, of a ranking's best line, or of whichever an assessment has. The position is left as
/// it was.
Evaluation evaluationOf(const Position& position, const ai::Solution& solution);
Evaluation evaluationOf(Position& position, const ai::Ranking& ranking);
Evaluation evaluationOf(Position& position, const ai::Assessment& assessment);

/// Whether a line ends the game. A proof's may stop short. The position is left as it was.
bool runsToTheEnd(Position& position, const Line& line);

/// Plays moves for as long as they are legal, and takes them back when it goes out of scope.
class Trial {
public:
    Trial(Position& position, const Line& line, Judging judging = Judging::Play);
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;
    ~Trial();

    /// Plays on. Returns false at a move that is not legal.
    bool extend(const Line& line, Judging judging = Judging::Play);
    /// The moves that were played.
    const Line& line() const { return line_; }

private:
    Position& position_;
    Line line_;
};

} // namespace inarow::review
