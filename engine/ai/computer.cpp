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

Decision decide(const Position& position, Mind& mind, search::Budget& budget) {
    switch (position.phase()) {
    case Phase::Centre: {
        const Move centre = Move::stone(position.board().centre());
        return {centre, 0, 0, 0, {centre}};
    }
    case Phase::Choose:
    case Phase::ChooseAgain:
        return chooseColour(position, mind, budget);
    case Phase::PlaceThree:
    case Phase::PlaceTwo:
        return placeEvenly(position, mind, budget);
    default:
        return chooseStone(position, mind, budget);
    }
}

} // namespace

Memory::Memory(std::size_t bytes)
    : findings_(std::make_unique<search::Findings>(static_cast<std::int64_t>(bytes), bytes)) {}

Memory::~Memory() = default;

int spareThreads() {
    constexpr int mostThreads = 8;
    return std::clamp(cores() - 1, 1, mostThreads);
}

void prepareFor(const GameSpec& spec) {
    const Position position(spec);
    withGameOf(Scene(position, Area::of(position.board())), {}, [](auto& /*game*/) {});
}

Decision chooseMove(const Position& position, const Thinking& thinking, std::stop_token stop) {
    const Level skill = level(thinking.level);
    search::Budget budget(thinking.time, skill.nodes, thinking.clock, std::move(stop));
    // A level's own table depends on its nodes alone, or the machine's speed would show in its
    // play.
    search::Findings findings(
        thinking.memory != nullptr
            ? 0
            : (skill.nodes == search::anyNodes ? budget.nodesToCome() : skill.nodes) / 4,
        tableBytes);
    Mind mind{skill, search::Random(search::scatter(thinking.seed) + position.plies()),
              thinking.memory != nullptr ? thinking.memory->findings() : findings};
    // More threads than cores would keep the one that watches the clock waiting.
    mind.threads = std::min(thinking.threads, cores());
    mind.scoresForcedMove = thinking.scoresForcedMove;
    Decision decision = decide(position, mind, budget);
    decision.nodes = budget.nodes() + mind.helpersNodes;
    // The search knows nothing of an opening's limits on later moves.
    if (position.phase() == Phase::Centre || position.phase() == Phase::Replies)
        decision.line.resize(1);
    return decision;
}

bool acceptsDraw(const Position& position, Seat seat, const Thinking& thinking,
                 std::stop_token stop) {
    constexpr search::Score clearly = 150;
    if (!RowProspects().anyoneCanMakeARow(position))
        return true;
    Thinking sober = thinking;
    sober.level = std::max(thinking.level, maxLevel / 2);
    sober.scoresForcedMove = true;
    const Decision decision = chooseMove(position, sober, std::move(stop));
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
