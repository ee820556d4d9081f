#include "tests/support/contrast.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"
#include "ui/board/board_painter.hpp"
#include "ui/board/overlay_painter.hpp"

#include <QPainter>

using namespace inarow;
using namespace inarow::test;

Q_DECLARE_METATYPE(inarow::BoardLook)

/// Each sign is painted by the real code, and its pixels are held against those that it covers.
class BoardContrastTest : public QObject {
    Q_OBJECT

    static constexpr Cell middle{2, 2};
    static constexpr GameSpec eight{.width = 5, .height = 5, .k = 3, .players = maxPlayers};

    /// The middle cell of a small board, after something more has been painted.
    template <typename Paint>
    static QImage picture(const Position& position, int side, Paint paint) {
        QFETCH_GLOBAL(BoardLook, look);
        const BoardCamera camera({5, 5}, QRectF(0, 0, 5 * side, 5 * side));
        QImage image(5 * side, 5 * side, QImage::Format_RGB32);
        QPainter painter(&image);
        QFont hardEdged;
        hardEdged.setStyleStrategy(QFont::NoAntialias);
        painter.setFont(hardEdged);
        painter.setRenderHint(QPainter::Antialiasing);
        BoardCaches caches;
        BoardPainter layers(painter, image.rect(), position, camera, look, &caches);
        layers.board(false);
        OverlayPainter over(painter, camera, look);
        paint(layers, over);
        return image.copy(camera.cellRect(middle).toRect());
    }

    /// A sign counts if as many pixels stand out as would make a line across half the cell.
    template <typename Paint>
    static double standsOut(const Position& position, Paint paint) {
        constexpr int side = 32;
        const QImage bare = picture(position, side, [](BoardPainter&, OverlayPainter&) {});
        return plainChanges(bare, picture(position, side, paint)) / (side / 2.0);
    }

    /// Where two texts differ, one picture has the ink and the other what it is written on.
    template <typename Write>
    static double worstText(const Position& position, int side, Write write) {
        const auto with = [&](int number) {
            return picture(position, side,
                           [&](BoardPainter&, OverlayPainter& over) { write(over, number); });
        };
        const std::vector<double> contrasts = changes(with(147), with(820));
        return contrasts.empty() ? 0 : std::ranges::min(contrasts);
    }

    static Position withStone(Colour colour) {
        return colour == Colour::None ? Position(eight) : Position(eight, {{{middle, colour}}});
    }

    static std::vector<Colour> colours() {
        QFETCH_GLOBAL(BoardLook, look);
        std::vector<Colour> all(look.shapes ? maxPlayers : 2);
        std::ranges::generate(all, [index = 0]() mutable { return colourAt(index++); });
        return all;
    }

    static QString named(const char* what, Colour colour) {
        return QString("%1, colour %2").arg(what).arg(indexOf(colour) + 1);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<BoardLook>("look");
        for (const bool dark : {false, true}) {
            const char* const theme = dark ? "dark" : "light";
            QTest::addRow("%s marks", theme) << BoardLook{BoardStyle::Marks, dark, true};
            QTest::addRow("%s stones", theme) << BoardLook{BoardStyle::Stones, dark, false};
            QTest::addRow("%s shaped stones", theme) << BoardLook{BoardStyle::Stones, dark, true};
            QTest::addRow("%s discs", theme) << BoardLook{BoardStyle::Discs, dark, false};
            QTest::addRow("%s shaped discs", theme) << BoardLook{BoardStyle::Discs, dark, true};
        }
    }

    void theMeasureAgreesWithTheStandard() {
        QCOMPARE(contrast(Qt::black, Qt::white), 21.0);
        QVERIFY(contrast(0x767676, 0xFFFFFF) > forText && contrast(0x777777, 0xFFFFFF) < forText);
    }

    void theGridAndTheInksShowOnTheGround() {
        QFETCH_GLOBAL(BoardLook, look);
        for (const QColor& ink : {look.grid(), look.ink(), look.pointer(), look.good(), look.bad()})
            VERIFY_AT_LEAST(contrast(ink, look.ground()), forMarks, ink.name());
    }

    void everyStoneShowsAndSoDoesThatItCameLast() {
        for (const Colour colour : colours()) {
            const auto nothing = [](BoardPainter&, OverlayPainter&) {};
            VERIFY_AT_LEAST(plainChanges(picture(withStone(Colour::None), 32, nothing),
                                         picture(withStone(colour), 32, nothing)),
                            32, named("the stone", colour));
            const auto last = [](BoardPainter&, OverlayPainter& over) {
                over.lastStoneMark(middle);
            };
            VERIFY_AT_LEAST(standsOut(withStone(colour), last), 1, named("last move", colour));
            const auto won = [](BoardPainter&, OverlayPainter& over) {
                over.strikeThrough({{1, 2}, {1, 0}, 3});
            };
            VERIFY_AT_LEAST(standsOut(withStone(colour), won), 1, named("winning row", colour));
        }
    }

