#include "engine/ai/threat_study.hpp"
#include "engine/rules/threats.hpp"
#include "engine/variants/area.hpp"
#include "tests/engine/ai/slow_twins.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

#include <map>

using namespace inarow;
using namespace inarow::test;
using Effect = ai::Defence::Effect;
using Result = ai::ForcedWin::Result;

class ThreatStudyTest : public QObject {
    Q_OBJECT

    static ai::Defences defencesIn(const Position& position, std::int64_t nodes = 300'000) {
        search::Budget budget = nodeBudget(nodes);
        return ai::findDefences(position, budget);
    }

    static ai::ForcedWin winIn(const Position& position, ai::Attack attack,
                               std::int64_t nodes = 50'000) {
        search::Budget budget = nodeBudget(nodes);
        return ai::findWin(position, attack, budget);
    }

    static QString namesOf(const ai::Defences& defences, Effect effect) {
        QStringList moves;
        for (const ai::Defence& each : defences.moves) {
            if (each.effect == effect)
                moves << QString::fromStdString(moveName(each.move));
        }
        return moves.join(' ');
    }

    static std::vector<Move> stonesOf(const Position& position) {
        std::vector<Move> moves = legalMoves(position);
        std::erase(moves, Move::pass());
        return moves;
    }

    /// Where the colour could make five, were it on move.
    static std::vector<Cell> fivesOf(const Position& position, Colour colour) {
        std::vector<Cell> cells;
        ai::Area::of(position.board()).forEachCell([&](Cell cell) {
            if (position.board().at(cell) == Colour::None &&
                rowCompletedAt(position.spec(), position.board(), cell, colour))
                cells.push_back(cell);
        });
        return cells;
    }

    /// By the rules alone: a five now, or a four that wins against every reply.
    static bool winsByFours(Position& position) {
        const Colour attacker = position.toMove();
        if (!fivesOf(position, attacker).empty())
            return true;
        const auto afterPlaying = [&](Move move, const auto& holds) {
            std::ignore = position.play(move);
            const bool result = !position.outcome().over() && holds();
            position.undo();
            return result;
        };
        return std::ranges::any_of(stonesOf(position), [&](Move four) {
            return afterPlaying(four, [&] {
                return !fivesOf(position, attacker).empty() &&
                       std::ranges::all_of(stonesOf(position), [&](Move reply) {
                           return afterPlaying(reply, [&] { return winsByFours(position); });
                       });
            });
        });
    }

