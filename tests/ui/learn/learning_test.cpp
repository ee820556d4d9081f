#include "app/practice/next_up.hpp"
#include "app/text/in_words.hpp"
#include "tests/support/games.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/window.hpp"
#include "ui/desktop/desktop.hpp"
#include "ui/learn/card.hpp"
#include "ui/learn/game_tile.hpp"
#include "ui/learn/home_page.hpp"
#include "ui/learn/learn_pages.hpp"
#include "ui/study/puzzle_area.hpp"
#include "ui/widgets/play_area.hpp"
#include "ui/widgets/win_moment.hpp"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QScrollBar>
#include <QTest>

using namespace inarow;
using namespace inarow::test;
using namespace std::chrono_literals;

namespace {

/// The whole program on a chosen day.
struct Visit {
    Desktop desktop;
    MainWindow& window = desktop.window();
    GameController& controller = desktop.controller();
    Progress& progress = desktop.progress();

    explicit Visit(const Launch& launch = {}, QDate day = {2031, 3, 14})
        : desktop(launch, {.pause = 0ms, .thinking = 100ms}) {
        desktop.settings().set(&Preferences::animations, false);
        progress.setCalendar([day] { return day; });
        window.resize(800, 600);
        showAndActivate(window);
    }

    void click(const QString& buttons) const {
        for (const QString& name : buttons.split(' '))
            clickButton(window, name);
        QCoreApplication::processEvents();
    }
    bool showsGame() const { return window.playArea().isVisible(); }
    QString label(const QString& name) const { return find<QLabel>(window, name).text(); }
    const Card::Content& card(const QString& name) const {
        return find<Card>(window, name).content();
    }
    const Puzzle& puzzle() const { return *find<PuzzleArea>(window).findChild<Puzzle*>(); }
    const Overlay& overlay(BoardWidget::Layer layer) const {
        return boardIn(window).overlay(layer);
    }

