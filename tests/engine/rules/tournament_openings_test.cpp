#include "engine/rules/fifth_moves.hpp"
#include "engine/rules/legal_moves.hpp"
#include "engine/rules/named_openings.hpp"
#include "tests/support/games.hpp"
#include "tests/support/opening_games.hpp"
#include "tests/support/suites.hpp"

#include <map>

using namespace inarow;
using namespace inarow::test;

class TournamentOpeningsTest : public QObject {
    Q_OBJECT

    static QString nameAfter(const GameSpec& spec, const QString& moves) {
        const NamedOpening* const opening = namedOpeningOf(positionAfter(spec, moves));
        if (opening == nullptr)
            return {};
        return QString::fromStdString(std::string(opening->code) + ' ' + opening->name.text());
    }

private slots:
    void eachStepFallsToTheRightSeat() {
        for (const OpeningGame& game : openingGames) {
            Position position = positionAfter(rules("renju", game.opening), game.moves);
            QVERIFY2(!position.inOpening() && position.offers().empty(), game.name);
            QCOMPARE(position.board().stones(), 6);
            QCOMPARE(position.toMove(), Colour::Black);
            QCOMPARE(position.check(Move::pass()), Refusal::None);
            QString seats;
            while (position.undo()) {
                seats.prepend(QString::number(indexOf(position.seatToMove()) + 1));
                QCOMPARE(position.check(Move::pass()), Refusal::NoPassing);
            }
            QCOMPARE(seats, game.seats);
        }
    }

    void aWrongStepIsRefusedWithItsReason_data() {
        using enum Opening;
        QTest::addColumn<Opening>("opening");
        QTest::addColumn<QString>("reason");
        const auto row = [](Opening opening, const char* moves, const char* reason) {
            QTest::newRow(moves) << opening << reason;
        };
        row(Rif, "h9", "not the centre");
        row(Rif, "h8 h10", "outside the central 3×3");
        row(Rif, "h8 h9 k8", "outside the central 5×5");
        row(Rif, "h8 h9 h7 keep pass", "until move 6");
        row(Rif, "h8 h9 h7 h6", "to swap or keep");
        row(Rif, "h8 h9 h7 black", "not on offer");
        row(Rif, "h8 h9 h7 keep h6 g8", "until all the fifth moves are offered");
        row(Rif, "h8 h9 h7 keep h6 offer:h6", "h6 is already taken");
        row(Rif, "h8 h9 h7 keep h6 offer:z6", "off the board");
        row(Rif, "h8 h9 h7 keep h6 offer:g9 offer:g9", "g9 is already offered");
        row(Rif, "h8 h9 h7 keep h6 offer:g9 offer:i9", "i9 is symmetrical to g9");
        row(Rif, "h8 h9 i9 keep i8 offer:g8 offer:h7", "h7 is symmetrical to g8");
        row(Rif, "h8 h9 h7 keep h6 offer:g9 offer:g8 offer:a1", "no offer of a fifth move");
        row(Rif, "h8 h9 h7 keep h6 offer:g9 offer:g8 i9", "not one of the offered");
        row(Yamaguchi, "h8 h9 h7 keep", "from 1 to 12");
        row(Soosyrv8, "h8 h9 h7 keep h6 declare:9", "from 1 to 8");
        row(Soosyrv8, "h8 h9 h7 keep h6 declare:0", "from 1 to 8");
        row(Soosyrv8, "h8 h9 h7 keep h6 offer:g9", "is declared");
        row(Taraguchi10, "h8 keep h9 keep h7 keep l8", "outside the central 7×7");
        row(Taraguchi10, "h8 keep h9 keep h7 keep h6 keep m8", "outside the central 9×9");
        row(Taraguchi10, "h8 keep h9 keep h7 keep h6 swap offer:g9", "no offer of a fifth move");
        row(Taraguchi10, "h8 keep h9 keep h7 keep h6 keep offer:g9 g8", "until all the fifth");
    }
    void aWrongStepIsRefusedWithItsReason() {
        QFETCH(Opening, opening);
        QFETCH(QString, reason);
        QStringList moves = QString(QTest::currentDataTag()).split(' ');
        const Move move = parseMove(moves.takeLast().toStdString()).value();
        Position position = positionAfter(rules("renju", opening), moves.join(' '));
        const std::string text = describe(position.play(move), move, position).text();
        QVERIFY2(QString::fromStdString(text).contains(reason), text.c_str());
        QCOMPARE(position.plies(), moves.size());
    }