    /// What is wrong with the defences, beside a trial of every move.
    static QString faultIn(Position position, const ai::Defences& defences) {
        const ai::Attack threat = defences.threat.attack;
        for (const Move move : stonesOf(position)) {
            std::ignore = position.play(move);
            const bool on = !position.outcome().over();
            const bool byFours = on && winsByFours(position);
            const bool loses = byFours || (on && winIn(position, ai::Attack::Vct).found());
            bool fails = threat == ai::Attack::Vct ? loses : byFours;
            if (threat == ai::Attack::Five)
                fails = on && !fivesOf(position, position.toMove()).empty();
            const bool four = on && !fivesOf(position, rivalOf(position.toMove())).empty();
            position.undo();
            const auto listed = std::ranges::find(defences.moves, move, &ai::Defence::move);
            const auto isTrue = [&](Effect effect) {
                return effect == Effect::Delays ? four
                                                : effect == (loses ? Effect::Loses : Effect::Holds);
            };
            if (listed == defences.moves.end() ? !fails : fails || !isTrue(listed->effect))
                return QString::fromStdString(moveName(move));
        }
        return {};
    }

private slots:
    void everyMoveThatDefendsIsFoundAndNoOther_data() {
        QTest::addColumn<GameSpec>("spec");
        for (const char* name : {"freestyle", "standard", "renju", "caro"}) {
            GameSpec spec = rules(name);
            spec.width = spec.height = 7;
            QTest::newRow(name) << spec;
        }
    }
    void everyMoveThatDefendsIsFoundAndNoOther() {
        QFETCH(GameSpec, spec);
        const int each = qEnvironmentVariableIsSet("INAROW_THOROUGH") ? 25 : 2;
        std::map<ai::Attack, int> tried;
        for (int seed = 1; seed <= 200 * each; ++seed) {
            Dice dice(seed);
            Position position = filledUntil(dice, Position(spec), dice.between(26, 40));
            const ai::Defences defences = defencesIn(position, 20'000);
            if (!defences.threat.found() || tried[defences.threat.attack] >= each)
                continue;
            ++tried[defences.threat.attack];
            QCOMPARE(winIn(position, ai::Attack::Vcf).result,
                     winsByFours(position) ? Result::Found : Result::None);
            const QString fault = faultIn(position, defencesIn(position));
            QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
            if (tried[ai::Attack::Vcf] == each && tried[ai::Attack::Vct] == each)
                break;
        }
        QCOMPARE(tried[ai::Attack::Vcf], each);
        QVERIFY(tried[ai::Attack::Five] > 0 && tried[ai::Attack::Vct] > 0);
    }

    void aFourOnlyPutsAThreeOff() {
        const ai::Defences defences =
            defencesIn(setUp(rules("freestyle"), "g8 h8 i8 a1", "b1 c1 d1", Colour::White));
        QCOMPARE(defences.threat.attack, ai::Attack::Vcf);
        QCOMPARE(defences.threat.line.size(), 3U);
        QCOMPARE(namesOf(defences, Effect::Holds), "f8 j8");
        QCOMPARE(namesOf(defences, Effect::Delays), "e1 f1");
        QVERIFY(defences.complete);
    }

    void aFoulIsNeitherAThreatNorADefence() {
        const char* const doubleFour = "e8 f8 g8 h9 h10 h11";
        const auto threatUnder = [&](const char* name) {
            search::Budget budget = nodeBudget(100'000);
            return ai::findThreat(setUp(rules(name), doubleFour, "d8 h12", Colour::White), budget);
        };
        QCOMPARE(threatUnder("freestyle").line.front(), Move::stone(cell("h8")));
        const ai::ForcedWin renju = threatUnder("renju");
        QVERIFY(!renju.found() || renju.line.front() != Move::stone(cell("h8")));

        const char* const black = "f8 g8 h9 h10 m3";
        const char* const white = "i7 j6 k5 l4";
        QCOMPARE(defencesIn(setUp(rules("freestyle"), black, white)).moves.size(), 1U);
        const ai::Defences none = defencesIn(setUp(rules("renju"), black, white));
        QVERIFY(none.threat.found() && none.moves.empty());
    }

    void aPassThatDrawsDefends() {
        const Position position =
            positionAfter(rules("renju"), "a1 g8 c1 h8 e1 i8 pass j8 o1 pass");
        QCOMPARE(namesOf(defencesIn(position), Effect::Holds), "pass");
    }

    void noneIsSaidOnlyWhenAllWasTried() {
        const Position twos = setUp(rules("freestyle"), "f8 g8 h9 h10", "a1 o1 a15 o15");
        QCOMPARE(winIn(twos, ai::Attack::Vcf).result, Result::None);
        QCOMPARE(winIn(twos, ai::Attack::Vct, 1).result, Result::NoneFound);
        const ai::ForcedWin win = winIn(twos, ai::Attack::Vct);
        QCOMPARE(win.attack, ai::Attack::Vct);
        QCOMPARE(ai::turnsIn(twos, win.line, Seat::First), 3);

        GameSpec large = rules("freestyle");
        large.width = large.height = 200;
        QCOMPARE(winIn(setUp(large, "h8 h9", "a1"), ai::Attack::Vcf).result, Result::NoneFound);
        const ai::Defences far = defencesIn(setUp(large, "cv100 cv101 cv102", "a1", Colour::White));
        QCOMPARE(far.moves.size(), 2U);
        QVERIFY(!far.complete);
    }
};

INAROW_TEST(ThreatStudyTest)
#include "threat_study_test.moc"
