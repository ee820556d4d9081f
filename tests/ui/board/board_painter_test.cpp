#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"
#include "ui/board/board_picture.hpp"
#include "ui/board/board_widget.hpp"
#include "ui/board/framing.hpp"

#include <QPainter>

using namespace inarow;
using namespace inarow::test;

class BoardPainterTest : public QObject {
    Q_OBJECT

    static QImage pictureOf(const Position& position, const Preferences& preferences = {}) {
        const Settings settings(preferences);
        BoardWidget board(settings);
        board.showPosition(position);
        board.resize(400, 400);
        return board.grab().toImage();
    }

private slots:
    void theStonesSinceOnesLastTurnAreTheOnesMarked_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("marked");
        const GameSpec four{.width = 9, .height = 9, .k = 4, .players = 4};
        QTest::newRow("a1 b1 c1") << GameSpec() << "c1";
        QTest::newRow("a1 b1 c1 d1 e1") << four << "e1 d1 c1";
        QTest::newRow("a1 b1 c1 d1 e1 resign") << four << "e1 d1";
        QTest::newRow("a1 b2 c2") << test::rules("connect6") << "c2 b2";
        QTest::newRow("a1 b2 c2 d3") << test::rules("connect6") << "d3";
    }
    void theStonesSinceOnesLastTurnAreTheOnesMarked() {
        QFETCH(GameSpec, spec);
        QStringList names;
        for (const Cell cell : latestStones(test::positionAfter(spec, QTest::currentDataTag())))
            names << QString::fromStdString(cellName(cell));
        QTEST(names.join(' '), "marked");
    }

    void aLoneStoneShowsWhereItIsAtEveryZoom_data() {
        QTest::addColumn<qreal>("cellSize");
        for (const qreal size : {0.1, 1.0, 2.6, 4.0, 7.0, 13.0, 14.0, 40.0})
            QTest::addRow("%g pixels", size) << size;
    }
    void aLoneStoneShowsWhereItIsAtEveryZoom() {
        QFETCH(qreal, cellSize);
        const Cell where{703, 203};
        const Position position({.width = 1000, .height = 1000, .k = 5},
                                {{{where, Colour::Black}}});
        BoardCamera camera({1000, 1000}, {0, 0, 300, 300});
        camera.zoomBy(cellSize / camera.fitSize(), {});
        camera.centreOn(where);
        QImage image(300, 300, QImage::Format_RGB32);
        QPainter painter(&image);
        BoardCaches caches;
        BoardPainter(painter, image.rect(), position, camera, {BoardStyle::Stones}, &caches)
            .board(false);

        const QPointF centre = camera.centreOf(where);
        QVERIFY(qGray(image.pixel(static_cast<int>(centre.x()), static_cast<int>(centre.y()))) <
                100);
        const QPoint beside = (centre + QPointF(1, 1) * std::max(1.3 * cellSize, 5.2)).toPoint();
        QVERIFY(qGray(image.pixel(beside)) > 100);
    }

    void stonesFarApartShowInAThumbnailWhateverTheirColour() {
        const Position position({.width = 1000, .height = 1000, .k = 5},
                                setupOf("cv100", "ahp900"));
        QImage image(256, 256, QImage::Format_RGB32);
        QPainter painter(&image);
        paintBoardPicture(painter, image.rect(), position, {BoardStyle::Stones},
                          {.cells = cellsToFrame(position.board()), .widestDot = 18});
        for (const QPoint quarter : {QPoint(10, 128), QPoint(128, 10)}) {
            int dark = 0;
            for (int pixel = 0; pixel < 118 * 118; ++pixel)
                dark += int{qGray(image.pixel(quarter + QPoint(pixel % 118, pixel / 118))) < 100};
            QCOMPARE_GT(dark, 60);
        }
    }

    void everyPlayerHasAShapeOfTheirOwn() {
        QList<QImage> outlines;
        for (int index = 0; index < maxPlayers; ++index) {
            QImage image(48, 48, QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter painter(&image);
            paintStone(painter, image.rect(), colourAt(index), {});
            QVERIFY(!outlines.contains(image.createAlphaMask()));
            outlines.append(image.createAlphaMask());
        }
    }

    void eachOptionChangesThePicture() {
        const Position position = positionAfter(rules("freestyle"), "h8 i9");
        const QImage plain = pictureOf(position);
        QCOMPARE(pictureOf(position), plain);
        QVERIFY(pictureOf(position, {.boardStyle = BoardStyle::Marks}) != plain);
        QVERIFY(pictureOf(position, {.coordinates = false}) != plain);
        QVERIFY(pictureOf(position, {.moveNumbers = true}) != plain);
    }

    void aLabelIsOverARowWhicheverLayerHoldsIt() {
        using Layer = BoardWidget::Layer;
        const Settings settings(Preferences{});
        const Position position(rules("freestyle"));
        const auto picture = [&](Layer ofLabel, Layer ofRow) {
            BoardWidget board(settings);
            board.showPosition(position);
            board.resize(400, 400);
            board.setOverlay(ofLabel, {.marks = {{{7, 7}, Mark::Shape::Label, "L10"}}});
            board.setOverlay(ofRow, {.rows = {{{5, 7}, {1, 0}, 5}}});
            return board.grab().toImage();
        };
        QCOMPARE(picture(Layer::Analysis, Layer::Remark), picture(Layer::Remark, Layer::Analysis));
    }

    void whatTheRulesBarOrRewardIsDrawn_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("moves");
        QTest::newRow("a foul") << rules("renju") << "h8 a1 i8 a3 g7 a5 g6 a7";
        QTest::newRow("barred points") << rules("freestyle", Opening::Pro) << "h8 h9";
        QTest::newRow("the winning row")
            << GameSpec{.width = 15, .height = 15, .k = 2} << "h8 a1 h9";
    }
    void whatTheRulesBarOrRewardIsDrawn() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, moves);
        QVERIFY(pictureOf(positionAfter(spec, moves)) !=
                pictureOf(positionAfter(rules("freestyle"), moves)));
    }
};

INAROW_TEST(BoardPainterTest)
#include "board_painter_test.moc"
