#include "engine/review/analysis.hpp"

#include "engine/gravity/solver.hpp"
#include "engine/rules/threats.hpp"

namespace inarow::review {
namespace {

using namespace std::chrono_literals;
using search::Budget;

/// With no more empty cells than this, solving every move is worth a try.
constexpr int solvableCells = 42;

bool isBetter(const AnalysisLine& one, const AnalysisLine& other) {
    const auto merit = [](const AnalysisLine& choice) {
        // A result whose length is not known is likely to be far off.
        const int turns = choice.turns > 0 ? choice.turns : maxSide;
        return std::pair(choice.chance, choice.chance == 1 ? -turns : turns);
    };
    return merit(one) > merit(other);
}

/// Searches and proves by turns. A move that is proved leaves the search to the others.
class Analyser {
public:
    Analyser(Position& position, ai::Solver& solver, const AnalysisOptions& options)
        : position_(position), solver_(solver), options_(options), start_(options.clock()),
          depth_(options.known.depth) {
        if (position.board().emptyCells() <= solvableCells && playersLeft(position) == 2)
            everyMove_ = legalMoves(position);
        for (const AnalysisLine& choice : options.known.choices)
            (choice.proved ? solved_ : estimates_).push_back(choice);
        if (std::ssize(options.known.choices) < options.lines && position.choices().empty())
            depth_ = 0;
    }

    void search(Budget& budget, const std::function<void()>& onNews) {
        ai::SearchRequest request{.multiPv = std::max(options_.lines - winsSolved(), 1)};
        std::ranges::transform(solved_, std::back_inserter(request.excluded), &AnalysisLine::move);
        request.onIteration = [&](const ai::Ranking& ranking) {
            if (take(ranking))
                onNews();
        };
        ai::Searcher searcher{.table = solver_.searchTable(), .threads = options_.threads};
        take(searcher.search(position_, request, budget));
        helperNodes_ += searcher.helperNodes;
    }

    /// In Swap2, the search takes it on trust that two more stones can make the position even.
    void placeTwo(Budget& budget) {
        if (std::ranges::count(estimates_, Move::addTwo(), &AnalysisLine::move) == 0)
            return;
        const Trial trial(position_, {Move::addTwo()});
        ai::Searcher searcher{.table = solver_.searchTable(), .threads = options_.threads};
        const ai::Ranking ranking = searcher.search(position_, {}, budget);
        helperNodes_ += searcher.helperNodes;
        addingTwo_ = estimateOf(ranking.lines.front(), ranking.scale);
        addingTwo_->line.insert(addingTwo_->line.begin(), Move::addTwo());
    }

    void prove(Budget& budget) {
        // The prover may find a win among the moves that the search thinks little of.
        if (!value_.proved() && everyMove_.empty()) {
            Budget share = budget.share(40);
            value_ = solver_.assess(position_, {}, share).solution;
            if (value_.value == ai::Value::Win && !isSolved(value_.line.front()))
                solved_.push_back(solvedLine(evaluationOf(position_, value_)));
        }
        const Line moves = unsolved();
        for (auto move = moves.begin(); move != moves.end() && budget.check(); ++move) {
            Budget share = budget.share(1, std::min<std::int64_t>(moves.end() - move, 8));
            prove(*move, share);
        }
    }

    /// Returns whether there was any win or loss to shorten.
    bool shorten(Budget& budget) {
        for (AnalysisLine& choice : solved_) {
            if (Budget share = budget.share(50); lacksLength(choice))
                shorten(choice, share);
        }
        if (!ai::isProvedByThreats(position_))
            return false;
        std::ranges::stable_sort(solved_, isBetter);
        const int count = std::min(static_cast<int>(solved_.size()), options_.lines);
        bool any = false;
        for (int index = 0; index < count; ++index) {
            AnalysisLine& choice = solved_[index];
            if (choice.turns <= 2)
                continue;
            any = true;
            Budget share = budget.share(1, count - index);
            shorten(choice, share);
        }
        return any;
    }

    Analysis analysis(std::int64_t nodes) const {
        nodes += helperNodes_;
        const std::int64_t elapsed = std::max(options_.clock() - start_, 1us).count();
        Analysis analysis{solved_, depth_, options_.known.nodes + nodes,
                          nodes * 1'000'000 / elapsed};
        for (const AnalysisLine& guess : estimates_) {
            if (!isSolved(guess.move()))
                analysis.choices.push_back(
                    guess.move() == Move::addTwo() ? addingTwo_.value_or(guess) : guess);
        }
        std::ranges::stable_sort(analysis.choices, isBetter);
        if (everyMove_.empty() && std::ssize(analysis.choices) > options_.lines)
            analysis.choices.resize(options_.lines);
        return analysis;
    }

