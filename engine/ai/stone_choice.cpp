#include "engine/ai/stone_choice.hpp"

#include "engine/ai/game_of.hpp"
#include "engine/ai/helper_threads.hpp"
#include "engine/ai/mcts.hpp"
#include "engine/ai/threat_check.hpp"
#include "engine/search/alpha_beta.hpp"

namespace inarow::ai {
namespace {

using search::Action;
using search::Budget;

/// With so few cells left, every move is searched to the end of the game.
constexpr int fewPlies = 12;

SearchResult plainly(Move move, search::Score score = 0) {
    return {move, score, 0, 0, {move}};
}

bool losesAtOnce(const Position& position, Move move) {
    return position.spec().win == WinCondition::Misere && move.isStone() &&
           rowCompletedAt(position.spec(), position.board(), move.cell(), position.toMove());
}

/// A move that no search chose is still scored as lost if the next player can answer with a row.
SearchResult unsearched(Position position, Move move, Budget& budget) {
    if (losesAtOnce(position, move))
        return plainly(move, search::lossIn(1));
    const Colour mover = position.toMove();
    if (position.spec().win == WinCondition::Misere || position.play(move) != Refusal::None ||
        position.outcome().over() || position.toMove() == mover)
        return plainly(move);
    const auto reply = soonestProspect(position, occupiedArea(position.board()), budget);
    const bool lost =
        reply && reply->colour == position.toMove() && reply->missing <= position.stonesLeft();
    return plainly(move, lost ? search::lossIn(1 + reply->missing) : 0);
}

/// Chooses among the moves of one crop.
template <typename State>
class Deliberation {
public:
    Deliberation(const Position& position, const CroppedPosition& crop, State& state,
                 SearchContext& context)
        : position_(position), crop_(crop), state_(state), context_(context) {}

    /// Nothing, if the game offers no legal move.
    std::optional<SearchResult> decide(Budget& budget) {
        if (context_.random.percent(context_.level.lapsePercent)) {
            if (const std::optional<Move> move = ownPlan())
                return unsearched(position_, *move, budget);
        }
        const std::vector<search::RootMove> moves = rootMoves();
        if (moves.empty())
            return std::nullopt;
        const bool hurried = moves.size() == 1 && !context_.scoresForcedMove;
        const int depth = std::min(hurried ? 4 : search::maxDepth, plannedDepth());
        if constexpr (std::is_same_v<State, NnueState>)
            return decisionFrom(searchWithHelpers(moves, budget, depth));
        else
            return decisionFrom(searchPlainly(moves, budget, depth));
    }

private:
    static constexpr bool ofFive = !std::is_same_v<State, GeneralState>;

    search::Result searchWithHelpers(const std::vector<search::RootMove>& moves, Budget& budget,
                                     int depth) {
        HelperThreads helpers(moves.size() > 1 ? context_.threads - 1 : 0, state_, context_.table,
                              moves);
        search::PolicySearch search(state_, context_.table, moves, search::playParams,
                                    helpers.claims());
        // The network is taught no position with a plain win in it, so its first choice may miss
        // one. Even with no time, each move gets a look.
        if (search.deepen(budget, depth).depth == 0) {
            Budget glance(std::chrono::hours(1), 2000);
            search.searchTo(1, glance);
        }
        const auto [nodes, deepest] = helpers.dismiss();
        context_.helpersNodes += nodes;
        const search::Result& own = search.result();
        return deepest.depth > own.depth && !search::isDecisive(own.score) ? deepest : own;
    }

    search::Result searchPlainly(const std::vector<search::RootMove>& moves, Budget& budget,
                                 int depth) {
        const bool small = state_.pliesLeft() <= fewPlies && context_.level.useVct;
        search::AlphaBeta<State> search(state_, context_.table,
                                        small ? search::Breadth::Full : search::Breadth::Selective,
                                        moves);
        if constexpr (ofFive) {
            if (context_.level.useVct && depth > 4 && position_.phase() == Phase::Play)
                return searchWithThreats(state_, search, budget);
        }
        if (!small && depth > 4 && isCrowded())
            return searchByMcts(search, budget);
        search::Result result = crop_.spec.players > 2 ? searchHopefully(search, budget, depth)
                                                       : search.deepen(budget, depth);
        if constexpr (!ofFive)
            finishTurn(result.pv);
        return result;
    }

    /// A level's depth is for two players. With more, it sees as many rounds ahead.
    int plannedDepth() const { return context_.level.depth * crop_.spec.players / 2; }

    /// A loss to all the others acting as one is not likely to happen, so it is no reason to give
    /// up the move that looked best before it was seen.
    search::Result searchHopefully(search::IterativeDeepening& search, Budget& budget, int depth) {
        search::Result result = search.deepen(budget, std::min(depth, crop_.spec.players));
        for (int next = result.depth + 1; next <= depth && !search::isDecisive(result.score);
             ++next) {
            if (budget.spent() || search::isLoss(search.deepen(budget, next).score))
                break;
            result = search.result();
        }
        return result;
    }

    Move onBoard(Action action) const { return crop_.onBoard(state_.moveOf(action)); }

    /// A weak player's mistakes stay near the stones, where they still look like an attempt.
    bool comesToMind(Move move) const {
        const Board& board = position_.board();
        if (position_.check(move) != Refusal::None)
            return false;
        if (context_.level.lapsePercent == 0 || !move.isStone() || board.stones() == 0)
            return true;
        bool close = false;
        Area{move.cell(), move.cell()}.grown(2, board).forEachCell(
            [&](Cell cell) { close = close || board.at(cell) != Colour::None; });
        return close;
    }

