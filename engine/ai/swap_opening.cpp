#include "engine/ai/swap_opening.hpp"

#include "engine/ai/opening_judge.hpp"
#include "engine/rules/fifth_moves.hpp"
#include "engine/rules/opening.hpp"
#include "engine/variants/survey.hpp"

namespace inarow::ai {
namespace {

Move stoneNear(const Position& position, Cell cell, int radius, search::Random& random) {
    const Area area = Area{cell, cell}.grown(radius, position.board());
    const int column = area.low.column + random.below(area.width());
    if (position.spec().restriction == Restriction::Gravity) {
        if (const std::optional<Cell> lowest = position.board().lowestEmpty(column))
            return Move::stone(*lowest);
    }
    return nearestMove(position, {column, area.low.row + random.below(area.height())});
}

/// One decision in a swap opening. Whoever lets the opponent pick a colour gets the worse one, so
/// such a move scores by how near to even it leaves the position.
class OpeningSearch {
public:
    OpeningSearch(const Position& position, const SearchRequest& request, Searcher& searcher)
        : position_(position), step_(position.openingStep()), request_(request),
          level_(searcher.level), random_(searcher.random), judge_(searcher) {}

    Ranking best(search::Budget& budget) {
        switch (step_.kind) {
        case Kind::Choose:
            return rankingOf(colours(budget));
        case Kind::Declare:
            return rankingOf(declarations(budget));
        case Kind::Offer:
            return rankingOf(step_.mayPlay ? offersOrStones(budget) : offers(budget));
        case Kind::Select:
            return rankingOf(selections(budget));
        default:
            return rankingOf(step_.coloursSettled ? fourthMoves(budget)
                                                  : evenPlacings(position_, budget));
        }
    }

    Ranking mostEven(search::Budget& budget) { return rankingOf(evenPlacings(position_, budget)); }

private:
    using Budget = search::Budget;
    using Kind = OpeningStep::Kind;
    using Lines = std::vector<PrincipalVariation>;
    using Score = search::Score;

    static void sortByScore(Lines& lines) {
        std::ranges::stable_sort(lines, std::greater(), &PrincipalVariation::score);
    }

    static void scoreByEvenness(PrincipalVariation& line, Score forBlack) {
        line.forBlack = forBlack;
        line.score = -std::abs(forBlack);
    }

    void dropUnwanted(Lines& lines) const {
        std::erase_if(lines, [this](const auto& line) { return !request_.allows(line.move()); });
    }

    Ranking rankingOf(Lines lines) const {
        dropUnwanted(lines);
        sortByScore(lines);
        lines.resize(std::min<std::size_t>(lines.size(), request_.multiPv));
        return judge_.ranking(std::move(lines));
    }

    /// As the level sees it. Even the top level's opinion strays, so that its openings vary.
    Score blurred(Score score) {
        constexpr int leastNoise = 10;
        if (level_.analyses || search::isDecisive(score))
            return score;
        return score + random_.within(std::max(level_.noise / 2, leastNoise));
    }

    Score standingAfter(Position position, const PrincipalVariation& line, Budget& budget) {
        for (const Move move : line.moves)
            std::ignore = position.play(move);
        return blurred(judge_.standing(position, budget));
    }

    /// Successive halving: each round gives the better third of the lines three times the search.
    template <typename Rate>
    Lines sift(Lines lines, Budget& budget, Rate rate) {
        constexpr int surelyRated = 2;
        if (lines.size() == 1 && !level_.analyses && !request_.scoresForcedMove)
            return lines;
        const std::size_t finalists = request_.multiPv + 1;
        int rounds = 1;
        for (std::size_t count = lines.size(); count > finalists; count = (count + 2) / 3)
            ++rounds;
        do {
            Budget round = budget.share(1, rounds);
            auto line = lines.begin();
            for (; line != lines.end() && (line - lines.begin() < surelyRated || round.check());
                 ++line) {
                Budget share = round.share(1, lines.end() - line);
                rate(*line, share);
            }
            lines.erase(line, lines.end());
            sortByScore(lines);
            // Of placings that begin alike, the best stands for all.
            for (line = lines.begin(); line != lines.end(); ++line) {
                const auto alike = [&](const auto& other) { return other.move() == line->move(); };
                lines.erase(std::remove_if(line + 1, lines.end(), alike), lines.end());
            }
            lines.resize(std::min(lines.size(), std::max(finalists, (lines.size() + 2) / 3)));
        } while (--rounds > 0 && budget.check());
        return lines;
    }