    void awaitVerdict() const {
        if (!QTest::qWaitFor([this] { return puzzle().state() != Puzzle::State::Thinking; },
                             60'000))
            throw std::runtime_error("the try was not judged");
    }
    void tryCell(const QString& name) const {
        clickCells(window, name);
        awaitVerdict();
    }
    QString answer() const { return QString::fromStdString(moveName(puzzle().solution().value())); }
    void solve() const {
        while (puzzle().state() == Puzzle::State::Asking)
            tryCell(answer());
        QCOMPARE(bannerHeadline(window), "Solved");
    }
};

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    void homeIsMadeOnlyWhenAskedFor() {
        const Visit visit;
        QVERIFY(visit.showsGame());
        QVERIFY(visit.window.findChild<LearnPages*>() == nullptr);
        pressKeys("Alt+Home");
        QVERIFY(!visit.showsGame());
        QCOMPARE(visit.card("continue").title, "Tic-tac-toe");
        pressKeys("Return");
        QVERIFY(visit.showsGame());
    }

    void theGameMenuOpensByItsKeyOnEveryPage() {
        Visit visit;
        for (const auto& [button, entry] : {std::pair("home", "goHome"), {"leaveHome", "home"}}) {
            visit.click(button);
            pressKeys("Alt+G");
            QWidget* const menu = QApplication::activePopupWidget();
            QVERIFY(menu != nullptr);
            QCOMPARE(menu->actions().first()->objectName(), entry);
            menu->close();
            showAndActivate(visit.window);
        }
    }

    void aSlowerWinIsAcceptedAndCalledSo() {
        const Visit visit;
        visit.click("home nextLesson");
        visit.tryCell("a3");
        QTRY_COMPARE(bannerDetail(visit.window), "a3 wins too, but more slowly. The reply is c2.");
    }

    void aSolvedTaskIsAMomentAndIsHeard() {
        const Visit visit;
        visit.click("home nextLesson");
        QString heard;
        connect(&find<LearnPages>(visit.window), &LearnPages::soundWanted, &visit.window,
                [&heard](Sound sound) { heard += static_cast<char>(sound); });
        visit.tryCell("c3");
        visit.click("retry");
        QVERIFY(visit.window.findChild<WinMoment*>() == nullptr);
        visit.solve();
        QCOMPARE(find<WinMoment>(visit.window).win().words, "Solved");
        QCOMPARE(heard, "mw");
    }

    void anyGameStartsInTwoClicks() {
        const Visit visit;
        const QList<Preset> presets = Preset::all();
        for (qsizetype index = 0; index < presets.size(); ++index) {
            const bool computer = index % 2 == 0;
            visit.click("home");
            clickButton(*find<HomePage>(visit.window).findChildren<GameTile*>().at(index),
                        computer ? "withComputer" : "withFriend");
            QVERIFY(visit.showsGame());
            QVERIFY(visit.controller.model().record().spec == presets[index].spec);
            QVERIFY(visit.controller.isHuman(Seat::First));
            QCOMPARE(visit.controller.isHuman(Seat::Second), !computer);
        }
    }

    void theNextOpponentIsTheSuggestedOne() {
        const Visit visit;
        visit.click("home nextOpponent");
        QVERIFY(visit.showsGame());
        QCOMPARE(visit.controller.model().record().participants[1].level,
                 visit.progress.current().suggestedLevel({}));
    }

    void theGameWaitsAndIsNotLost() {
        const Visit visit;
        visit.controller.start({.participants = {Participant{}, Participant{.level = 1}},
                                .clock = {TimeControl::Kind::Total, 10min}});
        clickCells(visit.window, "b2");
        pressKeys("Alt+Home");
        const int plies = visit.controller.model().live().plies();
        visit.click("todaysPuzzle");
        pressKeys("Ctrl+Z");
        QVERIFY(!visit.controller.clock().running());
        QVERIFY(!visit.controller.thinkingSeat());
        QCOMPARE(visit.controller.model().live().plies(), plies);
        pressKeys("Esc, Esc");
        QVERIFY(visit.showsGame());
        QVERIFY(visit.controller.clock().running());
        QTRY_COMPARE(visit.controller.model().live().plies(), 2);

        visit.click("home withFriend undo");
        QCOMPARE(visit.controller.model().live().plies(), 2);
    }

    void homeFitsTheWindow_data() {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(800, 600), QSize(1100, 750), QSize(1920, 1080)})
            QTest::addRow("%d", size.width()) << size;
    }
    void homeFitsTheWindow() {
        QFETCH(QSize, size);
        const Visit visit;
        visit.click("home");
        visit.window.resize(size);
        const auto& home = find<HomePage>(visit.window);
        QTRY_COMPARE(home.width(), size.width());
        QTRY_COMPARE(home.verticalScrollBar()->maximum(), 0);
        for (const QPushButton* const button : home.findChildren<QPushButton*>())
            QTRY_COMPARE(button->visibleRegion(), QRegion(button->rect()));
    }

    void theDailyPuzzleBuildsAStreakThatIsKept() {
        const Scratch disk;
        const Launch launch{.folders = {disk.path("data"), disk.path("config")}};
        for (const int day : {1, 2}) {
            const Visit visit(launch, {2031, 3, day});
            QTRY_COMPARE(visit.progress.current().dailyPuzzles.size(), day - 1);
            visit.click("home todaysPuzzle");
            const int before = visit.label("puzzleRating").toInt();
            visit.solve();
            QCOMPARE(visit.label("streak").toInt(), day);
            QVERIFY(visit.label("puzzleRating").toInt() > before);
            visit.click("homeTab");
            QVERIFY(visit.card("todaysPuzzle").done);
        }
    }

