#include "tests/support/suites.hpp"
#include "tests/ui/widgets/fake_reader.hpp"
#include "tests/ui/widgets/table_window.hpp"
#include "ui/board/accessible_board.hpp"
#include "ui/widgets/move_list.hpp"
#include "ui/widgets/play_area.hpp"

using namespace inarow;
using namespace inarow::test;
using namespace std::chrono_literals;

class ScreenReaderTest : public QObject {
    Q_OBJECT

    struct Heard : FakeReader, TableWindow {
        explicit Heard(Record record = {}) : TableWindow(std::move(record)) { announcements(); }

        QAccessibleInterface& board() {
            return *QAccessible::queryAccessibleInterface(&boardIn(window));
        }
        QAccessibleTableInterface& grid() { return *board().tableInterface(); }
        QAccessibleInterface& at(const QString& name) {
            return *grid().cellAt(grid().rowCount() - 1 - cell(name).row, cell(name).column);
        }
    };

private slots:
    void theBoardIsATableThatReadsFromTheTop() {
        Heard table({.spec = rules("gravity")});
        QCOMPARE(table.board().role(), QAccessible::Table);
        QCOMPARE(table.grid().rowCount(), 6);
        QCOMPARE(table.grid().columnCount(), 7);
        QCOMPARE(table.grid().rowDescription(0), "6");
        QCOMPARE(table.grid().columnDescription(6), "g");
        QAccessibleInterface* const b5 = table.grid().cellAt(1, 1);
        QCOMPARE(b5->text(QAccessible::Name), "b5, empty");
        QCOMPARE(b5->tableCellInterface()->rowIndex(), 1);
        QCOMPARE(b5->parent(), &table.board());
        QCOMPARE(table.board().indexOfChild(b5), 8);
        QCOMPARE(table.board().child(8), b5);
        const QPoint point =
            boardIn(table.window).mapToGlobal(pointOf(boardIn(table.window), "b5"));
        QVERIFY(b5->rect().contains(point));
        QCOMPARE(table.board().childAt(point.x(), point.y()), b5);
        for (const QPoint off : {QPoint(-1, 0), QPoint(0, -1), QPoint(7, 0), QPoint(0, 6)})
            QCOMPARE(table.grid().cellAt(off.y(), off.x()), nullptr);
        QCOMPARE(table.board().child(-1), nullptr);
    }

