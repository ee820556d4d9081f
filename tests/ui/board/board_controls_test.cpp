#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/window.hpp"
#include "ui/board/board_controls.hpp"
#include "ui/board/minimap.hpp"

#include <QApplication>
#include <QWheelEvent>

using namespace inarow;
using namespace inarow::test;

namespace {

struct BareBoard {
    Settings settings;
    Position position;
    BoardWidget board{settings};
    std::vector<Cell> chosen;
    QString remark;

    explicit BareBoard(const GameSpec& spec) : position(spec) {
        const auto* const controls = new BoardControls(board, settings);
        QObject::connect(controls, &BoardControls::cellChosen,
                         [this](Cell cell) { chosen.push_back(cell); });
        QObject::connect(controls, &BoardControls::remark,
                         [this](const QString& text) { remark = text; });
        board.showPosition(position);
        board.resize(600, 500);
        showAndActivate(board);
        board.setFocus();
    }
};

constexpr GameSpec hugeSpec{.width = 1000, .height = 1000, .k = 5};

} // namespace

class BoardControlsTest : public QObject {
    Q_OBJECT

private slots:
    void keysChooseCells_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("chosen");
        const GameSpec gomoku = rules("freestyle");
        QTest::newRow("the centre first") << gomoku << "Return"
                                          << "h8";
        QTest::newRow("arrows") << gomoku << "Left, Up, Up, Space, Down, Enter"
                                << "g10 g9";
        QTest::newRow("stops at the edge") << gomoku << "Shift+Left, Left, Return"
                                           << "a8";
        QTest::newRow("typed") << gomoku << "J, 1, 2, Return"
                               << "j12";
        QTest::newRow("corrected") << gomoku << "J, 1, Backspace, 2, Return"
                                   << "j2";
        QTest::newRow("abandoned") << gomoku << "J, Esc, A, 1, Return"
                                   << "a1";
        QTest::newRow("nonsense") << gomoku << "1, J, Return"
                                  << "";
        QTest::newRow("a column under gravity") << rules("gravity") << "F, Return"
                                                << "f1";
        QTest::newRow("far away") << hugeSpec << "A, L, L, 9, 9, 9, Return, Up, Return"
                                  << "all999 all1000";
    }
    void keysChooseCells() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, keys);
        BareBoard bare(spec);
        pressKeys(keys);
        QTEST(names(bare.chosen), "chosen");
        QCOMPARE(bare.remark.contains("is not a point"), bare.chosen.empty());
    }

    void aDoubleClickChoosesOnce() {
        BareBoard bare(rules("gravity"));
        QTest::mouseDClick(bare.board.windowHandle(), Qt::LeftButton, {},
                           pointOf(bare.board, "d3"));
        QCOMPARE(names(bare.chosen), "d3");
    }

    void aDragPansAndNeverChooses_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<bool>("pans");
        QTest::newRow("huge") << hugeSpec << true;
        QTest::newRow("whole in view") << rules("freestyle") << false;
    }
    void aDragPansAndNeverChooses() {
        QFETCH(GameSpec, spec);
        QFETCH(bool, pans);
        BareBoard bare(spec);
        const QPointF before = bare.board.camera().boardRect().topLeft();
        QWindow* const window = bare.board.windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, {300, 250});
        QTest::mouseMove(window, {400, 250});
        QTest::mouseMove(window, {302, 250});
        QTest::mouseRelease(window, Qt::LeftButton, {}, {302, 250});
        QVERIFY(bare.chosen.empty());
        QCOMPARE(bare.board.camera().boardRect().topLeft() - before, QPointF(pans ? 2 : 0, 0));
    }

    void aClickCanNeedConfirming() {
        BareBoard bare(rules("freestyle"));
        bare.settings.set(&Preferences::confirmClicks, true);
        for (const char* const name : {"h8", "i9", "h8"})
            QTest::mouseClick(&bare.board, Qt::LeftButton, {}, pointOf(bare.board, name));
        QVERIFY(bare.chosen.empty());
        QCOMPARE(bare.remark, "Click h8 again to play there.");
        QTest::mouseClick(&bare.board, Qt::LeftButton, {}, pointOf(bare.board, "h8"));
        QCOMPARE(names(bare.chosen), "h8");
    }

    void aHugeBoardOpensAtItsCentreWithCellsToHit() {
        const BareBoard bare(hugeSpec);
        const BoardCamera& camera = bare.board.camera();
        QVERIFY(camera.cellSize() >= 24);
        QCOMPARE(camera.cellAt(camera.viewport().center()), bare.position.board().centre());
    }

    void aClickOnCellsTooSmallToAimAtZoomsIn() {
        BareBoard bare(hugeSpec);
        bare.board.fit();
        QTest::mouseClick(&bare.board, Qt::LeftButton, {}, {300, 250});
        QVERIFY(bare.chosen.empty());
        QVERIFY(bare.board.camera().cellSize() >= 20);
    }

    void theWheelAndAPinchZoomAboutThePointer() {
        BareBoard bare(hugeSpec);
        const QPointF pointer = pointOf(bare.board, "sk503");
        const qreal size = bare.board.camera().cellSize();
        QWheelEvent wheel(pointer, pointer, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&bare.board, &wheel);
        QVERIFY(bare.board.camera().cellSize() > size);
        QNativeGestureEvent pinch(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(),
                                  2, pointer, pointer, pointer, -0.6, {});
        QApplication::sendEvent(&bare.board, &pinch);
        QVERIFY(bare.board.camera().cellSize() < size);
        QCOMPARE(bare.board.camera().cellAt(pointer), cell("sk503"));
    }

    void aClickOnTheMinimapGoesThere() {
        BareBoard bare(hugeSpec);
        Minimap map(bare.board);
        map.resize(100, 100);
        QTest::mouseClick(&map, Qt::LeftButton, {}, {20, 10});
        const BoardCamera& camera = bare.board.camera();
        QVERIFY(distance(camera.cellAt(camera.viewport().center()), {200, 899}) <= 1);
    }
};

INAROW_TEST(BoardControlsTest)
#include "board_controls_test.moc"