    void numbersReadOnEveryStone() {
        for (const Colour colour : colours()) {
            const Position position = withStone(colour);
            const auto played = [colour](OverlayPainter& over, int number) {
                over.number({middle, colour}, number);
            };
            const auto label = [&position](OverlayPainter& over, int number) {
                over.overlay({.marks = {{middle, Mark::Shape::Label, std::to_string(number)}}},
                             position.board());
            };
            // The stones before the last are out of the picture, and only raise its number.
            const auto foreseen = [&](OverlayPainter& over, int number) {
                Overlay overlay{.line = std::vector<Stone>(number % 9)};
                overlay.line.push_back({middle, colour});
                over.overlay(overlay, position.board());
            };
            for (const int side : {24, 60}) {
                VERIFY_AT_LEAST(worstText(position, side, played), forText, named("move", colour));
                VERIFY_AT_LEAST(worstText(position, side, label), forText, named("label", colour));
                VERIFY_AT_LEAST(worstText(Position(eight), side, foreseen), forText,
                                named("line", colour));
            }
        }
    }

    void hintsAndNotesShowInEveryTone() {
        const Position empty(eight);
        for (const auto tone : {Overlay::Tone::Plain, Overlay::Tone::Good, Overlay::Tone::Bad}) {
            std::vector<Overlay> overlays{{.tone = tone, .area = {2, 2, 1, 1}},
                                          {.tone = tone, .rows = {{{1, 1}, {1, 1}, 3}}}};
            for (const auto shape : {Mark::Shape::Circle, Mark::Shape::Square,
                                     Mark::Shape::Triangle, Mark::Shape::Cross})
                overlays.push_back({.tone = tone, .marks = {{middle, shape}}});
            for (const auto kind : {StandingThreat::Kind::Four, StandingThreat::Kind::OpenThree})
                overlays.push_back({.tone = tone, .threats = {{kind, middle, Colour::Black, {}}}});
            for (const Overlay& overlay : overlays) {
                const auto paint = [&](BoardPainter&, OverlayPainter& over) {
                    over.rowsOf(overlay);
                    over.overlay(overlay, empty.board());
                };
                VERIFY_AT_LEAST(standsOut(empty, paint), 1, "an overlay");
            }
            const auto label = [&](OverlayPainter& over, int number) {
                const Mark mark{middle, Mark::Shape::Label, std::to_string(number)};
                over.overlay({.tone = tone, .marks = {mark}}, empty.board());
            };
            VERIFY_AT_LEAST(worstText(empty, 32, label), forText, "a label");
        }
    }

    void aFourAndAThreeDifferInMoreThanHue() {
        const Position empty(eight);
        const auto sign = [&empty](StandingThreat::Kind kind) {
            return picture(empty, 20, [&](BoardPainter&, OverlayPainter& over) {
                over.overlay(
                    {.tone = Overlay::Tone::Bad, .threats = {{kind, middle, Colour::Black, {}}}},
                    empty.board());
            });
        };
        VERIFY_AT_LEAST(
            plainChanges(sign(StandingThreat::Kind::Four), sign(StandingThreat::Kind::OpenThree)),
            60, "pixels");
    }

    void eachPlayersThreatDiffersInMoreThanHue() {
        const Position empty(eight);
        for (const auto kind : {StandingThreat::Kind::Four, StandingThreat::Kind::OpenThree}) {
            QList<QImage> signs;
            for (const Colour colour : colours()) {
                const QImage sign = picture(empty, 40, [&](BoardPainter&, OverlayPainter& over) {
                    over.overlay(
                        {.tone = Overlay::Tone::Bad, .threats = {{kind, middle, colour, {}}}},
                        empty.board());
                });
                for (const QImage& other : std::as_const(signs))
                    VERIFY_AT_LEAST(plainChanges(sign, other), 20, named("a threat", colour));
                signs << sign;
            }
        }
    }

    void aDarkBoardDoesNotGlare() {
        QFETCH_GLOBAL(BoardLook, look);
        for (const QColor& wide : {look.ground(), look.plate()})
            QCOMPARE(luminance(wide) < 0.15, look.dark);
    }

    void aLabelStaysInsideItsCell() {
        const Position empty(eight);
        for (const int side : {8, 15, 19, 40}) {
            const auto beside = [&empty](BoardPainter&, OverlayPainter& over) {
                over.overlay({.marks = {{{1, 2}, Mark::Shape::Label, "W12"},
                                        {{3, 2}, Mark::Shape::Label, "100%"}}},
                             empty.board());
            };
            QCOMPARE(picture(empty, side, beside),
                     picture(empty, side, [](BoardPainter&, OverlayPainter&) {}));
        }
    }

    void aBarredPointShows() {
        QFETCH_GLOBAL(BoardLook, look);
        if (look.framed())
            QSKIP("No point is barred under gravity");
        const auto fence = [](BoardPainter&, OverlayPainter& over) { over.fence(middle, {1, 0}); };
        VERIFY_AT_LEAST(standsOut(Position(eight), fence), 1, "the edge of a barred square");
        const Position foul({.width = 5, .height = 5, .k = 5, .restriction = Restriction::Renju},
                            setupOf("a3 b3 d3 c1 c2 c4", ""));
        const auto forbidden = [](BoardPainter& layers, OverlayPainter&) {
            layers.forbiddenCells();
        };
        VERIFY_AT_LEAST(standsOut(foul, forbidden), 1, "a foul");
    }
};

INAROW_TEST(BoardContrastTest)
#include "board_contrast_test.moc"
