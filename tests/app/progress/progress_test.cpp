#include "app/progress/progress.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;

class ProgressTest : public QObject {
    Q_OBJECT

    static Mistake mistakeAfter(Cell first) {
        return {.spec = rules("freestyle"), .moves = {Move::stone(first)}};
    }

private slots:
    void eachProfileKeepsItsOwnThroughRenamingAndRemoving() {
        Progress progress;
        progress.noteLesson("fork");
        progress.addProfile("  Ann  ");
        QCOMPARE(progress.current().name, "Ann");
        QVERIFY(progress.current().lessons.isEmpty());
        progress.rate({"game", {}, {{{"Ann"}, {"Player 1"}}}, Seat::First});

        progress.renameProfile("Player 1", "Bo");
        QCOMPARE(progress.current().scores.keys(), QStringList{"Bo"});
        progress.switchTo("Bo");
        QCOMPARE(progress.current().lessons, QStringList{"fork"});
        progress.removeProfile("Bo");
        QCOMPARE(progress.current().name, "Ann");
        QVERIFY(progress.current().scores.isEmpty());
        progress.removeProfile("Ann");
        QCOMPARE(progress.family().profiles.size(), 1);
    }

    void aNameThatWillNotDoIsExplained() {
        Progress progress;
        progress.addProfile("Ann");
        QCOMPARE(progress.whyNotNamed(" "), "A profile needs a name.");
        QCOMPARE(progress.whyNotNamed("ANN"), "There is already a profile called Ann.");
        QCOMPARE(progress.whyNotNamed("ANN", "Ann"), "");
        QVERIFY(progress.whyNotNamed(QString(41, 'a')).contains("40"));
        for (int number = 0; number < 30; ++number)
            progress.addProfile(QString::number(number));
        QCOMPARE(progress.family().profiles.size(), Family::mostProfiles);
    }

    void aNewProfileCanTakeAFormerName() {
        Progress progress;
        progress.noteLesson("fork");
        progress.renameProfile("Player 1", "Ann");
        progress.renameProfile("Ann", "Anna");
        progress.addProfile("Ann");
        QVERIFY(progress.current().lessons.isEmpty());
        progress.removeProfile("Ann");
        QVERIFY(progress.family().find("Ann") == nullptr);
    }

    void onlyTheFirstTryAtAPuzzleIsRated() {
        Progress progress;
        progress.notePuzzle("a", levelRating(2), false);
        const Rating failed = progress.current().puzzleRating;
        QVERIFY(failed.value < Rating().value);
        progress.notePuzzle("a", levelRating(2), true);
        QCOMPARE(progress.current().puzzleRating, failed);
        progress.notePuzzle("b", levelRating(2), true);
        QVERIFY(progress.current().puzzleRating.value > failed.value);
    }

    void aStreakLastsUntilADayIsMissed() {
        QDate day(2026, 2, 26);
        Progress progress([&day] { return day; });
        for (const int gap : {0, 3, 0, -1, 2}) { // The clock may be set back.
            day = day.addDays(gap);
            progress.noteDailyPuzzle(progress.today());
        }
        QCOMPARE(progress.current().streak(day), 3);
        QCOMPARE(progress.current().streak(day.addDays(1)), 3);
        QCOMPARE(progress.current().streak(day.addDays(2)), 0);
    }

    void aMistakeComesBackUntilItIsLearnt() {
        QDate day(2026, 3, 1);
        Progress progress([&day] { return day; });
        const Mistake mistake = mistakeAfter({7, 7});
        progress.addMistakes({mistake, mistake});
        QCOMPARE(progress.current().dueMistakes(day).size(), 1);
        for (const auto& [solved, days] :
             {std::pair(true, 3), std::pair(false, 1), std::pair(true, 3), std::pair(true, 7),
              std::pair(true, 21)}) {
            progress.noteMistakeTried(mistake, solved);
            progress.noteMistakeTried(mistake, true); // Too soon to count.
            day = day.addDays(days);
            QVERIFY(progress.current().dueMistakes(day.addDays(-1)).isEmpty());
            QCOMPARE(progress.current().dueMistakes(day).size(), 1);
        }
        progress.noteMistakeTried(mistake, true);
        progress.addMistakes({mistake});
        QVERIFY(progress.current().dueMistakes(day.addYears(1)).isEmpty());
    }

    void theOldestMistakesMakeRoom() {
        Progress progress;
        for (int index = 0; index <= Profile::mostMistakes; ++index)
            progress.addMistakes({mistakeAfter({index % 15, index / 15})});
        QCOMPARE(progress.current().mistakes.size(), Profile::mostMistakes);
        QVERIFY(progress.current().mistakes.first().samePosition(mistakeAfter({1, 0})));
        QVERIFY(mistakeAfter({1, 0}).position());
        QVERIFY(!mistakeAfter({15, 0}).position());
    }
};

INAROW_TEST(ProgressTest)
#include "progress_test.moc"
