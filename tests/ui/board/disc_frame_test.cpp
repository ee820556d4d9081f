#include "app/model/phrases.hpp"
#include "tests/support/contrast.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"
#include "ui/board/board_widget.hpp"

#include <QPainter>
#include <QTest>

using namespace inarow;
using namespace inarow::test;

class DiscFrameTest : public QObject {
    Q_OBJECT

    static constexpr BoardLook discs{BoardStyle::Discs};

    /// A point of the frame, between this cell's hole and the one above.
    static QPoint aboveHole(const BoardCamera& camera, Cell cell) {
        return (camera.centreOf(cell) - QPointF(0, camera.cellSize() / 2)).toPoint();
    }

private slots:
    void gravityHasDiscsUnlessAStyleIsChosen() {
        GameSpec large = rules("gravity");
        large.width = 40;
        QCOMPARE(Preferences().styleFor(rules("gravity")), BoardStyle::Discs);
        QCOMPARE(Preferences().styleFor(large), BoardStyle::Discs);
        QCOMPARE(Preferences{.boardStyle = BoardStyle::Marks}.styleFor(large), BoardStyle::Marks);
    }

    void aDiscIsTheColourThatItIsCalled() {
        const QMap<QString, int> hues{{"Red", 0},     {"Orange", 30}, {"Yellow", 50},
                                      {"Green", 140}, {"Blue", 200},  {"Purple", 270},
                                      {"Pink", 330}};
        for (int index = 0; index < maxPlayers; ++index) {
            const QColor drawn = stoneColour(colourAt(index), discs);
            const QString name = Phrases::colour(colourAt(index), discs.style);
            if (name == "Grey")
                QCOMPARE_LT(drawn.saturation(), 30);
            else
                QCOMPARE_LT(std::abs(drawn.hue() - hues.value(name, -99)), 10);
        }
        VERIFY_AT_LEAST(
            contrast(stoneColour(Colour::Black, discs), stoneColour(Colour::White, discs)),
            forMarks, "red and yellow, without their hues");
    }

    void theHolesAreWhereTheCellsAre_data() {
        QTest::addColumn<qreal>("ratio");
        QTest::addColumn<int>("width");
        QTest::addColumn<bool>("vectors");
        QTest::newRow("tiles") << 1.0 << 7 << false;
        QTest::newRow("scaled tiles") << 1.25 << 19 << false;
        QTest::newRow("vectors") << 1.0 << 7 << true;
        QTest::newRow("mosaic") << 1.0 << 40 << false;
    }
    void theHolesAreWhereTheCellsAre() {
        QFETCH(qreal, ratio);
        QFETCH(int, width);
        QFETCH(bool, vectors);
        GameSpec spec = rules("gravity");
        spec.width = width;
        const Position position(spec);
        const BoardCamera camera({width, spec.height}, {10, 10, 480, 380}, ratio);
        QImage image(QSize(500, 400) * ratio, QImage::Format_RGB32);
        image.setDevicePixelRatio(ratio);
        QPainter painter(&image);
        BoardCaches caches;
        BoardPainter(painter, {0, 0, 500, 400}, position, camera, discs,
                     vectors ? nullptr : &caches)
            .board(false);
        for (const Cell cell : {Cell{0, 0}, Cell{width - 1, spec.height - 1}}) {
            const QRectF box = camera.cellRect(cell);
            QCOMPARE(image.pixelColor((box.center() * ratio).toPoint()), discs.ground());
            QCOMPARE(image.pixelColor((box.topLeft() * ratio).toPoint()), discs.frame());
        }
    }

    void aDiscFallsBehindTheFrame() {
        const Position position = positionAfter(rules("gravity"), "d1");
        const BoardCamera camera({7, 6}, {0, 0, 420, 360});
        QSet<int> rowsSeen;
        for (int step = 0; step <= 40; ++step) {
            QImage image(420, 360, QImage::Format_RGB32);
            QPainter painter(&image);
            BoardCaches caches;
            BoardPainter layers(painter, image.rect(), position, camera, discs, &caches);
            layers.board(true, cell("d1"));
            layers.arrivingStone(cell("d1"), step / 40.0);
            for (int row = 0; row < 6; ++row) {
                QCOMPARE(image.pixelColor(aboveHole(camera, {3, row})), discs.frame());
                if (image.pixelColor(camera.centreOf({3, row}).toPoint()) != discs.ground())
                    rowsSeen.insert(row);
            }
        }
        QCOMPARE(rowsSeen.size(), 6);
    }

    void theColumnLightsUnderThePointerAndTheCursor() {
        const Settings settings;
        const Position position = positionAfter(rules("gravity"), "a1 a2 a3 a4 a5 a6");
        BoardWidget board(settings);
        board.showPosition(position);
        board.resize(400, 400);
        board.setGhost(Colour::Black);
        const auto litBy = [&](const std::optional<BoardWidget::Aim>& aim) {
            board.setAim(aim);
            const QImage image = board.grab().toImage();
            QString lit;
            for (int column = 0; column < 7; ++column) {
                if (image.pixelColor(aboveHole(board.camera(), {column, 2})) ==
                    board.look().litFrame())
                    lit += QString::fromStdString(columnName(column));
            }
            return lit;
        };
        QCOMPARE(litBy({}), "");
        QCOMPARE(litBy({{cell("c5")}}), "c");
        QCOMPARE(litBy({{cell("a5")}}), "");
        board.setGhost(Colour::None);
        QCOMPARE(litBy({{cell("g1"), true}}), "g");
    }
};

INAROW_TEST(DiscFrameTest)
#include "disc_frame_test.moc"