    Lines colours(Budget& budget) {
        const bool mayAdd = position_.check(Move::addTwo()) == Refusal::None;
        Budget judging = budget.share(mayAdd && !level_.analyses ? 60 : 100);
        const Score black = blurred(judge_.standing(position_, judging));
        if (position_.check(Move::keep()) == Refusal::None) {
            const Score own = position_.toMove() == Colour::Black ? black : -black;
            return {{{Move::keep()}, own}, {{Move::swap()}, -own}};
        }
        Lines lines{{{Move::takeWhite()}, -black}, {{Move::takeBlack()}, black}};
        if (mayAdd)
            lines.push_back(addingTwo(std::abs(black), budget));
        return lines;
    }

    /// A lead within the search's error is a guess, against an opponent who chose the stones. Two
    /// more that are as even pass the guess back. An analysis takes it on trust that there are
    /// some.
    PrincipalVariation addingTwo(Score lead, Budget& budget) {
        PrincipalVariation line{{Move::addTwo()}};
        const Score error = judge_.scale() / 8;
        if (level_.analyses || lead >= error)
            return line;
        Position adding = position_;
        std::ignore = adding.play(Move::addTwo());
        if (const Lines pairs = evenPlacings(adding, budget); !pairs.empty()) {
            line.moves.insert(line.moves.end(), pairs[0].moves.begin(), pairs[0].moves.end());
            line.score = error + pairs[0].score;
        }
        return line;
    }

    Lines declarations(Budget& budget) {
        const std::vector<Move> choices = position_.choices();
        const std::vector<Score> scores =
            judge_.byOffers(position_, static_cast<int>(choices.size()), budget);
        Lines lines;
        for (const Move choice : choices) {
            lines.push_back({{choice}});
            scoreByEvenness(lines.back(), blurred(scores.at(choice.count() - 1)));
        }
        return lines;
    }

    /// The strongest that are left. Each is worth what the weakest of the whole set will be.
    Lines offers(Budget& budget) {
        const bool scored = level_.analyses || step_.mayPlay;
        const std::vector<Cell> made = position_.offers();
        Score weakest = search::winScore;
        for (std::size_t index = 0; scored && index < made.size(); ++index) {
            Budget share = budget.share(1, step_.offers + 1);
            weakest =
                std::min(weakest, judge_.inFreePlay(position_, {Move::stone(made[index])}, share));
        }
        const int due = scored ? step_.stonesLeft : 1;
        const int wanted = request_.multiPv + static_cast<int>(request_.excluded.size());
        Lines lines;
        for (const PrincipalVariation& stone :
             judge_.bestStones(position_, std::max(due, wanted), budget)) {
            const Move offer = Move::offer(stone.move().cell());
            if (position_.check(offer) == Refusal::None)
                lines.push_back({{offer}, stone.score, stone.score});
        }
        if (lines.empty())
            return {{{anyOffer()}, -search::maxEstimate}};
        weakest = std::min(weakest, lines[std::min<std::size_t>(due, lines.size()) - 1].score);
        for (PrincipalVariation& line : lines)
            line.score = std::min(line.score, weakest);
        return lines;
    }

    Move anyOffer() const {
        for (int reach = 1;; ++reach) {
            for (const Cell cell : cellsNearPlay(position_, reach)) {
                if (position_.check(Move::offer(cell)) == Refusal::None)
                    return Move::offer(cell);
            }
        }
    }

    Lines offersOrStones(Budget& budget) {
        if (step_.coloursSettled) // The one fifth move is simply played.
            return strongestStones(request_.multiPv, budget);
        Budget offering = budget.share(40);
        Lines lines = offers(offering);
        if (lines.front().score <= 0 || level_.analyses)
            std::ranges::move(evenPlacings(position_, budget), std::back_inserter(lines));
        return lines;
    }

    Lines selections(Budget& budget) {
        Lines lines;
        for (const Cell cell : position_.offers())
            lines.push_back({{Move::stone(cell)}});
        dropUnwanted(lines);
        return sift(std::move(lines), budget, [this](PrincipalVariation& line, Budget& share) {
            line.score = -blurred(judge_.inFreePlay(position_, line.moves, share));
        });
    }

    Lines strongestStones(int count, Budget& budget) {
        Lines lines = judge_.bestStones(position_,
                                        count + static_cast<int>(request_.excluded.size()), budget);
        for (PrincipalVariation& line : lines)
            line.moves.resize(1);
        if (lines.empty())
            lines.push_back({{nearestMove(position_, lastStone(position_))}});
        dropUnwanted(lines);
        return lines;
    }

    /// With no swap to come, White's best is what leaves Black too few good moves to offer.
    Lines fourthMoves(Budget& budget) {
        constexpr int fewest = 6;
        Budget listing = budget.share(20);
        return sift(strongestStones(std::max(request_.multiPv, fewest), listing), budget,
                    [this](PrincipalVariation& line, Budget& share) {
                        line.score = -standingAfter(position_, line, share);
                    });
    }

