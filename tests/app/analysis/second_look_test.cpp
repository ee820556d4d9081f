#include "app/analysis/second_look.hpp"
#include "engine/review/oversight.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/table.hpp"

#include <algorithm>

using namespace inarow;
using namespace inarow::test;

class SecondLookTest : public QObject {
    Q_OBJECT

    struct CoachedTable : Table {
        explicit CoachedTable(int level = 1) : Table({.participants = {{{}, {.level = level}}}}) {}

        /// Plays the person's move, and tells whether a second look is offered.
        bool offersAfter(const QString& move) {
            play(move);
            if (!QTest::qWaitFor([this] { return computer->waiting || !look.warning().isEmpty(); },
                                 60'000))
                throw std::runtime_error("the computer was never let go");
            return !computer->waiting;
        }
        /// It leaves O about to win at b3.
        void reachDanger() {
            offersAfter("a1");
            computer->answer("b2");
            offersAfter("c3");
            computer->answer("b1");
        }

        Settings settings;
        SecondLook look{controller, settings};
    };

    /// The slow twin: every move of both players, by the rules alone.
    static bool winsWithin(Position& position, int turns) {
        return turns > 0 && std::ranges::any_of(legalMoves(position), [&](Move move) {
                   const review::Trial played(position, {move});
                   if (position.outcome().over())
                       return position.outcome().won();
                   return turns > 1 && losesWithin(position, turns - 1);
               });
    }
    static bool losesWithin(Position& position, int turns) {
        return std::ranges::all_of(legalMoves(position), [&](Move move) {
            const review::Trial played(position, {move});
            return !position.outcome().over() && winsWithin(position, turns);
        });
    }

private slots:
    void anOversightIsAShortLossThatCouldBeAvoided_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("turns");
        const auto row = [](const char* name, const GameSpec& spec, const char* moves, int turns) {
            QTest::newRow(name) << spec << moves << turns;
        };
        const GameSpec five = rules("freestyle");
        row("a four", five, "h8 g8 i8 a1 j8 a3 k8 a5", 1);
        row("an open three", five, "h8 a1 i8 a3 j8 o15", 2);
        row("a double three", five, "h8 a1 i8 a4 j9 o15 j10 o1", 3);
        row("a block", five, "h8 a1 i8 a3 j8 k8", 0);
        row("lost anyway", five, "h8 a1 i8 a3 j8 o15 k8 o1", 0);
        row("renju", rules("renju"), "h8 a1 i8 a3 j8 o15", 2);
        row("only a foul would fork", rules("renju"), "h8 a1 i8 a4 j9 o15 j10 o1", 0);
        row("gravity's row", rules("gravity"), "d1 e1 d2 e2 d3 a1", 1);
        row("gravity's fork", rules("gravity"), "d1 d2 e1 e2", 2);
        row("gravity's slow loss", rules("gravity"), "d1 a1", 0);
        row("connect6", rules("connect6"), "j10 a1 a3 j11 j12 a5 s19 j13 c19 s1 s3", 1);
        row("three players", {.width = 7, .height = 7, .k = 3, .players = 3}, "a1 g7 d4 a2 g1 e7",
            1);
        row("a large board", {.width = 200, .height = 200, .k = 6}, "h8 a1 i8 a50 j8 z90 k8 z1", 2);
    }
    void anOversightIsAShortLossThatCouldBeAvoided() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, moves);
        const auto found = review::findOversight(positionAfter(spec, moves));
        QTEST(found ? found->turns : 0, "turns");
        if (found)
            QCOMPARE(found->plies, spec.stonesPerTurn);
    }

    void oversightsAreThoseThatEveryMoveShows() {
        Dice dice(1);
        const GameSpec small{.width = 5, .height = 4, .k = 3, .restriction = Restriction::Gravity};
        int seen = 0;
        for (int game = 0; game < 16; ++game) {
            for (Position position(game % 2 == 0 ? GameSpec() : small);;) {
                const bool lost = losesWithin(position, review::shortWin);
                QCOMPARE(position.play(randomPlacement(dice, position)), Refusal::None);
                if (position.outcome().over())
                    break;
                const bool oversight = !lost && winsWithin(position, review::shortWin);
                QCOMPARE(review::findOversight(position).has_value(), oversight);
                seen += int{oversight};
            }
        }
        QVERIFY(seen > 10);
    }

    void lookingAgainTakesTheMoveBackAndCountsAsHelp() {
        CoachedTable table;
        table.reachDanger();
        QVERIFY(table.offersAfter("a2"));
        QCOMPARE(table.look.warning(), "Pip could win at once.");
        table.look.accept();
        QCOMPARE(table.played(), "a1 b2 c3 b1");
        QVERIFY(table.model.record().assisted);
        QVERIFY(!table.offersAfter("b3"));
    }

    void theComputerIsLetGo_data() {
        QTest::addColumn<QString>("how");
        for (const char* const how : {"keeping the move", "turning the coach off", "a new game"})
            QTest::newRow(how) << how;
    }
    void theComputerIsLetGo() {
        QFETCH(QString, how);
        CoachedTable table;
        table.reachDanger();
        QVERIFY(table.offersAfter("a2"));
        if (how == "keeping the move")
            table.look.decline();
        else if (how == "a new game")
            table.controller.start(againstComputer({}, Seat::First));
        else
            table.settings.set(&Preferences::coach, false);
        QVERIFY(table.computer->waiting && table.look.warning().isEmpty());
        QVERIFY(!table.model.record().assisted);
    }

    void theCoachIsOnAtTheLowestLevelsOrWhenAskedFor() {
        for (const auto& [level, setting, offered] :
             {std::tuple(3, std::optional<bool>(), true),
              std::tuple(4, std::optional<bool>(), false), std::tuple(8, std::optional(true), true),
              std::tuple(1, std::optional(false), false)}) {
            CoachedTable table(level);
            table.settings.set(&Preferences::coach, setting);
            table.reachDanger();
            QCOMPARE(table.offersAfter("a2"), offered);
        }
    }

    void thereIsNoCoachUnderARefereeElsewhere() {
        struct Elsewhere : LocalReferee {
            using LocalReferee::LocalReferee;
            Permissions permissions() const override { return {}; }
        };
        CoachedTable table;
        table.reachDanger();
        Elsewhere referee(table.controller);
        table.controller.setReferee(&referee, RefereeState::local());
        QVERIFY(!table.offersAfter("a2"));
        table.controller.setReferee(nullptr);
    }
};

INAROW_TEST(SecondLookTest)
#include "second_look_test.moc"