    std::vector<search::RootMove> rootMoves() {
        search::ScoredMoves options;
        state_.generateMoves(options);
        // Shuffled first, so that equal moves get an equal chance.
        for (int count = static_cast<int>(options.size()); count > 1; --count)
            std::swap(options[count - 1], options[context_.random.below(count)]);
        std::ranges::stable_sort(options, std::greater(), &search::ScoredMove::score);
        // The first stones have many good places, and a memorised line must not always work.
        const bool early = ofFive && position_.board().stones() <= 2;
        const int noise = std::max(context_.level.noise, early ? 50 : 0);
        std::vector<search::RootMove> moves;
        for (const search::ScoredMove& option : options) {
            if (comesToMind(onBoard(option.action)))
                moves.push_back({option.action, context_.random.within(noise)});
        }
        return moves;
    }

    /// The search does not play out a win that it can see, so a turn may lack its second stone.
    void finishTurn(std::vector<Action>& line) {
        if (line.size() > 1 || crop_.stonesLeft == 1)
            return;
        search::ScoredMoves options;
        state_.play(line.front());
        if (!state_.isOver() && state_.side() == 0)
            state_.generateMoves(options);
        state_.undo();
        if (!options.empty())
            line.push_back(std::ranges::max(options, {}, &search::ScoredMove::score).action);
    }

    /// The move of someone too taken up with their own row to notice anyone else's.
    std::optional<Move> ownPlan() {
        std::optional<Move> plan;
        int most = 0;
        Area::of(crop_.board).forEachCell([&](Cell cell) {
            const Move move = Move::stone(crop_.onBoard(cell));
            if (!comesToMind(move))
                return;
            const int ambition = state_.ambition(state_.actionOf(cell));
            // A misère player's plan is to stay out of trouble, so there the lapse is any move.
            const int keenness = (std::max(ambition, 0) + 1) * (100 + context_.random.below(50));
            if (keenness > most) {
                most = keenness;
                plan = move;
            }
        });
        return plan;
    }

    bool isCrowded() const {
        return context_.level.useVct && std::popcount(crop_.playing) > 2 &&
               crop_.spec.win != WinCondition::Misere && position_.phase() == Phase::Play;
    }

    /// A win against everyone together is a win. Short of that, it counts on them being rivals.
    search::Result searchByMcts(search::IterativeDeepening& search, Budget& budget) {
        Budget glance = budget.share(15);
        search::Result result = searchHopefully(search, glance, search::maxDepth);
        if (search::isWin(result.score) || !budget.check())
            return result;
        GeneralState crowd(crop_, GeneralState::Mode::Mcts);
        std::vector<Action> line = mcts(crowd, context_.random, budget);
        if (!line.empty() && comesToMind(onBoard(line.front())))
            result.pv = std::move(line);
        return result;
    }

    SearchResult decisionFrom(const search::Result& result) const {
        SearchResult decision{onBoard(result.pv.front()), result.score, result.depth};
        for (const Action action : result.pv)
            decision.line.push_back(onBoard(action));
        return decision;
    }

    const Position& position_;
    const CroppedPosition& crop_;
    State& state_;
    SearchContext& context_;
};

std::optional<SearchResult> searchCrop(const Position& position, const CroppedPosition& crop,
                                       SearchContext& context, Budget& budget) {
    const Eye eye{context.level.useNnue && crop.board.emptyCells() > fewPlies, context.level.useVcf,
                  context.outlook};
    return withState(crop, eye, [&](auto& state) {
        return Deliberation(position, crop, state, context).decide(budget);
    });
}

} // namespace

Move nearestMove(const Position& position, Cell target) {
    const Board& board = position.board();
    std::optional<Move> losing;
    for (int radius = 0; radius < std::max(board.width(), board.height()); ++radius) {
        for (int rows = -radius; rows <= radius; ++rows) {
            const int gap = std::abs(rows) == radius ? 1 : 2 * radius;
            for (int columns = -radius; columns <= radius; columns += gap) {
                const Move move = Move::stone(step(target, {columns, rows}));
                if (position.check(move) != Refusal::None)
                    continue;
                if (!losesAtOnce(position, move))
                    return move;
                losing = move;
            }
        }
    }
    return losing.value_or(Move::pass());
}

SearchResult chooseStone(const Position& position, SearchContext& context, Budget& budget) {
    const GameSpec& spec = position.spec();
    const Board& board = position.board();
    const bool misere = spec.win == WinCondition::Misere;
    const bool roomy = std::min(spec.width, spec.height) > 2 * spec.k;
    if (board.stones() == 0 && roomy && !misere && spec.restriction != Restriction::Gravity)
        return plainly(Move::stone(board.centre()));

    const Area occupied = occupiedArea(board);
    const std::optional<Prospect> soonest =
        misere ? std::nullopt : soonestProspect(position, occupied, budget);
    const Cell focus = soonest ? gapIn(*soonest, board) : lastStone(position);
    if (soonest && soonest->colour == position.toMove() && soonest->missing == 1 &&
        position.check(Move::stone(focus)) == Refusal::None)
        return plainly(Move::stone(focus), search::winIn(1));

    if (spec.k <= longestSearchedRow) {
        const CroppedPosition crop(position, areaOfPlay(position, occupied, soonest));
        const std::optional<SearchResult> decision = searchCrop(position, crop, context, budget);
        // A careful player does not lose a misère game while a safe cell lies outside the crop.
        if (decision && (context.level.lapsePercent > 0 || !losesAtOnce(position, decision->move)))
            return *decision;
    }
    return unsearched(position, nearestMove(position, focus), budget);
}

} // namespace inarow::ai