    void aHintGoesFromTheAreaToTheReasonToTheMove() {
        const Visit visit;
        visit.click("home puzzlesTab puzzleHint");
        const QString answer = visit.answer();
        const QRect point = areaOf(cell(answer));
        const QRect area = visit.overlay(BoardWidget::Layer::Remedy).area;
        QVERIFY(area.contains(point) && area != point);
        const QString first = bannerDetail(visit.window);
        pressKeys("Ctrl+H");
        QVERIFY(bannerDetail(visit.window) != first);
        QVERIFY(!bannerDetail(visit.window).contains(answer));
        pressKeys("Ctrl+H");
        QVERIFY(bannerDetail(visit.window).contains(answer));
        QCOMPARE(visit.overlay(BoardWidget::Layer::Remedy).area, point);
    }

    void ratedPuzzlesFollowTheChosenGame() {
        const Visit visit;
        visit.click("home puzzlesTab ratedPuzzles");
        auto& games = find<QComboBox>(visit.window, "puzzleGame");
        games.setFocus();
        QTest::keyClicks(&games, "R");
        QVERIFY(visit.puzzle().position().spec() == rules("renju"));
        const Position first = visit.puzzle().start();
        visit.click("skipPuzzle");
        QVERIFY(visit.puzzle().position().spec() == rules("renju"));
        QVERIFY(!samePosition(visit.puzzle().start(), first));
        QVERIFY(visit.progress.current().puzzles.isEmpty());
        visit.solve();
        visit.click("nextPuzzle");
        QCOMPARE(visit.puzzle().state(), Puzzle::State::Asking);
        QCOMPARE(visit.progress.current().puzzles.size(), 1);
    }

    void aReviewedErrorBecomesAPuzzle() {
        const Visit visit;
        visit.progress.addProfile("Ann");
        visit.controller.start({.participants = {Participant{"Guest"}, Participant{"Ann"}}});
        clickCells(visit.window, "b2 a2 a1 c3 b1 c1 b3");
        visit.click("review");
        QTRY_COMPARE_WITH_TIMEOUT(visit.progress.current().mistakes.size(), 1, 60'000);
        visit.click("home puzzlesTab myMistakes");
        QVERIFY(visit.label("puzzleRemark").contains("a2"));
        visit.tryCell("b1");
        QCOMPARE(bannerHeadline(visit.window), "Not b1");
        QVERIFY(visit.overlay(BoardWidget::Layer::Flaw).line.size() > 1);
        visit.click("retry");
        QTest::keyClicks(&boardIn(visit.window), "c1");
        pressKeys("Return");
        visit.awaitVerdict();
        QCOMPARE(bannerHeadline(visit.window), "Solved");
        pressKeys("F8");
        QVERIFY(visit.label("noMistakes").contains("comes back"));
    }

    void aLessonIsTickedForWhoeverPlayedItThrough() {
        const Visit visit;
        const puzzles::Lesson& lesson = puzzles::lessons().front();
        visit.click("home nextLesson");
        for (const puzzles::Lesson::Step& step : lesson.steps) {
            QVERIFY(!hasDone(visit.progress.current(), lesson));
            QCOMPARE(visit.label("lessonText"), inWords(step.text));
            pressKeys("F8"); // It cannot be skipped.
            visit.solve();
            visit.click("nextStep");
        }
        QCOMPARE(visit.label("lessonTitle"), inWords(puzzles::lessons()[1].title));
        pressKeys("Esc");
        QVERIFY(visit.card(idOf(lesson)).done);
        visit.progress.addProfile("Ann");
        QVERIFY(!visit.card(idOf(lesson)).done);
    }

    void aReplyIsShownAStoneAtATimeAndInputDoesNotWait() {
        Visit visit;
        visit.desktop.settings().set(&Preferences::animations, true);
        visit.click("home todaysPuzzle");
        const int plies = visit.puzzle().position().plies();
        clickCells(visit.window, visit.answer());
        QCOMPARE(boardIn(visit.window).position().plies(), plies + 1);
        QTRY_COMPARE(boardIn(visit.window).position().plies(), plies + 2);
        while (visit.puzzle().state() == Puzzle::State::Asking)
            clickCells(visit.window, visit.answer());
        QTRY_COMPARE(bannerHeadline(visit.window), "Solved");
    }
};

INAROW_TEST(LearningTest)
#include "learning_test.moc"
