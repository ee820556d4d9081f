#include "engine/ai/stone_choice.hpp"

#include "engine/ai/crowd_search.hpp"
#include "engine/ai/game_of.hpp"
#include "engine/ai/search_helpers.hpp"
#include "engine/ai/threat_check.hpp"
#include "engine/search/alpha_beta.hpp"

namespace inarow::ai {
namespace {

using search::Action;
using search::Budget;

/// With so few cells left, every move is searched to the end of the game.
constexpr int fewPlies = 12;

Decision plainly(Move move, search::Score score = 0) {
    return {move, score, 0, 0, {move}};
}

bool losesAtOnce(const Position& position, Move move) {
    return position.spec().win == WinCondition::Misere && move.isStone() &&
           rowCompletedAt(position.spec(), position.board(), move.cell(), position.toMove());
}

/// A move that no search chose is still scored as lost if the next player can answer with a row.
Decision unsearched(Position position, Move move, Budget& budget) {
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

/// Chooses among the moves of one scene.
template <typename Game>
class Deliberation {
public:
    Deliberation(const Position& position, const Scene& scene, Game& game, Mind& mind)
        : position_(position), scene_(scene), game_(game), mind_(mind) {}

    /// Nothing, if the game offers no legal move.
    std::optional<Decision> decide(Budget& budget) {
        if (mind_.random.percent(mind_.level.oversights)) {
            if (const std::optional<Move> move = ownPlan())
                return unsearched(position_, *move, budget);
        }
        const std::vector<search::RootMove> moves = rootMoves();
        if (moves.empty())
            return std::nullopt;
        const bool hurried = moves.size() == 1 && !mind_.scoresForcedMove;
        const int depth = std::min(hurried ? 4 : search::maxDepth, plannedDepth());
        if constexpr (std::is_same_v<Game, LearnedGame>)
            return decisionFrom(searchWithHelpers(moves, budget, depth));
        else
            return decisionFrom(searchPlainly(moves, budget, depth));
    }

private:
    static constexpr bool ofFive = !std::is_same_v<Game, GeneralGame>;

    search::Result searchWithHelpers(const std::vector<search::RootMove>& moves, Budget& budget,
                                     int depth) {
        SearchHelpers helpers(moves.size() > 1 ? mind_.threads - 1 : 0, game_, mind_.findings,
                              moves);
        search::GuidedSearch search(game_, mind_.findings, moves, search::guided::ample,
                                    helpers.claims());
        // The network is taught no position with a plain win in it, so its first choice may miss
        // one. Even with no time, each move gets a look.
        if (search.deepen(budget, depth).depth == 0) {
            Budget glance(std::chrono::hours(1), 2000);
            search.searchTo(1, glance);
        }
        const auto [nodes, deepest] = helpers.dismiss();
        mind_.helpersNodes += nodes;
        const search::Result& own = search.result();
        return deepest.depth > own.depth && !search::isDecisive(own.score) ? deepest : own;
    }

    search::Result searchPlainly(const std::vector<search::RootMove>& moves, Budget& budget,
                                 int depth) {
        const bool small = game_.pliesLeft() <= fewPlies && mind_.level.provesThreats;
        search::AlphaBeta<Game> search(game_, mind_.findings,
                                       small ? search::Breadth::Full : search::Breadth::Selective,
                                       moves);
        if constexpr (ofFive) {
            if (mind_.level.provesThreats && depth > 4 && position_.phase() == Phase::Play)
                return searchWithThreats(game_, search, budget);
        }
        if (!small && depth > 4 && isCrowded())
            return searchInCrowd(search, budget);
        search::Result result = scene_.spec.players > 2 ? searchHopefully(search, budget, depth)
                                                        : search.deepen(budget, depth);
        if constexpr (!ofFive)
            finishTurn(result.line);
        return result;
    }

    /// A level's depth is for two players. With more, it sees as many rounds ahead.
    int plannedDepth() const { return mind_.level.depth * scene_.spec.players / 2; }

    /// A loss to all the others acting as one is not likely to happen, so it is no reason to give
    /// up the move that looked best before it was seen.
    search::Result searchHopefully(search::Deepening& search, Budget& budget, int depth) {
        search::Result result = search.deepen(budget, std::min(depth, scene_.spec.players));
        for (int next = result.depth + 1; next <= depth && !search::isDecisive(result.score);
             ++next) {
            if (budget.spent() || search::isLoss(search.deepen(budget, next).score))
                break;
            result = search.result();
        }
        return result;
    }

    Move onBoard(Action action) const { return scene_.onBoard(game_.moveOf(action)); }

    /// A weak player's mistakes stay near the stones, where they still look like an attempt.
    bool comesToMind(Move move) const {
        const Board& board = position_.board();
        if (position_.check(move) != Refusal::None)
            return false;
        if (mind_.level.oversights == 0 || !move.isStone() || board.stones() == 0)
            return true;
        bool close = false;
        Area{move.cell(), move.cell()}.grown(2, board).forEachCell(
            [&](Cell cell) { close = close || board.at(cell) != Colour::None; });
        return close;
    }

    std::vector<search::RootMove> rootMoves() {
        search::Options options;
        game_.addOptions(options);
        // Shuffled first, so that equal moves get an equal chance.
        for (int count = static_cast<int>(options.size()); count > 1; --count)
            std::swap(options[count - 1], options[mind_.random.below(count)]);
        std::ranges::stable_sort(options, std::greater(), &search::Option::rank);
        // The first stones have many good places, and a memorised line must not always work.
        const bool early = ofFive && position_.board().stones() <= 2;
        const int whim = std::max(mind_.level.whim, early ? 50 : 0);
        std::vector<search::RootMove> moves;
        for (const search::Option& option : options) {
            if (comesToMind(onBoard(option.action)))
                moves.push_back({option.action, mind_.random.within(whim)});
        }
        return moves;
    }

    /// The search does not play out a win that it can see, so a turn may lack its second stone.
    void finishTurn(std::vector<Action>& line) {
        if (line.size() > 1 || scene_.stonesLeft == 1)
            return;
        search::Options options;
        game_.play(line.front());
        if (!game_.isOver() && game_.side() == 0)
            game_.addOptions(options);
        game_.undo();
        if (!options.empty())
            line.push_back(std::ranges::max(options, {}, &search::Option::rank).action);
    }

    /// The move of someone too taken up with their own row to notice anyone else's.
    std::optional<Move> ownPlan() {
        std::optional<Move> plan;
        int most = 0;
        Area::of(scene_.board).forEachCell([&](Cell cell) {
            const Move move = Move::stone(scene_.onBoard(cell));
            if (!comesToMind(move))
                return;
            const int ambition = game_.ambition(game_.actionOf(cell));
            // A misère player's plan is to stay out of trouble, so there the lapse is any move.
            const int keenness = (std::max(ambition, 0) + 1) * (100 + mind_.random.below(50));
            if (keenness > most) {
                most = keenness;
                plan = move;
            }
        });
        return plan;
    }

    bool isCrowded() const {
        return mind_.level.provesThreats && std::popcount(scene_.playing) > 2 &&
               scene_.spec.win != WinCondition::Misere && position_.phase() == Phase::Play;
    }

    /// A win against everyone together is a win. Short of that, it counts on them being rivals.
    search::Result searchInCrowd(search::Deepening& search, Budget& budget) {
        Budget glance = budget.share(15);
        search::Result result = searchHopefully(search, glance, search::maxDepth);
        if (search::isWin(result.score) || !budget.check())
            return result;
        GeneralGame crowd(scene_, GeneralGame::Purpose::Crowd);
        std::vector<Action> line = searchCrowd(crowd, mind_.random, budget);
        if (!line.empty() && comesToMind(onBoard(line.front())))
            result.line = std::move(line);
        return result;
    }

    Decision decisionFrom(const search::Result& result) const {
        Decision decision{onBoard(result.line.front()), result.score, result.depth};
        for (const Action action : result.line)
            decision.line.push_back(onBoard(action));
        return decision;
    }

    const Position& position_;
    const Scene& scene_;
    Game& game_;
    Mind& mind_;
};

std::optional<Decision> searchScene(const Position& position, const Scene& scene, Mind& mind,
                                    Budget& budget) {
    const Eye eye{mind.level.learned && scene.board.emptyCells() > fewPlies, mind.level.foresight,
                  mind.outlook};
    return withGameOf(scene, eye, [&](auto& game) {
        return Deliberation(position, scene, game, mind).decide(budget);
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

Decision chooseStone(const Position& position, Mind& mind, Budget& budget) {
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
        const Scene scene(position, areaOfPlay(position, occupied, soonest));
        const std::optional<Decision> decision = searchScene(position, scene, mind, budget);
        // A careful player does not lose a misère game while a safe cell lies outside the scene.
        if (decision && (mind.level.oversights > 0 || !losesAtOnce(position, decision->move)))
            return *decision;
    }
    return unsearched(position, nearestMove(position, focus), budget);
}

} // namespace inarow::ai