    void onlySymmetriesAboutTheCentreCount_data() {
        QTest::addColumn<int>("different");
        QTest::newRow("h8 h9 h7 keep h6") << 116;
        QTest::newRow("h8 i9 h7 keep g9") << 117;
        QTest::newRow("h8 h9 i9 keep i8") << 117;
        QTest::newRow("h8 h9 h10 keep i9") << 221;
    }
    void onlySymmetriesAboutTheCentreCount() {
        Position position = positionAfter(rules("renju", Opening::Rif), QTest::currentDataTag());
        int different = 0;
        for (const Move offer : legalMoves(position)) {
            QCOMPARE(position.play(offer), Refusal::None);
            const std::vector<Cell> twins = position.forbiddenCells();
            different += int{twins.empty() || offer.cell() < twins.front()};
            position.undo();
        }
        QTEST(different, "different");
    }

    void twinsAreAboutTheMiddleOfTheStones() {
        const Position position = positionAfter(rules("renju"), "h8 h9 h10 i9");
        QCOMPARE(names(twinsOf(position, cell("i8"))), "i10");
    }

    void aRecordMayHoldOnlyTheFifthMoveThatWasKept() {
        Position position = positionAfter(rules("renju", Opening::Rif), "h8 h9 h7 keep h6");
        QCOMPARE(position.play(Move::stone(cell("g8")), Judging::Record), Refusal::None);
        QVERIFY(!position.inOpening());
        position =
            positionAfter(rules("renju", Opening::Soosyrv8), "h8 h9 h7 keep h6 declare:2 keep");
        QCOMPARE(position.play(Move::stone(cell("g8")), Judging::Record), Refusal::MustOffer);
    }

    void theStepsAreReadAsTheyAreWritten() {
        for (const Move move : {Move::swap(), Move::keep(), Move::declare(12), Move::offer({6, 8})})
            QVERIFY(parseMove(moveName(move)) == move);
        QVERIFY(parseMove("Offer:G9") == Move::offer({6, 8}));
        for (const char* const text : {"offer:", "offer:2", "declare:", "declare:g9", "declare:-1",
                                       "declare:2x", "declare:65538", "swap:1", ":"})
            QVERIFY2(!parseMove(text), text);
    }

    void everyStartHasOneOfThe26Names() {
        std::map<std::string_view, int> starts;
        Position position = positionAfter(rules("renju", Opening::Rif), "h8");
        for (const Move second : legalMoves(position)) {
            QCOMPARE(position.play(second), Refusal::None);
            for (const Move third : legalMoves(position)) {
                QCOMPARE(position.play(third), Refusal::None);
                const NamedOpening* const opening = namedOpeningOf(position);
                QVERIFY(opening != nullptr);
                ++starts[opening->code];
                position.undo();
            }
            position.undo();
        }
        QCOMPARE(starts.size(), 26U);
        QCOMPARE(starts["D4"], 8);
        QCOMPARE(starts["D1"], 4);
    }

    void theNameIsOfRenjuGamesOnly() {
        QCOMPARE(nameAfter(rules("renju"), "h8 g8 g7 a1"), "D4 Kagetsu");
        QCOMPARE(nameAfter(rules("renju", Opening::Taraguchi10), "h8 swap g7 keep j10"),
                 "I13 Suisei");
        QCOMPARE(nameAfter(rules("renju"), "h8 h9"), "");
        QCOMPARE(nameAfter(rules("renju"), "h8 h9 k8"), "");
        QCOMPARE(nameAfter(rules("renju"), "g8 h9 i9"), "");
        QCOMPARE(nameAfter(rules("freestyle"), "h8 h9 i9"), "");
    }
};

INAROW_TEST(TournamentOpeningsTest)
#include "tournament_openings_test.moc"
