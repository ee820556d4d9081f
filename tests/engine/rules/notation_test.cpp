#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void columnsSkipNoLetter() {
        QCOMPARE(names({{0, 0}, {7, 7}, {8, 9}, {25, 0}, {26, 0}, {701, 0}, {702, 0}, {999, 999}}),
                 "a1 h8 i10 z1 aa1 zz1 aaa1 all1000");
    }

    void everyCellNameReadsBack() {
        for (int i = 0; i < maxSide; ++i)
            QVERIFY(parseCell(cellName({i, maxSide - 1 - i})) == Cell({i, maxSide - 1 - i}));
    }

    void everyMoveNameReadsBackInEitherCase() {
        const Seat seat = seatAt(4);
        for (const Move move : {Move::stone({27, 11}), Move::pass(), Move::takeBlack(),
                                Move::takeWhite(), Move::addTwo(), Move::agreeDraw(),
                                Move::resign(seat), Move::timeout(seat), Move::forfeit(seat)}) {
            QVERIFY(parseMove(moveName(move), seat) == move);
            QVERIFY(parseMove(QByteArray::fromStdString(moveName(move)).toUpper().toStdString(),
                              seat) == move);
        }
    }

    void otherTextIsNoMove() {
        for (const char* text : {"", "h", "8", "8h", "h8x", "h-8", "h 8", "[8", "`8", "é8", "aaaa1",
                                 "a99999999999", "passes"})
            QVERIFY2(!parseMove(text), text);
    }

    void aMessageFillsAnyPattern() {
        const Message message{"%1 before %2", {"%2", "b"}};
        QVERIFY(message.text() == "%2 before b");
        QVERIFY(message.filled("%2, %1, %3, 100%") == "b, %2, %3, 100%");
        QVERIFY((Message{"a win in %n", {"3"}}.text() == "a win in 3"));
    }

    void everyRefusalHasItsOwnSentence() {
        QSet<QString> sentences;
        const int count = static_cast<int>(Refusal::EarlyPass) + 1;
        for (int i = 0; i < count; ++i)
            sentences.insert(describe(static_cast<Refusal>(i), Move::pass()).pattern);
        QCOMPARE(sentences.size(), count);
        QVERIFY(describe(Refusal::Taken, Move::stone({7, 7})).text() == "h8 is already taken");
    }
};

INAROW_TEST(NotationTest)
#include "notation_test.moc"