    Lines evenPlacings(const Position& position, Budget& budget) {
        const bool several =
            position.openingStep().kind == Kind::Place && position.openingStep().stonesLeft > 1;
        // The last stone can set the balance, so in play the first two are there for variety.
        if (several && !level_.analyses && position.board().stones() < 2)
            return {{{stoneNear(position, lastStone(position), 2, random_)}}};
        const bool zoned = position.openingStep().zone.kind != Zone::Kind::Anywhere;
        Lines lines;
        if (several && !zoned)
            lines = randomPlacings(position);
        else
            lines = several ? everyPlacing(position) : likelyStones(position, budget);
        dropUnwanted(lines);
        return sift(std::move(lines), budget, [&](PrincipalVariation& line, Budget& share) {
            scoreByEvenness(line, standingAfter(position, line, share));
        });
    }

    std::size_t samples() const { return level_.analyses ? 120 : 48; }

    Lines randomPlacings(Position position) {
        Lines lines;
        for (std::size_t sample = 0; sample < samples(); ++sample) {
            std::vector<Move> moves;
            while (position.openingStep().kind == Kind::Place && !position.outcome().over()) {
                moves.push_back(
                    stoneNear(position, lastStone(position), 2 + random_.below(5), random_));
                std::ignore = position.play(moves.back());
            }
            for (std::size_t count = moves.size(); count > 0; --count)
                position.undo();
            if (std::ranges::count(lines, moves, &PrincipalVariation::moves) == 0)
                lines.push_back({moves});
        }
        return lines;
    }

    Lines everyPlacing(Position position) {
        if (position.openingStep().kind != Kind::Place)
            return Lines(1);
        Lines lines;
        for (const PrincipalVariation& first : stonesNearPlay(position, {})) {
            std::ignore = position.play(first.move());
            for (PrincipalVariation& rest : everyPlacing(position)) {
                rest.moves.insert(rest.moves.begin(), first.move());
                lines.push_back(std::move(rest));
            }
            position.undo();
        }
        return lines;
    }

    /// Where the colour on move is behind, only its strongest stones can draw level.
    Lines likelyStones(const Position& position, Budget& budget) {
        constexpr int strongest = 6;
        std::vector<Cell> first;
        if (Budget listing = budget.share(10); position.board().stones() > 2) {
            for (const PrincipalVariation& line : judge_.bestStones(position, strongest, listing))
                first.push_back(line.move().cell());
        }
        return stonesNearPlay(position, std::move(first));
    }

    /// The given cells and then others at random, if they are legal and no twins of each other.
    Lines stonesNearPlay(const Position& position, std::vector<Cell> cells) {
        const bool zoned = position.openingStep().zone.kind != Zone::Kind::Anywhere;
        std::vector<Cell> near = cellsNearPlay(position, zoned || position.plies() > 2 ? 4 : 6);
        for (int count = static_cast<int>(near.size()); count > 1; --count)
            std::swap(near[count - 1], near[random_.below(count)]);
        cells.insert(cells.end(), near.begin(), near.end());
        Lines lines;
        std::vector<Cell> covered;
        for (const Cell cell : cells) {
            if (lines.size() == samples() || std::ranges::count(covered, cell) > 0 ||
                position.check(Move::stone(cell)) != Refusal::None)
                continue;
            lines.push_back({{Move::stone(cell)}});
            covered.push_back(cell);
            if (position.inOpening())
                std::ranges::copy(twinsOf(position, cell), std::back_inserter(covered));
        }
        if (lines.empty())
            lines.push_back({{nearestMove(position, lastStone(position))}});
        return lines;
    }

    const Position& position_;
    OpeningStep step_;
    const SearchRequest& request_;
    const Level& level_;
    search::Random& random_;
    OpeningJudge judge_;
};

} // namespace

bool inSwapOpening(const Position& position) {
    return position.inOpening() && openingRule(position.spec().opening).swapsColours();
}

Ranking rankOpeningMoves(const Position& position, const SearchRequest& request, Searcher& searcher,
                         search::Budget& budget) {
    return OpeningSearch(position, request, searcher).best(budget);
}

bool hasEvenMoves(const Position& position) {
    const GameSpec& spec = position.spec();
    return spec.players == 2 && spec.stonesPerTurn == 1 && !position.outcome().over() &&
           position.choices().empty() && position.offers().empty() &&
           moveOn(position, {}).isStone();
}

Ranking rankEvenMoves(const Position& position, const SearchRequest& request, Searcher& searcher,
                      search::Budget& budget) {
    return OpeningSearch(position, request, searcher).mostEven(budget);
}

} // namespace inarow::ai
