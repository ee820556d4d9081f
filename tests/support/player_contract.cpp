#include "tests/support/player_contract.hpp"

#include "tests/support/games.hpp"

#include <QSignalSpy>
#include <QTest>

namespace inarow::test {

void checkPlayerContract(Player& player, const Nudge& nudge) {
    constexpr int patience = 60'000;
    QSignalSpy moves(&player, &Player::moved);
    const QSignalSpy failures(&player, &Player::failed);
    const GameSpec spec = rules("freestyle");
    // The position dies with the call, as the contract allows.
    const auto ask = [&](quint64 ticket, const QString& played) {
        const Position position = positionAfter(spec, played);
        player.askForMove({Ticket{ticket}, position, position.seatToMove()});
    };

    // Of a withdrawn question, a replaced one and an open one, only the last is answered.
    ask(1, "h8");
    player.cancel();
    ask(2, "a1");
    ask(3, "h8 h9 g8");
    QVERIFY2(moves.isEmpty(), "an answer came before its call had returned");
    const Position asked = positionAfter(spec, "h8 h9 g8");
    if (nudge)
        nudge(asked);
    player.hurry();
    QTRY_COMPARE_WITH_TIMEOUT(moves.size(), 1, patience);
    QCOMPARE(moves[0][0].value<Ticket>(), Ticket{3});
    QCOMPARE(asked.check(moves[0][1].value<Move>()), Refusal::None);

    // It can go back to an earlier position, and answers each question once.
    ask(4, "h8");
    const Position earlier = positionAfter(spec, "h8");
    if (nudge)
        nudge(earlier);
    QTRY_COMPARE_WITH_TIMEOUT(moves.size(), 2, patience);
    QCOMPARE(moves[1][0].value<Ticket>(), Ticket{4});
    QCOMPARE(earlier.check(moves[1][1].value<Move>()), Refusal::None);
    QCOMPARE(failures.size(), 0);

    // It is left with a question open, to be destroyed that way.
    ask(5, "h8");
}

} // namespace inarow::test
