#include "tests/support/property.hpp"
#include "tests/support/random_games.hpp"
#include "tests/support/suites.hpp"
#include "ui/board/board_camera.hpp"

#include <rapidcheck/Assertions.h>

using namespace inarow;
using namespace inarow::test;

class BoardCameraTest : public QObject {
    Q_OBJECT

private slots:
    void zoomingKeepsThePointUnderThePointer() {
        BoardCamera camera({1000, 1000}, {20, 10, 800, 600});
        const QPointF pointer(300, 200);
        camera.zoomBy(30, {420, 310});
        const Cell before = camera.cellAt(pointer);
        for (const qreal factor : {1.25, 1.25, 0.5, 1.1}) {
            camera.zoomBy(factor, pointer);
            QCOMPARE(camera.cellAt(pointer), before);
        }
    }

    void cellsMapToPointsAndBackHoweverTheViewIsMoved() {
        QVERIFY(holdsForAnyDice([](Dice& dice) {
            const QSize board(dice.between(2, 1000), dice.between(2, dice.oneIn(2) ? 20 : 1000));
            const QRectF viewport(30, 8, dice.between(200, 900), dice.between(200, 900));
            BoardCamera camera(board, viewport, dice.pick(std::array{1.0, 1.5, 2.0}));
            RC_ASSERT(viewport.adjusted(-1, -1, 1, 1).contains(camera.boardRect()));
            for (int step = 0; step < 10; ++step) {
                camera.zoomBy(dice.between(1, 40) / 10.0,
                              QPointF(dice.between(0, 900), dice.between(0, 900)));
                camera.panBy(QPointF(dice.between(-9000, 9000), dice.between(-9000, 9000)));
                RC_ASSERT(camera.boardRect().contains(viewport.center()));

                const Cell cell{dice.between(0, board.width() - 1),
                                dice.between(0, board.height() - 1)};
                RC_ASSERT(camera.cellAt(camera.centreOf(cell)) == cell);
                camera.reveal(cell);
                RC_ASSERT(viewport.adjusted(-1, -1, 1, 1).contains(camera.centreOf(cell)));
            }
        }));
    }
};

INAROW_TEST(BoardCameraTest)
#include "board_camera_test.moc"
