#include "app/trainer/fitting.hpp"
#include "app/trainer/self_play.hpp"
#include "engine/variants/nnue_state.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <cmath>

using namespace inarow;
using namespace inarow::ai;
using namespace inarow::trainer;

namespace {

/// So many random stones, none of which ends the game.
Position scattered(const GameSpec& spec, int stones, search::Random& random) {
    Position position(spec);
    while (position.plies() < stones) {
        const Cell cell{random.below(spec.width), random.below(spec.height)};
        if (position.play(Move::stone(cell)) == Refusal::None && position.outcome().over())
            position.undo();
    }
    return position;
}

/// The value and its uncertainty, and then the policy of each empty cell.
std::vector<std::int32_t> opinionOf(NnueEvaluator& evaluator, const Board& board) {
    const Grid grid(board.width(), board.height());
    std::vector<int> points;
    grid.forEachCell([&](Cell cell) {
        if (board.at(cell) == Colour::None)
            points.push_back(grid.pointOf(cell));
    });
    std::vector<std::int32_t> opinion{evaluator.value().score, evaluator.value().uncertainty};
    opinion.resize(2 + points.size());
    evaluator.policy(points, std::span(opinion).subspan(2));
    return opinion;
}

int valueOf(const GameSpec& spec, const std::vector<Cell>& stones) {
    Board board(spec.width, spec.height);
    for (std::size_t index = 0; index < stones.size(); ++index)
        board.place(stones[index], colourAt(static_cast<int>(index % 2)));
    return NnueEvaluator(Network::standard(spec), Grid(spec.width, spec.height), board,
                         Colour::Black)
        .value()
        .score;
}

/// One sample, or none if the position before that ply has nothing to teach.
Samples samplesAt(SelfPlayGame game, int ply) {
    game.plies.resize(ply + 1);
    for (SelfPlayGame::Ply& earlier : std::span(game.plies).first(ply))
        earlier.best.reset();
    Samples samples;
    addSamples(game, samples);
    return samples;
}

/// That the move is the best.
double oddsOf(NnueState& game, Cell cell) {
    search::ScoredMoves moves;
    game.generateMoves(moves);
    double own = 0;
    double total = 0;
    for (const search::ScoredMove& move : moves) {
        const double odds = std::exp(static_cast<double>(move.score) / Network::policyScale);
        own += move.action == game.actionOf(cell) ? odds : 0;
        total += odds;
    }
    return own / total;
}

} // namespace

/// The network has three forms: the trainer's in floating point, and the search's in integers,
/// both plain and vectorised.
class NetworkTest : public QObject {
    Q_OBJECT

    static void addRules() {
        QTest::addColumn<int>("rules");
        for (int rules = 0; rules < std::ssize(learnedRules); ++rules)
            QTest::newRow(learnedRules.at(rules).data()) << rules;
    }

private slots:
    void vectorCodeMoveByMoveAgreesWithPlainCodeAfresh_data() {
        QTest::addColumn<int>("rules");
        QTest::addColumn<int>("width");
        for (int rules = 0; rules < std::ssize(learnedRules); ++rules)
            QTest::newRow(learnedRules.at(rules).data()) << rules << 11;
        QTest::newRow("wider than a stone is felt") << 0 << 45;
    }
    void vectorCodeMoveByMoveAgreesWithPlainCodeAfresh() {
        QFETCH(int, rules);
        QFETCH(int, width);
        GameSpec spec = learnedSpec(rules, width);
        spec.height = 8;
        const Network plain(Weights::standard(), spec, Kernels::scalar());
        const Grid grid(spec.width, spec.height);
        search::Random random(rules);
        const Position end = scattered(spec, 60, random);
        for (const Kernels& kernels : Kernels::everyVectorised()) {
            const Network vectorised(Weights::standard(), spec, kernels);
            Position position(spec);
            NnueEvaluator evaluator(vectorised, grid, position.board(), Colour::Black);
            while (position.plies() < end.plies()) {
                if (position.plies() > 0 && random.percent(25)) {
                    position.undo();
                    evaluator.undo();
                } else {
                    evaluator.play(grid.pointOf(end.moveAt(position.plies()).cell()));
                    QCOMPARE(position.play(end.moveAt(position.plies())), Refusal::None);
                }
                // It is asked only now and then, since it catches up lazily.
                if (random.percent(70))
                    continue;
                NnueEvaluator fresh(plain, grid, position.board(), position.toMove());
                QCOMPARE(opinionOf(evaluator, position.board()),
                         opinionOf(fresh, position.board()));
            }
        }
    }

