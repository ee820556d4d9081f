#include "tests/support/games.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/suites.hpp"

#include <inarow/rule_sets.hpp>

#include <set>

using namespace inarow;
using namespace inarow::test;

class GameSpecTest : public QObject {
    Q_OBJECT

private slots:
    void theValidatorNamesTheCause_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("message");
        const auto row = [](const GameSpec& spec, const char* message) {
            QTest::newRow(message) << spec << message;
        };
        const auto any = WinCondition::AtLeast;
        const auto none = Restriction::None;
        const auto renju = Restriction::Renju;
        row({1, 3}, "the width must be 2 to 1000, not 1");
        row({1001, 3}, "the width must be 2 to 1000, not 1001");
        row({3, -4}, "the height must be 2 to 1000, not -4");
        row({3, 1001}, "the height must be 2 to 1000, not 1001");
        row({3, 3, 1}, "K, the length of a row, must be 2 to 3 on this board, not 1");
        row({4, 7, 8}, "K, the length of a row, must be 2 to 7 on this board, not 8");
        row({3, 3, 3, 1}, "the number of players must be 2 to 8, not 1");
        row({3, 3, 3, 9}, "the number of players must be 2 to 8, not 9");
        row({3, 3, 3, 2, any, none, 0}, "the stones per turn must be 1 to 2, not 0");
        row({3, 3, 3, 2, any, none, 3}, "the stones per turn must be 1 to 2, not 3");
        row({9, 9, 5, 3, any, renju},
            "Renju's fouls balance Black against White, so it needs two players");
        row({9, 9, 4, 2, any, renju},
            "Renju's fouls are defined for five in a row, so K must be 5");
        row({9, 9, 5, 2, WinCondition::Caro, renju},
            "Renju has its own way to win: exactly five for Black, five or more for White");
        row({9, 9, 5, 2, any, renju, 2}, "Renju's fouls are defined for one stone a turn");
        row(rules("gravity", Opening::Pro),
            "a Pro opening starts in the centre, where a falling stone cannot stay");
        row({5, 5, 4, 2, any, none, 1, Opening::Pro},
            "this opening needs a larger board, with room outside the central 5×5");
        row({8, 2, 4, 3, any, none, 1, Opening::LongPro},
            "this opening needs a larger board, with room outside the central 7×7");
        row({9, 9, 5, 3, any, none, 1, Opening::Swap},
            "a swap opening exchanges two colours, so it needs two players");
        row({9, 9, 2, 2, any, none, 1, Opening::Swap},
            "this opening needs K of 3 or more, or its stones could make a row");
        row(rules("tictactoe", Opening::Swap2),
            "this opening needs K of 4 or more, or its stones could make a row");
        row(rules("connect6", Opening::Swap), "with two stones a turn the opening must be free: "
                                              "the single first stone already balances the game");
    }
    void theValidatorNamesTheCause() {
        QFETCH(GameSpec, spec);
        QTEST(QString::fromStdString(validate(spec).value_or(Message{}).text()), "message");
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Position{spec});
    }

    void theLimitsThemselvesAreGames() {
        QVERIFY(!validate({2, 2, 2, 8}));
        QVERIFY(!validate({1000, 1000, 1000, 2}));
        QVERIFY(!validate({2, 1000, 1000, 2}));
        QVERIFY(!validate({10, 8, 4, 3, WinCondition::Misere, Restriction::Gravity, 2}));
    }

    void everyRuleSetIsValidAndKnownByItsName() {
        QVERIFY(rules("tictactoe") == GameSpec{});
        for (const RuleSet& each : ruleSets()) {
            QVERIFY(!validate(each.spec));
            QCOMPARE(each.spec.opening, Opening::Free);
            QVERIFY(ruleSetNamed(each.name) == each.spec);
            QVERIFY(ruleSetName(each.spec) == each.name);
        }
        QVERIFY(!ruleSetNamed("chess"));
    }

    void aRuleSetKeepsItsNameAtAnotherSize() {
        QVERIFY(ruleSetName({4, 4, 3, 3}) == "freestyle");
        QVERIFY(ruleSetName({10, 8, 4, 3, WinCondition::AtLeast, Restriction::Gravity}) ==
                "gravity");
        QVERIFY(!ruleSetName({7, 6, 4, 2, WinCondition::Misere, Restriction::Gravity}));
    }

    void openingsAreKnownByName() {
        for (const std::string_view name : openingNames())
            QVERIFY(openingName(openingNamed(name).value()) == name);
        QVERIFY(openingNamed("long-pro") == Opening::LongPro);
        QVERIFY(!openingNamed("swap3"));
    }

    void randomSpecsCoverEveryPart() {
        Dice dice(1);
        std::set<std::pair<char, int>> parts;
        for (int i = 0; i < 300; ++i) {
            const GameSpec spec = randomSpec(dice);
            parts.insert({{'p', spec.players},
                          {'w', static_cast<int>(spec.win)},
                          {'r', static_cast<int>(spec.restriction)},
                          {'s', spec.stonesPerTurn},
                          {'o', static_cast<int>(spec.opening)}});
        }
        QCOMPARE(parts.size(), 7U + 5 + 3 + 2 + 5);
    }
};

INAROW_TEST(GameSpecTest)
#include "game_spec_test.moc"
