#include "engine/review/analysis.hpp"

#include "engine/review/ranking.hpp"
#include "engine/variants/area.hpp"

namespace inarow::review {
namespace {

using namespace std::chrono_literals;

constexpr int bestFew = 4;
/// With no more empty cells than this, solving every move is worth a try.
constexpr int solvableCells = 42;

bool isBetter(const AnalysisLine& one, const AnalysisLine& other) {
    const auto entry = [](const AnalysisLine& choice) {
        return std::pair(choice.chance, choice.chance == 1 ? -choice.turns : choice.turns);
    };
    return entry(one) > entry(other);
}

/// Searches and solves by turns, for twice as long each round.
class Analyst {
public:
    Analyst(Position& position, const std::stop_token& stop, const search::Clock& clock)
        : position_(position), stop_(stop), clock_(clock) {
        if (position.board().emptyCells() > solvableCells || playersLeft(position) > 2)
            return;
        everyMove_ = legalMoves(position);
    }

    void search(search::Duration time) {
        const search::Duration start = clock_();
        search::Budget budget(time, search::anyNodes, clock_, stop_);
        const Ranking ranking = rank(position_, {.count = bestFew}, memory_, budget);
        if (ranking.depth < depth_)
            return;
        depth_ = ranking.depth;
        nodesPerSecond_ = budget.nodes() * 1'000'000 / std::max(clock_() - start, 1us).count();
        guesses_.clear();
        for (const Candidate& each : ranking.best)
            guesses_.push_back({each.line, expectedScore(each.score, scaleFor(position_.spec()),
                                                         playersLeft(position_))});
    }

    void solve(search::Duration time) {
        const Line moves = unsolved();
        for (const Move move : moves) {
            search::Budget budget(time / std::min(static_cast<int>(moves.size()), 2 * bestFew),
                                  search::anyNodes, clock_, stop_);
            if (budget.check())
                solve(move, budget);
        }
    }

    Analysis analysis() const {
        Analysis analysis{solved_, depth_, nodesPerSecond_, unsolved().empty()};
        std::ranges::copy_if(guesses_, std::back_inserter(analysis.choices),
                             [&](const AnalysisLine& guess) { return !isSolved(guess.move()); });
        std::ranges::stable_sort(analysis.choices, isBetter);
        if (everyMove_.empty() && analysis.choices.size() > bestFew)
            analysis.choices.resize(bestFew);
        return analysis;
    }

private:
    bool isSolved(Move move) const {
        return std::ranges::count(solved_, move, &AnalysisLine::move) > 0;
    }

    Line unsolved() const {
        Line moves = everyMove_;
        if (moves.empty())
            std::ranges::transform(guesses_, std::back_inserter(moves), &AnalysisLine::move);
        std::erase_if(moves, [&](Move move) { return isSolved(move); });
        return moves;
    }

    void solve(Move move, search::Budget& budget) {
        const Seat seat = position_.seatToMove();
        std::optional<Evaluation> proof;
        {
            const Trial trial(position_, {move});
            proof = prove(position_, budget);
        }
        if (!proof)
            return;
        AnalysisLine choice{proof->reachedBy(move).line, proof->of(seat), true};
        if (proof->wonBy(seat) || proof->lostBy(seat)) {
            choice.turns = turnsIn(choice.line);
            if (choice.turns == 0 && budget.spent()) // A longer round will finish the line.
                return;
        }
        solved_.push_back(std::move(choice));
    }

    int turnsIn(const Line& line) {
        const Seat seat = position_.seatToMove();
        Trial trial(position_, {});
        int turns = 0;
        bool midTurn = false;
        for (const Move move : line) {
            const bool own = position_.seatToMove() == seat;
            turns += int{own && !midTurn};
            midTurn = own;
            trial.extend({move});
        }
        return position_.outcome().over() ? turns : 0;
    }

    Position& position_;
    const std::stop_token& stop_;
    const search::Clock& clock_;
    search::SearchTable memory_{search::anyNodes, 32 << 20};
    Line everyMove_;
    std::vector<AnalysisLine> guesses_;
    std::vector<AnalysisLine> solved_;
    int depth_ = 0;
    std::int64_t nodesPerSecond_ = 0;
};

} // namespace

void analyse(Position position, const std::function<void(const Analysis&)>& report,
             const std::stop_token& stop, const search::Clock& clock) {
    constexpr search::Duration longestRound = 60s;
    Analyst analyst(position, stop, clock);
    for (search::Duration time = 30ms;; time *= 2) {
        analyst.search(time);
        analyst.solve(time / 2);
        if (stop.stop_requested())
            return;
        Analysis analysis = analyst.analysis();
        analysis.finished = analysis.finished || time > longestRound;
        report(analysis);
        if (analysis.finished)
            return;
    }
}

} // namespace inarow::review
