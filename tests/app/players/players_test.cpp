#include "app/players/player_factory.hpp"
#include "tests/support/games.hpp"
#include "tests/support/player_contract.hpp"
#include "tests/support/suites.hpp"

#include <QSignalSpy>

using namespace inarow;
using namespace inarow::test;

class PlayersTest : public QObject {
    Q_OBJECT

    static constexpr ThinkingTimes brisk{.pause = Milliseconds(0), .thinking = Milliseconds(100)};

    static QString selfPlay(std::uint64_t seed, const GameSpec& spec) {
        const Settings settings;
        GameModel model;
        GameController controller(model,
                                  makePlayerFactory(settings, seed, {.pause = Milliseconds(0)}));
        Record record{.spec = spec};
        record.participants.fill({.level = 1});
        controller.start(record);
        const bool ended = QTest::qWaitFor([&] { return model.live().outcome().over(); }, 60'000);
        return ended ? movesTo(model.tree(), model.game().head()) : QString();
    }

private slots:
    void aPersonKeepsTheContract() {
        HumanPlayer player;
        checkPlayerContract(
            player, [&](const Position& /*position*/) { player.play(Move::stone(cell("o1"))); });
    }

    void theComputerKeepsTheContract_data() {
        QTest::addColumn<int>("level");
        QTest::newRow("lowest") << 1;
        QTest::newRow("highest") << topLevel;
    }
    void theComputerKeepsTheContract() {
        QFETCH(int, level);
        ComputerPlayer player(level, 1, brisk);
        checkPlayerContract(player);
    }

    void anAddedEngineKeepsTheContract() {
        const Settings settings({.engines = {{"ours", INAROW_PBRAIN}}});
        checkPlayerContract(
            *makePlayerFactory(settings, 1, brisk)({.name = "ours", .level = engineLevel}));
    }

    // With no script, the mock quits at the first question.
    void theComputerOpensForAnEngineThatCannot() {
        const Settings settings({.engines = {{"mock", INAROW_MOCK_ENGINE}}});
        GameModel model;
        GameController controller(model, makePlayerFactory(settings, 1, brisk));
        Record record{.spec = rules("standard", Opening::Swap2)};
        record.participants[0] = {.name = "mock", .level = engineLevel};
        controller.start(record);
        QVERIFY(QTest::qWaitFor(
            [&] { return !model.live().choices().empty() || controller.paused(); }, 60'000));
        QCOMPARE(model.live().plies(), 3);
    }

    void anEngineThatCannotPlayPausesTheGame_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("words");
        QTest::newRow("its program is gone") << "gone"
                                             << "start";
        QTest::newRow("a game names a program") << INAROW_PBRAIN << "Add this engine";
    }
    void anEngineThatCannotPlayPausesTheGame() {
        QFETCH(QString, name);
        QFETCH(QString, words);
        const Settings settings({.engines = {{"gone", INAROW_PBRAIN ".gone"}}});
        GameModel model;
        GameController controller(model, makePlayerFactory(settings, 1, brisk));
        const QSignalSpy failures(&controller, &GameController::playerFailed);
        Record record{.spec = rules("freestyle")};
        record.participants[1] = {.name = name.toStdString(), .level = engineLevel};
        controller.start(record);
        controller.submit(Move::stone(cell("h8")));
        QTRY_COMPARE(failures.size(), 1);
        QVERIFY2(failures[0][1].toString().contains(words), qPrintable(failures[0][1].toString()));
        QVERIFY(controller.paused());
        QCOMPARE(model.live().plies(), 1);
    }

    void computersFinishAGameThatTheSeedRepeats_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::newRow("three players") << GameSpec{.width = 6, .height = 6, .k = 4, .players = 3};
        QTest::newRow("swap2") << GameSpec{
            .width = 7, .height = 7, .k = 4, .opening = Opening::Swap2};
    }
    void computersFinishAGameThatTheSeedRepeats() {
        QFETCH(GameSpec, spec);
        const QString game = selfPlay(7, spec);
        QVERIFY(!game.isEmpty());
        QCOMPARE(selfPlay(7, spec), game);
        QVERIFY(selfPlay(8, spec) != game);
    }

    void theTimeAllowedRespectsTheClock() {
        const Position position(rules("freestyle"));
        const Milliseconds wanted(5000);
        QCOMPARE(timeAllowed({.position = position}, wanted), wanted);
        for (const auto kind : {TimeControl::Kind::PerMove, TimeControl::Kind::Total}) {
            const Request request{
                .position = position, .clock = {kind}, .remaining = Milliseconds(900)};
            QVERIFY(timeAllowed(request, wanted) < request.remaining);
        }
    }
};

INAROW_TEST(PlayersTest)
#include "players_test.moc"