    void integersAgreeWithFloatingPoint() {
        const SelfPlay selfPlay(Weights::standard(), 100);
        Gradient gradient(Weights::standard());
        int compared = 0;
        for (int seed = 0; seed < 8; ++seed) {
            const SelfPlayGame game = selfPlay.play(seed);
            Position position(learnedSpec(game.rules, game.size));
            for (const SelfPlayGame::Ply& ply : game.plies) {
                for (const Sample& sample : samplesAt(game, position.plies())) {
                    Loss loss;
                    const float value = gradient.forward(sample, loss) * Network::scoreScale;
                    NnueState state(CroppedPosition(position, Area::of(position.board())),
                                    Network::standard(position.spec()));
                    QCOMPARE_LT(std::abs(static_cast<float>(state.evaluate()) - value),
                                30 + std::abs(value) / 20);
                    if (!sample.moves.empty())
                        QCOMPARE_LT(
                            std::abs(oddsOf(state, ply.best.value()) - std::exp(-loss.moveError)),
                            0.15);
                    ++compared;
                }
                QCOMPARE(position.play(Move::stone(ply.played)), Refusal::None);
            }
        }
        QCOMPARE_GT(compared, 50);
    }

    void aFightIsWorthTheSameTurnedOrOnAnyBoard_data() { addRules(); }
    void aFightIsWorthTheSameTurnedOrOnAnyBoard() {
        QFETCH(int, rules);
        const auto valueAt = [rules](int side, auto cellOf) {
            return valueOf(learnedSpec(rules, side),
                           {cellOf(0, 0), cellOf(1, 1), cellOf(1, 0), cellOf(-1, 2)});
        };
        const int value = valueAt(21, [](int x, int y) { return Cell{10 + x, 10 + y}; });
        QCOMPARE(valueAt(21, [](int x, int y) { return Cell{10 - y, 10 + x}; }), value);
        QCOMPARE(valueAt(21, [](int x, int y) { return Cell{10 - x, 10 + y}; }), value);
        QCOMPARE(valueAt(50, [](int x, int y) { return Cell{30 + x, 17 + y}; }), value);
        QCOMPARE_NE(valueAt(21, [](int x, int y) { return Cell{1 + x, y}; }), value);
    }

    void theStandardWeightsKnowTheMiddleFromTheCorner_data() { addRules(); }
    void theStandardWeightsKnowTheMiddleFromTheCorner() {
        QFETCH(int, rules);
        const GameSpec spec = learnedSpec(rules, 15);
        QCOMPARE_GT(valueOf(spec, {{7, 7}, {0, 0}, {8, 8}, {14, 0}}), Network::scoreScale);
        QCOMPARE_LT(valueOf(spec, {{0, 0}, {7, 7}, {14, 0}, {8, 8}}), -Network::scoreScale);
    }

    void theUncertaintyForetellsWhatASearchChanges() {
        const SelfPlay selfPlay(Weights::standard(), 200);
        std::vector<std::pair<int, int>> changes; // After the uncertainty.
        for (int seed = 0; seed < 20; ++seed) {
            const SelfPlayGame game = selfPlay.play(seed);
            const Position start(learnedSpec(game.rules, game.size));
            NnueState state(CroppedPosition(start, Area::of(start.board())),
                            Network::standard(start.spec()));
            for (const SelfPlayGame::Ply& ply : game.plies) {
                const auto [score, uncertainty] = state.estimate();
                if (ply.best && state.tension() != search::Tension::Forced && std::abs(score) < 400)
                    changes.emplace_back(uncertainty, std::min(std::abs(ply.score - score), 800));
                state.play(state.actionOf(ply.played));
            }
        }
        std::ranges::sort(changes);
        int surest = 0;
        int leastSure = 0;
        for (std::size_t place = 0; place < changes.size() / 3; ++place) {
            surest += changes[place].second;
            leastSure += changes[changes.size() - 1 - place].second;
        }
        QCOMPARE_GT(leastSure, 2 * surest);
    }

