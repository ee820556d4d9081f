#include "engine/ai/computer.hpp"

#include "engine/ai/searcher.hpp"
#include "engine/ai/swap_opening.hpp"
#include "engine/ai/variant.hpp"

#include <inarow/row_prospects.hpp>

#include <thread>

namespace inarow::ai {
namespace {

constexpr std::size_t tableBytes = 16 << 20;
// For the answer to reach the clock.
constexpr Time latency{30};

} // namespace

int cores() {
    static const int count = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
    return count;
}

int spareThreads() {
    return std::max(cores() - 1, 1);
}

void prepareFor(const GameSpec& spec) {
    const Position position(spec);
    withState(CroppedPosition(position, Area::of(position.board())), level(maxLevel),
              [](auto& /*state*/) {});
}

SearchResult chooseMove(const Position& position, const SearchOptions& options,
                        std::stop_token stop) {
    Level skill = level(options.level);
    // A step of a swap opening weighs many positions.
    if (constexpr int positions = 8; skill.nodes != search::anyNodes && inSwapOpening(position))
        skill.nodes *= positions;
    search::Budget budget(options.time, skill.nodes, options.clock, std::move(stop));
    // A level's own table depends on its nodes alone, or the machine's speed would show in its
    // play.
    const std::int64_t nodes = skill.nodes == search::anyNodes ? budget.nodesToCome() : skill.nodes;
    search::SearchTable table(options.table != nullptr ? 0 : nodes / 4, tableBytes);
    Searcher searcher{.table = options.table != nullptr ? *options.table : table,
                      .level = skill,
                      // More threads than cores would keep the one that watches the clock waiting.
                      .threads = std::min(options.threads, cores()),
                      .random =
                          search::Random(search::splitMix64(options.seed) + position.plies())};
    const Ranking ranking =
        searcher.search(position, {.scoresForcedMove = options.scoresForcedMove}, budget);
    const PrincipalVariation& best = ranking.lines.front();
    return {best.move(), best.score, ranking.depth, budget.nodes() + searcher.helperNodes,
            best.moves};
}

bool acceptsDraw(const Position& position, Seat seat, const SearchOptions& options,
                 std::stop_token stop) {
    constexpr search::Score clearly = 150;
    if (!RowProspects().anyoneCanMakeARow(position))
        return true;
    SearchOptions sober = options;
    sober.level = std::max(options.level, maxLevel / 2);
    sober.scoresForcedMove = true;
    const SearchResult decision = chooseMove(position, sober, std::move(stop));
    const bool onMove = position.seatToMove() == seat;
    // With more players, another's good score is bad news, but their bad score is no news.
    const search::Score score = onMove ? decision.score : -decision.score;
    const Board& board = position.board();
    const bool late = board.stones() >= std::min(board.emptyCells(), 60);
    return score < -clearly || (late && score < clearly);
}

Time timeForMove(const Position& position, Time remaining, Time increment) {
    // Most games are decided within this many more stones of one's own.
    constexpr int horizon = 18;
    const GameSpec& spec = position.spec();
    const int stones = std::min(position.board().emptyCells() / spec.players + 2, horizon);
    Time fair = remaining / stones + increment * 3 / (4 * spec.stonesPerTurn);
    // All the offers together get the time of about two moves.
    if (const OpeningStep step = position.openingStep(); step.kind == OpeningStep::Kind::Offer)
        fair /= (step.offers + 1) / 2;
    return std::clamp(fair, Time{}, timeWithinTurn(position, remaining) / 2);
}

Time shareOfTurn(const Position& position, Time time) {
    const OpeningStep step = position.openingStep();
    if (step.kind == OpeningStep::Kind::Place)
        return time / 3;
    if (step.kind == OpeningStep::Kind::Offer)
        return time / step.stonesLeft;
    if (inSwapOpening(position))
        return time / 2;
    // The search for a first stone is for the pair, and the second needs only to be found again.
    return position.stonesLeft() == 2 ? time * 2 / 3 : time;
}

Time timeWithinTurn(const Position& position, Time remaining) {
    return shareOfTurn(position, std::max(remaining * 9 / 10 - latency, Time{}));
}

} // namespace inarow::ai
