#include "tests/benchmarks/crowded_game.hpp"
#include "tests/benchmarks/harness.hpp"
#include "tests/benchmarks/stage.hpp"
#include "ui/board/board_painter.hpp"
#include "ui/desktop/hints.hpp"
#include "ui/widgets/play_area.hpp"

#include <inarow/rule_sets.hpp>

#include <QAction>
#include <QPainter>

using namespace inarow;
using namespace inarow::bench;

namespace {

/// The real window, with a third of its board taken.
class Bench : Stage {
public:
    Bench(Settings& settings, int side, int stones) : Stage(settings) {
        plugHints(window, controller, settings, {});
        show(crowdedGame(side, stones));
        // The fours of a large board are found in the background, and then have arrows.
        while (!board().camera().fitted() &&
               !window.findChild<QAction*>("followArrow")->isEnabled())
            settle();
    }

    BoardWidget& board() { return window.playArea().board(); }

    double clickToPaint() {
        const Cell cell = model.live().board().centre();
        board().reveal(cell);
        settle();
        const int before = model.live().plies();
        const double seconds = secondsFor([&] {
            for (const auto type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease})
                sendButton(board(), type, board().camera().centreOf(cell));
            settle();
        });
        if (model.live().plies() != before + 1)
            qFatal("the click placed no stone");
        controller.undo();
        return seconds;
    }

    void zoomTo(qreal cellSize) {
        board().showWhole();
        board().zoomBy(cellSize / board().camera().fitSize());
        settle();
    }
};

Position renjuMiddleGame() {
    const Game game = crowdedGame(15, 60);
    Setup setup;
    for (const NodeId node : game.tree().pathTo(game.head()))
        setup.stones.push_back({game.tree().ply(node).move.cell(), game.tree().ply(node).colour});
    return Position(ruleSetNamed("renju").value(), setup);
}

/// The slowest of several zooms, for the same crowded board drawn both ways.
double discsAgainstStones(const Position& position) {
    QImage image(800, 700, QImage::Format_RGB32);
    double worst = 0;
    for (const qreal cellSize : {1.0, 6.0, 13.0, 14.0, 30.0, 96.0}) {
        BoardCamera camera({position.spec().width, position.spec().height}, image.rect());
        camera.zoomBy(cellSize / camera.fitSize(), image.rect().center());
        const auto painting = [&](BoardStyle style) -> Work {
            return [&, style, caches = std::make_shared<BoardCaches>()] {
                QPainter painter(&image);
                BoardPainter(painter, image.rect(), position, camera, {style}, caches.get())
                    .board(true);
            };
        };
        worst = std::max(worst,
                         timeRatio(painting(BoardStyle::Discs), painting(BoardStyle::Stones), 41));
    }
    return worst;
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a failed run should abort.
    Offscreen offscreen(argc, argv);
    Settings& settings = offscreen.settings;
    Bench small(settings, 15, 68);
    Bench huge(settings, 1000, 300'000);

    report("click to painted frame, 1000×1000 with 300,000 stones ÷ 15×15",
           sampleRatio([&] { return huge.clickToPaint(); }, [&] { return small.clickToPaint(); }),
           atMost(2));

    const Work repaintSmall = [&] { small.board().repaint(); };
    double worst = 0;
    for (const qreal cellSize : {0.1, 1.0, 2.0, 3.5, 4.0, 6.0, 9.0, 13.0, 14.0, 20.0, 30.0, 96.0}) {
        huge.zoomTo(cellSize);
        worst = std::max(worst, timeRatio([&] { huge.board().repaint(); }, repaintSmall, 41));
    }
    report("full repaint at the slowest of 12 zooms, that board ÷ 15×15", worst, atMost(4));

    report("that board at the slowest of 6 zooms, discs in a frame ÷ stones on wood",
           discsAgainstStones(huge.board().position()), atMost(1.5));

    const Position renju = renjuMiddleGame();
    report("all forbidden points of a 60-stone Renju board ÷ one repaint",
           timeRatio([&] { keep(renju.forbiddenCells()); }, repaintSmall), atMost(1));
    return exitStatus();
}