    void aCellSaysWhatIsOnIt_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("name");
        QTest::newRow("a mark") << GameSpec() << "a1 b2"
                                << "a1, X";
        QTest::newRow("a stone") << rules("freestyle") << "h8 i9"
                                 << "i9, White, last move";
        QTest::newRow("a third player")
            << GameSpec{.width = 5, .height = 5, .k = 3, .players = 3} << "a1 a2 a3 b1"
            << "a3, Triangle";
        QTest::newRow("a foul") << rules("renju") << "h8 a1 i8 a3 g7 a5 g6 a7"
                                << "g8, forbidden";
        QTest::newRow("the opening") << rules("freestyle", Opening::Pro) << "h8 h9"
                                     << "j10, forbidden";
        QTest::newRow("a win") << GameSpec() << "a3 a1 b2 a2 c1"
                               << "b2, X, winning row";
        QTest::newRow("beside a win") << GameSpec() << "a3 a1 b2 a2 c1"
                                      << "a2, O";
        QTest::newRow("misère") << rules("misere") << "a3 a1 b2 a2 c1"
                                << "c1, X, last move, losing row";
    }
    void aCellSaysWhatIsOnIt() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, moves);
        QFETCH(QString, name);
        Heard table({.spec = spec});
        table.play(moves);
        QCOMPARE(table.at(name.section(',', 0, 0)).text(QAccessible::Name), name);
    }

    void theCursorIsFollowedAndChangesAreReported() {
        Heard table;
        pressKeys("Left");
        QCOMPARE(table.focusedCells(), "a2, empty");
        QVERIFY(table.at("a2").state().focused);
        QCOMPARE(table.board().focusChild(), &table.at("a2"));
        pressKeys("Return");
        QCOMPARE(table.renamedCells(), "a2, X, last move");
        table.play("c3");
        QCOMPARE(table.renamedCells(), "a2, X");
        pressKeys("Up");
        QCOMPARE(table.focusedCells(), "a3, empty");
        QVERIFY(!table.at("a2").state().focused);
    }

    void aCellCanBePressed() {
        Heard table({.spec = rules("gravity")});
        table.at("c5").actionInterface()->doAction(QAccessibleActionInterface::setFocusAction());
        QCOMPARE(table.played(), "");
        QCOMPARE(table.focusedCells(), "c5, empty");
        table.at("d6").actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(table.played(), "d1");
    }

    void aMillionCellsAreWithinReachAndFewAreKept() {
        Heard table({.spec = {.width = 1000, .height = 1000, .k = 5}});
        QVERIFY(table.board().childCount() < 1100);
        QTest::keyClicks(&boardIn(table.window), "all1");
        QAccessibleInterface* const cursor = table.board().focusChild();
        const QAccessible::Id cursorId = QAccessible::uniqueId(cursor);
        QCOMPARE(table.board().child(table.board().indexOfChild(cursor)), cursor);

        QList<QAccessible::Id> ids;
        for (int index = 0; index < 5000; ++index)
            ids << QAccessible::uniqueId(table.grid().cellAt(index / 1000, index % 1000));
        const auto alive = [&] {
            return std::ranges::count_if(ids, QAccessible::accessibleInterface);
        };
        QCOMPARE(alive(), AccessibleBoard::mostCells - 1);
        QCOMPARE(QAccessible::accessibleInterface(cursorId), cursor);
        QCOMPARE(cursor->text(QAccessible::Name), "all1, empty");
        QVERIFY(table.at("a1000").state().offscreen);

        // A reader may still hold a cell of the game before.
        table.controller.start({});
        QVERIFY(cursor->state().invisible);
        cursor->actionInterface()->doAction(QAccessibleActionInterface::pressAction());
        QCOMPARE(table.played(), "");
    }

    void movesRefusalsAndTheResultAreAnnounced() {
        Heard table(againstComputer());
        clickCells(table.window, "a1");
        QCOMPARE(table.announcements(), "Player 1, X: a1. Pip to move.");
        table.computer->answer("b1");
        QCOMPARE(table.announcements(), "Pip, O: b1. Your turn.");
        for (int attempt = 0; attempt < 2; ++attempt) {
            table.play("b1");
            QCOMPARE(table.announcements(), "b1 is already taken.");
        }
        table.play("a2");
        table.computer->answer("b2");
        table.announcements();
        table.play("a3");
        QCOMPARE(table.announcements(),
                 "Player 1, X: a3. Player 1 wins. 3 in a row, from a1 to a3.");
        QCOMPARE(table.announcements(), "");
    }

    void goingBackSaysWhereItLed() {
        Heard table;
        table.play("a1 b2 c3");
        table.announcements();
        pressKeys("Ctrl+Z");
        QCOMPARE(table.announcements(), "After Player 2, O: b2. Player 1 to move.");
        pressKeys("PgUp");
        QCOMPARE(table.announcements(),
                 "After Player 1, X: a1. Viewing move 1. Player 2 to move. Study.");
        QCOMPARE(find<MoveList>(table.window).currentIndex().data(Qt::AccessibleTextRole),
                 "1. Player 1: a1");
    }

    void theMoveListSpeaksOnlyWhileItHasTheFocus() {
        Heard table;
        table.play("a1 b2");
        QCOMPARE(table.focusedCells(), "");
        find<MoveList>(table.window).setFocus();
        QCOMPARE(table.focusedCells(), "2. Player 2: b2");
        pressKeys("Up, Up");
        QCOMPARE(table.focusedCells(), "1. Player 1: a1 | Start");
    }

    void settingUpSaysWhatBecameOfTheCell() {
        Heard table({.spec = rules("gravity")});
        chooseAction(table.window, "setUp");
        table.announcements();
        clickCells(table.window, "c4");
        QCOMPARE(table.announcements(), "c1, Red.");
        clickCells(table.window, "c1");
        QCOMPARE(table.announcements(), "c1, empty.");
    }

    void aHintAndLowTimeAreHeard() {
        Heard table({.clock = {TimeControl::Kind::PerMove, 20s}});
        table.window.playArea().remark("Look here.", {.area = {0, 1, 2, 2}});
        QCOMPARE(table.announcements(), "Look here. The area is from a2 to b3.");
        QCOMPARE(table.at("b3").text(QAccessible::Name), "b3, empty, highlighted");
        table.play("a1");
        table.announcements();
        table.wait(15s);
        QCOMPARE(table.announcements(), "Player 2 is short of time.");
    }
};

INAROW_TEST(ScreenReaderTest)
#include "screen_reader_test.moc"
