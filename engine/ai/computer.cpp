#include "engine/ai/computer.hpp"

#include "engine/ai/game_of.hpp"
#include "engine/ai/swap_opening.hpp"

#include <inarow/row_prospects.hpp>

#include <thread>

namespace inarow::ai {
namespace {

constexpr std::size_t tableBytes = 16 << 20;
// For the answer to reach the clock.
constexpr Time latency{30};

int cores() {
    static const int count = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
    return count;
}

SearchResult decide(const Position& position, SearchContext& context, search::Budget& budget) {
    switch (position.phase()) {
    case Phase::Centre: {
        const Move centre = Move::stone(position.board().centre());
        return {centre, 0, 0, 0, {centre}};
    }
    case Phase::Choose:
    case Phase::ChooseAgain:
        return chooseColour(position, context, budget);
    case Phase::PlaceThree:
    case Phase::PlaceTwo:
        return placeEvenly(position, context, budget);
    default:
        return chooseStone(position, context, budget);
    }
}

} // namespace

HashTable::HashTable(std::size_t bytes)
    : table_(std::make_unique<search::SearchTable>(static_cast<std::int64_t>(bytes), bytes)) {}

HashTable::~HashTable() = default;

int spareThreads() {
    constexpr int mostThreads = 8;
    return std::clamp(cores() - 1, 1, mostThreads);
}

void prepareFor(const GameSpec& spec) {
    const Position position(spec);
    withState(CroppedPosition(position, Area::of(position.board())), {}, [](auto& /*state*/) {});
}

SearchResult chooseMove(const Position& position, const SearchOptions& options,
                        std::stop_token stop) {
    const Level skill = level(options.level);
    search::Budget budget(options.time, skill.nodes, options.clock, std::move(stop));
    // A level's own table depends on its nodes alone, or the machine's speed would show in its
    // play.
    search::SearchTable table(
        options.hash != nullptr
            ? 0
            : (skill.nodes == search::anyNodes ? budget.nodesToCome() : skill.nodes) / 4,
        tableBytes);
    SearchContext context{skill,
                          search::Random(search::splitMix64(options.seed) + position.plies()),
                          options.hash != nullptr ? options.hash->table() : table};
    // More threads than cores would keep the one that watches the clock waiting.
    context.threads = std::min(options.threads, cores());
    context.scoresForcedMove = options.scoresForcedMove;
    SearchResult decision = decide(position, context, budget);
    decision.nodes = budget.nodes() + context.helpersNodes;
    // The search knows nothing of an opening's limits on later moves.
    if (position.phase() == Phase::Centre || position.phase() == Phase::Replies)
        decision.line.resize(1);
    return decision;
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
    const Time fair = remaining / stones + increment * 3 / (4 * spec.stonesPerTurn);
    return std::clamp(fair, Time{}, timeWithinTurn(position, remaining) / 2);
}

Time timeWithinTurn(const Position& position, Time remaining) {
    int moves = position.stonesLeft();
    if (position.phase() == Phase::PlaceThree || position.phase() == Phase::PlaceTwo)
        moves = 3;
    else if (!position.choices().empty())
        moves = 2;
    return std::max(remaining * 9 / 10 - latency, Time{}) / moves;
}

} // namespace inarow::ai
