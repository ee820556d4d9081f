#include "app/bookmaker/book_maker.hpp"
#include "engine/rules/legal_moves.hpp"
#include "tests/support/games.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/suites.hpp"

#include <QProcess>
#include <QTemporaryDir>

using namespace inarow;
using gravity::Book;
using gravity::Proof;

class BookTest : public QObject {
    Q_OBJECT

    search::SearchTable table_{1 << 18, 1 << 23};

    /// What a book says with no search at all.
    Proof lookUp(Book book, const Position& position) {
        search::Budget nothing(search::anyTime, 0);
        return gravity::Solver(Book::game, table_, book).proveValue(position, nothing);
    }

    static Position after(Position position, int column) {
        std::ignore = position.play(Move::stone(landingCell(position, {column, 0})));
        return position;
    }

    static Position randomOpening(test::Dice& dice, int stones) {
        Position position(Book::game);
        while (position.plies() < stones) {
            std::ignore = position.play(test::randomPlacement(dice, position));
            if (position.outcome().over())
                position.undo();
        }
        return position;
    }

private slots:
    void theFirstPlayerWinsInTheMiddleWithTheirLastStone() {
        const Book book = Book::standard(Book::game);
        QVERIFY(book.isWellFormed());
        QCOMPARE(lookUp(book, Position(Book::game)), (Proof{1, 1, 3}));
        const std::array replies{2, 1, 0, -1, 0, 1, 2};
        for (int column = 0; column < 7; ++column)
            QCOMPARE(lookUp(book, after(Position(Book::game), column)).low, replies.at(column));
    }

    void everyOpeningHasAResultThatItsMovesBearOut() {
        const Book book = Book::standard(Book::game);
        const bookmaker::Plan plan;
        test::Dice dice(1);
        for (int round = 0; round < 700; ++round) {
            const Position position = randomOpening(dice, round % plan.valueStones);
            const Proof proof = lookUp(book, position);
            QVERIFY(position.plies() <= plan.scoreStones ? proof.exact() : proof.hasValue());
            for (const Move move : legalMoves(position)) {
                const Position next = after(position, move.cell().column);
                if (next.outcome().over())
                    continue;
                const Proof reply = lookUp(book, next);
                QVERIFY(reply.hasValue());
                QCOMPARE_LE(-reply.high, proof.high);
                QVERIFY(move.cell().column != proof.column || -reply.low >= proof.low);
            }
        }
    }

    void itsDeepestEntriesAgreeWithASearch() {
        test::Dice dice(2);
        int compared = 0;
        for (int round = 0; round < 40; ++round) {
            const Position position = randomOpening(dice, bookmaker::Plan().valueStones);
            search::Budget budget(search::anyTime, 15'000);
            const Proof found =
                gravity::Solver(Book::game, table_, Book()).proveValue(position, budget);
            const Proof known = lookUp(Book::standard(Book::game), position);
            QCOMPARE_LE(std::max(found.low, known.low), std::min(found.high, known.high));
            compared += int{found.hasValue() && known.hasValue()};
        }
        QCOMPARE_GT(compared, 10);
    }

    void aBrokenOffBookIsCompleted() {
        const bookmaker::Plan plan{test::positionAfter(Book::game, "d1 d2 e1 d3 e2 a1 a2"), 8, 7,
                                   1 << 22};
        std::vector<std::string> drafts;
        const auto keep = [&](const bookmaker::Progress& progress) {
            drafts.push_back(progress.book);
        };
        const std::string whole = bookmaker::completeBook({}, plan, keep);
        QCOMPARE(drafts.size(), 8U);
        const std::string draft = drafts.at(4);
        drafts.clear();
        const std::string resumed = bookmaker::completeBook(draft, plan, keep);
        QCOMPARE(drafts.size(), 3U);

        const Proof proof = lookUp(Book(resumed), plan.start);
        QVERIFY(proof.exact() && !lookUp(Book(draft), plan.start).exact());
        QCOMPARE(proof.low, lookUp(Book(whole), plan.start).low);
        const Position image = test::positionAfter(Book::game, "d1 d2 c1 d3 c2 g1 g2");
        QCOMPARE(lookUp(Book(resumed), image), (Proof{proof.low, proof.high, 6 - proof.column}));
    }

    void theProgramLeavesOtherFilesAlone_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("answer");
        QTest::newRow("--help") << 2 << "Usage";
        QTest::newRow("one two") << 2 << "Usage";
        QTest::newRow("notes.txt") << 1 << "cannot read notes.txt as a book";
    }
    void theProgramLeavesOtherFilesAlone() {
        QFETCH(QString, answer);
        const QTemporaryDir folder;
        QFile notes(folder.filePath("notes.txt"));
        QVERIFY(notes.open(QIODevice::ReadWrite) && notes.write("not a book") > 0 && notes.flush());
        QProcess program;
        program.setWorkingDirectory(folder.path());
        program.start(INAROW_BOOK, QProcess::splitCommand(QString(QTest::currentDataTag())));
        QVERIFY(program.waitForFinished());
        QTEST(program.exitCode(), "status");
        QVERIFY(QString(program.readAllStandardError()).contains(answer));
        QCOMPARE(QFileInfo(notes.fileName()).size(), 10);
    }
};

INAROW_TEST(BookTest)
#include "book_test.moc"