    bool isSettled() const {
        if (std::ranges::any_of(solved_, [&](const auto& choice) { return lacksLength(choice); }))
            return false;
        if (!everyMove_.empty())
            return unsolved().empty();
        const bool allLose =
            value_.value == ai::Value::Loss && std::ssize(solved_) >= options_.lines;
        const bool enoughDraws =
            value_.value == ai::Value::Draw &&
            std::ranges::count(solved_, 0.5, &AnalysisLine::chance) >= options_.lines;
        return estimates_.empty() || allLose || enoughDraws || winsSolved() >= options_.lines;
    }

private:
    AnalysisLine estimateOf(const ai::PrincipalVariation& variation, int scale) const {
        AnalysisLine line{Trial(position_, variation.moves).line(),
                          expectedScore(variation.score, scale, playersLeft(position_))};
        // In a lost game, no move that is not yet proved can be any better.
        if (value_.value == ai::Value::Loss)
            line.chance = 0;
        if (variation.forBlack)
            line.forBlack = expectedScore(*variation.forBlack, scale);
        return line;
    }

    /// The bitboard solver has a result well before it has its length.
    bool lacksLength(const AnalysisLine& choice) const {
        return choice.turns == 0 && choice.chance != 0.5 && gravity::suits(position_);
    }

    void shorten(AnalysisLine& choice, Budget& budget) {
        Line rest(choice.line.begin() + 1, choice.line.end());
        {
            const Seat seat = position_.seatToMove();
            const Trial trial(position_, {choice.move()});
            const bool moverWins = (choice.chance == 1) == (position_.seatToMove() == seat);
            const auto value = moverWins ? ai::Value::Win : ai::Value::Loss;
            rest = solver_.shorten(position_, {value, rest}, budget).line;
        }
        choice.line.resize(1);
        choice.line.insert(choice.line.end(), rest.begin(), rest.end());
        choice.turns = ai::turnsIn(position_, choice.line, position_.seatToMove());
    }

    bool take(const ai::Ranking& ranking) {
        const bool stale = std::ranges::any_of(
            estimates_, [&](const AnalysisLine& guess) { return isSolved(guess.move()); });
        const bool decisive = !ranking.lines.empty() && search::isDecisive(ranking.lines[0].score);
        if (ranking.depth < depth_ && !stale && !decisive)
            return false;
        depth_ = ranking.depth;
        estimates_.clear();
        for (const ai::PrincipalVariation& each : ranking.lines)
            estimates_.push_back(estimateOf(each, ranking.scale));
        return true;
    }

    int winsSolved() const {
        return static_cast<int>(std::ranges::count(solved_, 1.0, &AnalysisLine::chance));
    }

    bool isSolved(Move move) const {
        return std::ranges::count(solved_, move, &AnalysisLine::move) > 0;
    }

    /// Of a large board, only the moves whose estimates leave a forced result likely.
    Line unsolved() const {
        Line moves = everyMove_;
        for (const AnalysisLine& guess : estimates_) {
            const bool even = guess.chance > 0.4 && guess.chance < 0.6;
            if (everyMove_.empty() && !(even && ai::hasThreatProver(position_.spec())))
                moves.push_back(guess.move());
        }
        std::erase_if(moves, [&](Move move) { return isSolved(move); });
        return moves;
    }

    void prove(Move move, Budget& budget) {
        Evaluation after;
        {
            const Trial trial(position_, {move});
            after = evaluationOf(position_, solver_.assess(position_, {}, budget));
        }
        if (after.proved)
            solved_.push_back(solvedLine(after.reachedBy(move)));
    }

    AnalysisLine solvedLine(const Evaluation& proof) const {
        const Seat seat = position_.seatToMove();
        return {proof.line, proof.of(seat), true, ai::turnsIn(position_, proof.line, seat)};
    }

    Position& position_;
    ai::Solver& solver_;
    const AnalysisOptions& options_;
    search::Duration start_;
    Line everyMove_;
    ai::Solution value_;
    std::vector<AnalysisLine> estimates_;
    std::vector<AnalysisLine> solved_;
    std::optional<AnalysisLine> addingTwo_;
    int depth_;
    std::int64_t helperNodes_ = 0;
};

} // namespace

void analyse(Position position, ai::Solver& solver, const AnalysisOptions& options,
             const std::function<void(const Analysis&)>& report, const std::stop_token& stop) {
    constexpr search::Duration longestRound = 16s;
    constexpr search::Duration shortensFor = 1s;
    Analyser analyser(position, solver, options);
    Budget whole(options.time, search::anyNodes, options.clock, stop);
    const search::Duration deadline = options.clock() + options.time;
    for (search::Duration time = 60ms;; time = std::min(2 * time, longestRound)) {
        const search::Duration left = std::max(deadline - options.clock(), 1us);
        Budget round = whole.within(left < 3 * time ? left : time);
        Budget searching = round.share(gravity::isSolved(position) ? 10 : 60);
        analyser.search(searching, [&] {
            if (time > 1s && !stop.stop_requested())
                report(analyser.analysis(whole.nodes()));
        });
        Budget placing = round.share(75);
        analyser.placeTwo(placing);
        Budget proving = round.share(75);
        analyser.prove(proving);
        const bool mayShorten = analyser.shorten(round) && time < shortensFor;
        if (stop.stop_requested())
            return;
        Analysis analysis = analyser.analysis(whole.nodes());
        // Among three players or with a long row, the search ends of itself.
        const bool exhausted = time == longestRound && !searching.spent();
        analysis.finished = (analyser.isSettled() && !mayShorten) || exhausted || left < 3 * time;
        report(analysis);
        if (analysis.finished)
            return;
    }
}

} // namespace inarow::review