    void aCopyFindsInTheCacheWhatTheFirstWorkedOut() {
        const GameSpec spec = learnedSpec(0, 15);
        const Position position = test::positionAfter(spec, "h8 g8 i8 a1 j8 a15 j9");
        NnueState first({position, Area::of(position.board())}, Network::standard(spec));
        const std::vector<search::RootMove> moves = search::likeliestFirst(first);
        first.makeCache(1'000'000, 16 << 20);
        NnueState second = first;
        const auto workOut = [&](NnueState& state, search::Budget& budget) {
            std::vector<int> numbers;
            for (const search::RootMove& move : moves) {
                state.play(move.action);
                search::ScoredMoves replies;
                state.generateMoves(replies);
                for (const search::ScoredMove& reply : replies)
                    numbers.insert(numbers.end(), {reply.action, reply.score});
                const auto [score, uncertainty] = state.estimate();
                numbers.insert(numbers.end(), {score, uncertainty});
                if (state.tension() != search::Tension::Forced)
                    numbers.push_back(state.quickWin(budget));
                state.undo();
            }
            return numbers;
        };
        search::Budget firstBudget(search::anyTime, search::anyNodes);
        search::Budget secondBudget(search::anyTime, search::anyNodes);
        const std::vector<int> fresh = workOut(first, firstBudget);
        QCOMPARE(workOut(second, secondBudget), fresh);
        QCOMPARE_GT(firstBudget.nodes(), 0);
        QCOMPARE(secondBudget.nodes(), 0);
    }

    void weightsSurviveTheirFileAndOtherBytesAreRefused() {
        const std::string bytes = Weights::standard().toBytes();
        QVERIFY(Weights::fromBytes(bytes).value().numbers() == Weights::standard().numbers());
        QVERIFY(!Weights::fromBytes(bytes.substr(2)));
        QVERIFY(!Weights::fromBytes("\xff\x7f" + bytes.substr(2)));
    }

    void eachSlopeIsHowTheErrorChanges_data() {
        QTest::addColumn<bool>("ofUncertainty");
        QTest::newRow("value and policy") << false;
        QTest::newRow("uncertainty") << true;
    }
    void eachSlopeIsHowTheErrorChanges() {
        QFETCH(bool, ofUncertainty);
        search::Random random(1);
        Weights weights = untrainedWeights(random);
        // The uncertainty's target moves with the value, so only one of them has weights at a time.
        if (ofUncertainty)
            std::ranges::swap_ranges(weights.all(Weights::value),
                                     weights.all(Weights::uncertainty));
        Samples samples;
        addSamples(SelfPlay({}, 50).play(1), samples);
        const Sample& sample = samples.at(samples.size() / 2);
        Gradient gradient(weights);
        const auto errorAndSlopes = [&] {
            Loss loss;
            gradient.forward(sample, loss);
            gradient.backward();
            return std::pair(loss.valueError + moveShare * loss.moveError +
                                 (ofUncertainty ? uncertaintyShare * loss.uncertaintyError : 0),
                             gradient.takeGradient());
        };
        const Weights slopes = errorAndSlopes().second;
        const Weights::Block output = ofUncertainty ? Weights::uncertainty : Weights::value;
        for (const Weights::Block block :
             {Weights::inputs, Weights::thresholds, Weights::mixing, Weights::windowScales,
              Weights::windowBiases, Weights::residuals, Weights::hidden, Weights::hiddenBiases,
              Weights::second, Weights::secondBiases, output, Weights::policy,
              Weights::policyBiases}) {
            const std::span part = slopes.all(block);
            const auto steepest =
                std::ranges::max_element(part, {}, [](float slope) { return std::abs(slope); });
            float& weight = weights.row(block)[steepest - part.begin()];
            constexpr float nudge = 3e-4F;
            weight += nudge;
            const double above = errorAndSlopes().first;
            weight -= 2 * nudge;
            const double below = errorAndSlopes().first;
            weight += nudge;
            QCOMPARE_LT(std::abs((above - below) / (2 * nudge) - *steepest),
                        0.1 * std::abs(*steepest));
        }
    }
};

INAROW_TEST(NetworkTest)
#include "network_test.moc"
