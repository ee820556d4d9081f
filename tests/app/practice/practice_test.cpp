#include "app/practice/mistakes.hpp"
#include "app/practice/puzzle_trainer.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/table.hpp"

#include <QTest>

using namespace inarow;
using namespace inarow::test;
using Source = PuzzleTrainer::Source;
using State = Puzzle::State;

class PracticeTest : public QObject {
    Q_OBJECT

    /// The second player's a2 loses, and no other move is a mistake.
    static constexpr const char* lostGame = "b2 a2 a1 c3 b1 c1 b3";

    static State after(Puzzle& puzzle, Move move) {
        if (puzzle.attempt(move) != Refusal::None ||
            !QTest::qWaitFor([&] { return puzzle.state() != State::Thinking; }, 60'000))
            throw std::runtime_error("the try was not judged");
        return puzzle.state();
    }
    static State after(Puzzle& puzzle, const QString& name) {
        return after(puzzle, Move::stone(cell(name)));
    }
    static void solve(Puzzle& puzzle) {
        while (after(puzzle, puzzle.solution().value()) == State::Asking) {
        }
        QCOMPARE(puzzle.state(), State::Solved);
    }

    /// Reviews the line on view.
    static void collect(const Table& table, Progress& progress) {
        const std::vector<NodeId>& nodes = table.model.line();
        const int moves = static_cast<int>(nodes.size()) - 1;
        collectMistakes(table.controller, nodes,
                        review::reviewMoves(table.model.viewed(), moves, {.nodes = 5000}),
                        progress);
    }

    static QStringList thoseWithMistakes(const Progress& progress) {
        QStringList names;
        for (const Profile& profile : progress.family().profiles) {
            if (!profile.mistakes.isEmpty())
                names << profile.name;
        }
        return names;
    }

    QDate today_;
    Progress::Calendar calendar_ = [this] { return today_; };

private slots:
    void init() { today_ = {2031, 3, 14}; }

    void theNextPuzzleIsUnseenAndNearTheRating_data() {
        QTest::addColumn<int>("level");
        QTest::addColumn<QStringList>("solved");
        QTest::addColumn<QStringList>("failed");
        QTest::addColumn<QStringList>("passedOver");
        QTest::addColumn<QString>("expected");
        const QStringList none;
        QTest::newRow("weak") << 1 << none << none << none << "one";
        QTest::newRow("middling") << 4 << none << none << none << "four";
        QTest::newRow("strong") << 8 << none << none << none << "six";
        QTest::newRow("unseen first") << 4 << none << QStringList{"four"} << none << "six";
        QTest::newRow("then failed")
            << 4 << QStringList{"four", "six"} << QStringList{"one"} << none << "one";
        QTest::newRow("skipped") << 4 << none << none << QStringList{"four", "six"} << "one";
        QTest::newRow("all skipped")
            << 4 << none << none << QStringList{"six", "four", "one"} << "six";
    }
    void theNextPuzzleIsUnseenAndNearTheRating() {
        QFETCH(int, level);
        QFETCH(QStringList, solved);
        QFETCH(QStringList, failed);
        QFETCH(QStringList, passedOver);
        QFETCH(QString, expected);
        const std::vector<puzzles::Puzzle> three{
            {.level = 1, .id = "one"}, {.level = 4, .id = "four"}, {.level = 6, .id = "six"}};
        Profile profile{.puzzleRating = levelRating(level)};
        for (const QString& id : solved + failed)
            profile.puzzles.insert(id, solved.contains(id));
        QCOMPARE(QString::fromStdString(nextPuzzle(three, profile, {}, passedOver)->id), expected);
        QVERIFY(nextPuzzle(three, profile, {.spec = rules("renju")}) == nullptr);
        QVERIFY(nextPuzzle(three, profile, {.theme = puzzles::Theme::Vcf}) == nullptr);
    }

    void aNewcomerGetsTheShortPuzzlesFirst() {
        const std::vector<puzzles::Puzzle> two{{.turns = 5, .level = 2, .id = "long"},
                                               {.turns = 2, .level = 2, .id = "short"}};
        QCOMPARE(nextPuzzle(two, {})->id, "short");
        QCOMPARE(nextPuzzle(two, {.puzzleRating = levelRating(2)})->id, "long");
    }

    void aPuzzleThatWasLeftIsNotScoredAsTheNext() {
        Progress progress(calendar_);
        PuzzleTrainer trainer(progress, {});
        const std::unique_ptr<Puzzle> left = trainer.next(Source::Daily);
        QVERIFY(trainer.next(Source::Mistakes) == nullptr);
        solve(*left);
        QCOMPARE(progress.family(), Family());
    }

    void aTaskAcceptsAnyWinAndRefutesTheRest() {
        Puzzle puzzle(puzzles::Puzzle{.moves = puzzles::parseLine("b2 a2"),
                                      .line = puzzles::parseLine("a1 c3 b1 c1 b3")});
        QCOMPARE(after(puzzle, "c2"), State::Refuted);
        QVERIFY(!puzzle.reason().line.empty());
        puzzle.takeBack();
        QCOMPARE(after(puzzle, "c3"), State::Asking);
        QCOMPARE(puzzle.position().board().at(cell("a1")), Colour::White);
        solve(puzzle);
        QCOMPARE(puzzle.position().outcome().winner, Colour::Black);
    }

    void aDefenceIsOneTurnThatHolds() {
        Puzzle puzzle(puzzles::Puzzle{.moves = puzzles::parseLine("b2 a1 b1"),
                                      .kind = puzzles::Kind::Defend,
                                      .line = puzzles::parseLine("b3")});
        QCOMPARE(after(puzzle, "c3"), State::Refuted);
        QVERIFY(puzzle.reason().line == puzzles::parseLine("b3"));
        puzzle.takeBack();
        QCOMPARE(after(puzzle, "b3"), State::Solved);
    }

    void aHintLeavesTheRatingAndKeepsTheStreak() {
        Progress progress(calendar_);
        PuzzleTrainer trainer(progress, {});
        const std::unique_ptr<Puzzle> puzzle = trainer.next(Source::Daily);
        QVERIFY(puzzle->hint().has_value());
        solve(*puzzle);
        QVERIFY(progress.current().puzzleRating == Rating());
        QCOMPARE(progress.current().puzzles.size(), 1);
        QCOMPARE(progress.current().streak(today_), 1);
    }

    void aDailyPuzzleSolvedAfterMidnightCountsForItsOwnDay() {
        Progress progress(calendar_);
        PuzzleTrainer trainer(progress, {});
        const std::unique_ptr<Puzzle> puzzle = trainer.next(Source::Daily);
        const QDate begun = std::exchange(today_, today_.addDays(1));
        solve(*puzzle);
        QCOMPARE(progress.current().dailyPuzzles, QList{begun});
        solve(*trainer.next(Source::Daily));
        QCOMPARE(progress.current().streak(today_), 2);
    }

    void aMistakeGoesToWhoeverMadeIt_data() {
        QTest::addColumn<int>("firstLevel");
        QTest::addColumn<QString>("second");
        QTest::addColumn<int>("secondLevel");
        QTest::addColumn<bool>("imported");
        QTest::addColumn<QStringList>("blamed");
        QTest::newRow("a profile") << 0 << "Ann" << 0 << false << QStringList{"Ann"};
        QTest::newRow("alone, with no name") << 1 << "" << 0 << false << QStringList{"Mia"};
        QTest::newRow("a guest") << 1 << "Zed" << 0 << false << QStringList();
        QTest::newRow("a friend with no name") << 0 << "" << 0 << false << QStringList();
        QTest::newRow("the computer") << 0 << "Ann" << 1 << false << QStringList();
        QTest::newRow("someone in a file") << 1 << "" << 0 << true << QStringList();
    }
    void aMistakeGoesToWhoeverMadeIt() {
        QFETCH(int, firstLevel);
        QFETCH(QString, second);
        QFETCH(int, secondLevel);
        QFETCH(bool, imported);
        QFETCH(QStringList, blamed);
        Progress progress(calendar_);
        progress.addProfile("Ann");
        progress.addProfile("Mia");
        Record record = gameAfter({}, lostGame).record();
        record.participants = {Participant{.level = firstLevel},
                               Participant{second.toStdString(), secondLevel}};
        record.imported = imported;
        Table table;
        table.controller.open(Game(record));
        collect(table, progress);
        QCOMPARE(thoseWithMistakes(progress), blamed);
    }

    void anUnnamedSeatIsNotTheFirstProfileOnceThatHasAName() {
        Progress progress(calendar_);
        progress.renameProfile("Player 1", "Ann");
        Table table;
        table.play("a1 b2 c3 b1 a2 b3");
        collect(table, progress);
        QCOMPARE(thoseWithMistakes(progress), QStringList());
    }

    void aLaterReviewTakesBackWhatItClears() {
        Progress progress(calendar_);
        progress.addProfile("Ann");
        Table table({.participants = {Participant{}, Participant{"Ann"}}});
        table.play(lostGame);
        const auto at = [](const char* moves, const char* played) {
            return Mistake{.moves = puzzles::parseLine(moves), .played = Move::stone(cell(played))};
        };
        progress.addMistakes({at("b2 a2 a1", "c3"), at("a1", "b1"), at("b2", "b1")});
        collect(table, progress);
        const QList<Mistake>& kept = progress.current().mistakes;
        QCOMPARE(kept.size(), 2);
        QVERIFY(kept[0].samePosition(at("a1", "b1")));
        QVERIFY(kept[1].played == Move::stone(cell("a2")) && !kept[1].after.empty());
    }

    void aStudyMoveIsNobodysMistake() {
        Progress progress(calendar_);
        Table table;
        table.play("b2 a1 c3");
        table.model.viewIndex(1);
        table.play("a2 c2"); // The first player lets a win go.
        collect(table, progress);
        QCOMPARE(thoseWithMistakes(progress), QStringList());
    }

    void aFailedMistakeComesBackSooner() {
        Progress progress(calendar_);
        progress.addProfile("Ann");
        Table table({.participants = {Participant{}, Participant{"Ann"}}});
        table.play(lostGame);
        collect(table, progress);
        collect(table, progress);
        QCOMPARE(progress.current().mistakes.size(), 1);

        PuzzleTrainer trainer(progress, {.nodes = 5000});
        const std::unique_ptr<Puzzle> failed = trainer.next(Source::Mistakes);
        QCOMPARE(after(*failed, "b1"), State::Refuted);
        failed->takeBack();
        QCOMPARE(after(*failed, "c3"), State::Solved);
        QVERIFY(trainer.next(Source::Mistakes) == nullptr);

        today_ = today_.addDays(1);
        QCOMPARE(after(*trainer.next(Source::Mistakes), "a3"), State::Solved);
        today_ = today_.addDays(2);
        QVERIFY(trainer.next(Source::Mistakes) == nullptr);
        today_ = today_.addDays(1);
        QVERIFY(trainer.next(Source::Mistakes) != nullptr);
        QVERIFY(progress.current().puzzleRating == Rating());
    }

    void aStoredMistakeThatMakesNoSenseIsPassedOver() {
        Progress progress(calendar_);
        const Move centre = Move::stone(cell("b2"));
        progress.addMistakes({{.played = centre},
                              {.moves = {centre}, .played = centre},
                              {.moves = {centre, centre}}});
        QVERIFY(PuzzleTrainer(progress, {}).next(Source::Mistakes) == nullptr);
    }
};

INAROW_TEST(PracticeTest)
#include "practice_test.moc"
