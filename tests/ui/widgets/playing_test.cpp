#include "tests/support/suites.hpp"
#include "tests/ui/widgets/table_window.hpp"
#include "ui/widgets/banner.hpp"
#include "ui/widgets/board_navigator.hpp"
#include "ui/widgets/play_area.hpp"
#include "ui/widgets/player_cards.hpp"
#include "ui/widgets/players_dialog.hpp"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTextBrowser>

using namespace inarow;
using namespace inarow::test;

class PlayingTest : public QObject {
    Q_OBJECT

    static QString text(QWidget& window, const char* name) {
        return find<QLabel>(window, name).text();
    }

    /// The banner's lines that can be read whole, with nothing over them.
    static QString legible(QWidget& window) {
        QCoreApplication::processEvents();
        auto& banner = find<Banner>(window);
        QStringList lines;
        for (const QLabel* const line : banner.findChildren<QLabel*>()) {
            const auto covers = [line](const QPushButton* button) {
                return button->isVisible() && button->geometry().intersects(line->geometry());
            };
            if (line->isVisible() && line->width() >= line->sizeHint().width() &&
                banner.rect().contains(line->geometry()) &&
                std::ranges::none_of(banner.findChildren<QPushButton*>(), covers))
                lines << line->text();
        }
        return lines.join(' ');
    }

private slots:
    void aGameIsClickedUndoneAndRedone_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("result");
        QTest::newRow("3×3 draw") << GameSpec() << "b2 a1 c3 a3 a2 c2 b3 b1 c1"
                                  << "Draw";
        QTest::newRow("win that fills the board") << GameSpec() << "a1 b1 c1 a2 b2 c2 b3 a3 c3"
                                                  << "Player 1 wins";
        QTest::newRow("Gomoku") << rules("freestyle") << "a1 h8 b2 h9 c3 h10 e5 h11 d4"
                                << "Player 1 wins";
        QTest::newRow("three players")
            << GameSpec{.width = 5, .height = 5, .players = 3} << "a1 a2 a3 e1 e2 b3 c5 d5 c3"
            << "Player 3 wins";
        QTest::newRow("1000×1000") << GameSpec{.width = 1000, .height = 1000, .k = 5}
                                   << "sg501 sh501 sg502 sh502 sg503 sh503 sg504 sh504 sg505"
                                   << "Player 1 wins";
    }
    void aGameIsClickedUndoneAndRedone() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, moves);
        QFETCH(QString, result);
        TableWindow table({.spec = spec});
        const QSignalSpy made(&table.model, &GameModel::moveMade);
        const QSignalSpy won(&table.model, &GameModel::gameWon);
        const QSignalSpy drawn(&table.model, &GameModel::gameDrawn);
        clickCells(table.window, moves);
        QCOMPARE(bannerHeadline(table.window), result);
        QCOMPARE(made.size(), 9);
        QCOMPARE(won.size(), result == "Draw" ? 0 : 1);
        QCOMPARE(drawn.size(), result == "Draw" ? 1 : 0);

        for (int i = 0; i < 9; ++i)
            clickButton(table.window, "undo");
        QCOMPARE(boardIn(table.window).position().board().stones(), 0);
        for (int i = 0; i < 9; ++i)
            pressKeys("Ctrl+Y");
        QCOMPARE(table.played(), moves);
        QCOMPARE(bannerHeadline(table.window), result);
    }

    void theBoardHasTheFocusFromTheStart() {
        const TableWindow table;
        pressKeys("Return, A, 1, Return, Up, Space");
        QCOMPARE(table.played(), "b2 a1 a2");
    }

    void anEmptyBoardSaysHowToWin_data() {
        QTest::addColumn<QString>("goal");
        QTest::newRow("tictactoe") << "Get 3 in a row to win.";
        QTest::newRow("standard") << "Get exactly 5 in a row to win.";
        QTest::newRow("misere") << "Whoever gets 3 in a row loses.";
    }
    void anEmptyBoardSaysHowToWin() {
        TableWindow table({.spec = rules(QTest::currentDataTag())});
        QTEST(bannerDetail(table.window), "goal");
        clickCells(table.window, "b2");
        QCOMPARE(bannerDetail(table.window), "");
    }

    void aClickOnThePlayersChangesANameAndALevelInMidGame() {
        Record record = againstComputer();
        record.participants[1].wins = 2;
        TableWindow table(record);
        clickCells(table.window, "b2");
        QTest::mouseClick(&find<QLabel>(table.window, "name1"), Qt::LeftButton);
        auto& dialog = find<PlayersDialog>(table.window);
        QTest::keyClicks(&find<QLineEdit>(dialog, "name1"), "Ann");
        QTest::keyClick(&find<QComboBox>(dialog, "kind2"), Qt::Key_Down);
        clickButton(dialog, "change");
        QCOMPARE(text(table.window, "name1"), "Ann");
        QCOMPARE(table.model.record().participants[1], (Participant{.level = 2, .wins = 2}));
        QCOMPARE(table.played(), "b2");
        QTRY_VERIFY(table.computer->waiting);
    }

    void theLastMoveStaysInViewAsTheWindowShrinks() {
        TableWindow table({.spec = {.width = 100, .height = 100, .k = 5, .players = 4}});
        table.window.resize(1100, 750);
        QCoreApplication::processEvents();
        const int roomy = find<PlayerCards>(table.window).sizeHint().height();
        const BoardCamera& camera = boardIn(table.window).camera();
        const Cell corner = camera.cellAt(camera.viewport().topLeft() + QPointF(40, 40));
        table.controller.submit(Move::stone(corner));
        table.window.resize(640, 480);
        QTRY_VERIFY(find<PlayerCards>(table.window).height() < roomy);
        QVERIFY(camera.viewport().contains(camera.cellRect(corner)));
    }

    void theZoomButtonsStandBesideAWholeBoard() {
        TableWindow table({.spec = {.width = 100, .height = 100, .k = 5}});
        table.window.resize(640, 480);
        pressKeys("Ctrl+0");
        QCoreApplication::processEvents();
        QVERIFY(!boardIn(table.window)
                     .camera()
                     .boardRect()
                     .intersects(find<BoardNavigator>(table.window).geometry()));
    }

    void theMapMakesWayForWhatItWouldHide() {
        TableWindow table({.spec = {.width = 100, .height = 100, .k = 5}});
        table.window.resize(640, 480);
        QTest::mouseMove(table.window.windowHandle(), {1, 1});
        QCoreApplication::processEvents();
        BoardWidget& board = boardIn(table.window);
        const auto& map = find<BoardNavigator>(table.window);
        const QRect home = map.geometry();
        const Cell under = board.camera().cellAt(home.center());
        board.setAim({{under, true}});
        QVERIFY(!map.geometry().intersects(home));
        board.setAim({});
        QCOMPARE(map.geometry(), home);
        table.controller.submit(Move::stone(under));
        QVERIFY(!map.geometry().intersects(home));

        board.reveal(cell("cv1"));
        QCOMPARE(board.childAt(pointOf(board, "cv1")), nullptr);
    }

    void aNarrowBannerIsReadWholeAndKeepsItsHeight() {
        Record record;
        record.participants[1] = {"oak", engineLevel};
        TableWindow table(record);
        table.window.resize(640, 480);
        clickCells(table.window, "b2");
        const QRect board = boardIn(table.window).geometry();
        QTRY_VERIFY(table.computer->waiting);
        const QString reason = "oak could not be started: No such file or directory.";
        emit table.computer->failed(table.computer->ticket, reason);
        QCOMPARE(legible(table.window), "Paused " + reason);
        QCOMPARE(boardIn(table.window).geometry(), board);

        clickButton(table.window, "takeOver");
        const QString remark =
            "A remark that is too long for one line of a window as narrow as this one.";
        table.window.playArea().remark(remark);
        QCOMPARE(legible(table.window).right(remark.size()), remark);
        clickCells(table.window, "a1");
        pressKeys("Home");
        QCOMPARE(legible(table.window), "Study Viewing the start Player 1 to move");
        QCOMPARE(boardIn(table.window).geometry(), board);
    }

    void aRefusalIsExplainedUntilTheNextMove() {
        TableWindow table;
        clickCells(table.window, "b2 b2");
        QCOMPARE(bannerDetail(table.window), "b2 is already taken.");
        pressKeys("Z, 9, Return");
        QCOMPARE(bannerDetail(table.window), "z9 is off the board.");
        clickCells(table.window, "a1");
        QCOMPARE(bannerDetail(table.window), "");
    }

    void undoTakesBackTheResultAndTheScore() {
        TableWindow table;
        clickCells(table.window, "a1 a2 b1 b2 c1");
        QCOMPARE(text(table.window, "score1"), "1");
        pressKeys("Ctrl+Z");
        QCOMPARE(text(table.window, "score1"), "0");
        clickCells(table.window, "c3 c2");
        QCOMPARE(bannerHeadline(table.window), "Player 2 wins");
    }

    void aRematchRotatesTheFirstMoveAndKeepsTheScore() {
        TableWindow table;
        clickCells(table.window, "a1 a2 b1 b2 c1");
        clickButton(table.window, "rematch");
        QCOMPARE(table.played(), "");
        QCOMPARE(bannerHeadline(table.window), "Player 2 to move");
        QCOMPARE(table.model.live().toMove(), Colour::White);
        QCOMPARE(text(table.window, "name1"), "Player 1");
        QCOMPARE(text(table.window, "score1"), "1");
        QCOMPARE(QApplication::focusWidget(), &boardIn(table.window));
    }

    void clicksWhileTheComputerThinksPlaceNothing() {
        TableWindow table(againstComputer());
        clickCells(table.window, "b2 a1 c1");
        QCOMPARE(table.played(), "b2");
        QCOMPARE(bannerDetail(table.window), "This move is for Pip.");
        clickButton(table.window, "moveNow");
        QVERIFY(table.computer->hurried);
    }

    void oneClickStartsAGameAgainstTheComputer() {
        TableWindow table;
        clickButton(table.window, "playComputer");
        clickCells(table.window, "b2");
        QVERIFY(table.computer->waiting);
        QCOMPARE(table.settings->lastChoices, GameChoices());
    }

    void aPersonCanTakeTheSeatOfAnEngineThatFailed() {
        Record record;
        record.participants[0] = {"oak", engineLevel};
        TableWindow table(record);
        emit table.computer->failed(table.computer->ticket, "It crashed.");
        QCOMPARE(bannerDetail(table.window), "oak: It crashed.");
        clickButton(table.window, "takeOver");
        clickCells(table.window, "b2");
        QCOMPARE(table.played(), "b2");
    }

    void computersCanBeWatchedAndPaused() {
        Record record;
        record.participants.fill({.level = 1});
        TableWindow table(record);
        clickButton(table.window, "pause");
        QVERIFY(!table.controller.thinkingSeat());
        clickButton(table.window, "resume");
        QCOMPARE(table.controller.thinkingSeat(), Seat::First);
    }

    void theToolBarNamesTheGame() {
        TableWindow table({.spec = rules("freestyle")});
        table.window.resize(1400, 750);
        const auto& title = find<QLabel>(table.window, "title");
        QCOMPARE(title.text(), "Gomoku · 15×15 · 5 in a row");
        QTRY_VERIFY(title.width() >= title.sizeHint().width());
    }

    void namesStayPlainText() {
        Record record;
        record.participants[0].name = "<b>%2&amp;";
        TableWindow table(record);
        QCOMPARE(bannerHeadline(table.window), "<b>%2&amp; to move");
        for (const QLabel* const label : table.window.findChildren<QLabel*>())
            QVERIFY(!label->text().contains("<b>") || label->textFormat() == Qt::PlainText);
    }

    void helpShowsTheRulesInPlayAndTheKeys_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("words");
        QTest::newRow("rules") << "F1"
                               << "two open threes";
        QTest::newRow("shortcuts") << "Ctrl+/"
                                   << "Ctrl+Z";
    }
    void helpShowsTheRulesInPlayAndTheKeys() {
        QFETCH(QString, keys);
        QFETCH(QString, words);
        TableWindow table({.spec = rules("renju")});
        pressKeys(keys);
        QVERIFY(find<QTextBrowser>(table.window).toPlainText().contains(words));
    }

    void theWindowFitsASmallScreenWithEightPlayers() {
        const TableWindow table({.spec = {.width = 1000, .height = 1000, .k = 5, .players = 8},
                                 .clock = {TimeControl::Kind::Total, std::chrono::hours(1)}});
        const QSize least = table.window.minimumSizeHint();
        QVERIFY(least.width() <= 640 && least.height() <= 480);
    }

    void anIdleWindowRunsNoTimer() {
        TableWindow table;
        table.settings.set(&Preferences::animations, true);
        clickCells(table.window, "b2 a1");
        const auto timers = [] {
            QList<QObject*> objects = qApp->findChildren<QObject*>();
            for (QWidget* const widget : QApplication::allWidgets())
                objects << widget << widget->findChildren<QObject*>();
            return std::ranges::count_if(objects, [](QObject* object) {
                const auto* const animation = qobject_cast<QAbstractAnimation*>(object);
                return (animation != nullptr &&
                        animation->state() == QAbstractAnimation::Running) ||
                       !QAbstractEventDispatcher::instance()->registeredTimers(object).isEmpty();
            });
        };
        QVERIFY(timers() > 0);
        QTRY_COMPARE(timers(), 0);
    }
};

INAROW_TEST(PlayingTest)
#include "playing_test.moc"
