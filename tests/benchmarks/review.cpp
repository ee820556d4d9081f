#include "app/analysis/review_runner.hpp"
#include "app/formats/reading.hpp"
#include "engine/ai/computer.hpp"
#include "tests/benchmarks/harness.hpp"
#include "tests/benchmarks/stage.hpp"
#include "ui/study/chance_graph.hpp"
#include "ui/study/study.hpp"
#include "ui/study/variation_graph.hpp"
#include "ui/widgets/play_area.hpp"
#include "ui/widgets/side_panel.hpp"

#include <inarow/rule_sets.hpp>

#include <QDir>
#include <QTabWidget>
#include <QTimer>

using namespace inarow;
using namespace inarow::bench;

namespace {

constexpr int gameLength = 60;

GameSpec freestyle() {
    return ruleSetNamed("freestyle").value();
}

/// The first game of the computer against itself that lasts long enough.
Game longGame() {
    for (std::uint64_t seed = 0;; ++seed) {
        Game game({.spec = freestyle()});
        while (!game.position().outcome().over() && game.position().plies() < gameLength)
            std::ignore =
                game.play(ai::chooseMove(game.position(), {.level = 4, .seed = seed}).move);
        if (game.position().plies() == gameLength)
            return game;
    }
}

/// The real window, with the means of study.
class Desk : Stage {
public:
    Desk(Settings& settings, Game game, review::Effort effort) : Stage(settings) {
        plugStudy(window, controller, settings, std::move(effort));
        show(std::move(game));
    }

    void choose(const char* action) {
        window.findChild<QAction*>(action)->trigger();
        settle();
    }

    /// The median time from a click on the graph to the painted position.
    double clickGraph() {
        auto& graph = *window.findChild<ChanceGraph*>();
        std::vector<double> times;
        for (int step = 10; step < 31; ++step)
            times.push_back(click(graph, {graph.xOf(step), 20}));
        std::ranges::sort(times);
        return times[times.size() / 2];
    }

    double clickTree() {
        QTabWidget& pages = window.sidePanel().pages();
        pages.setCurrentIndex(pages.count() - 1);
        model.viewIndex(4);
        settle();
        auto& tree = *window.findChild<VariationGraph*>();
        return click(*tree.viewport(), tree.boxOf(model.line()[5]).center());
    }

private:
    double click(QWidget& widget, QPointF point) {
        const NodeId before = model.viewedNode();
        const double seconds = secondsFor([&] {
            sendButton(widget, QEvent::MouseButtonPress, point);
            settle();
        });
        if (model.viewedNode() == before)
            qFatal("the click went nowhere");
        return seconds;
    }
};

void timeReview(const Game& game) {
    GameModel model;
    GameController controller(model);
    controller.open(game);
    ReviewRunner runner(controller, {});
    const auto waitUntil = [](const std::function<bool()>& done) {
        while (!done())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    const double first = secondsFor([&] {
        runner.start();
        waitUntil([&] { return runner.firstKnown() == 0; });
    });
    const double full = first + secondsFor([&] { waitUntil([&] { return !runner.running(); }); });
    report("first graph of a 60-move game ÷ the full review", first / full, atMost(0.1));
}

void timeClicks(Settings& settings, const Game& game) {
    Desk desk(settings, game, {std::chrono::hours(1)});
    const auto pause = [] {
        QEventLoop loop;
        QTimer::singleShot(std::chrono::milliseconds(600), &loop, &QEventLoop::quit);
        loop.exec();
    };
    const Measurement busy = [&] {
        desk.choose("review");
        pause();
        const double seconds = desk.clickGraph();
        desk.choose("cancelReview");
        return seconds;
    };
    const Measurement idle = [&] {
        pause();
        return desk.clickGraph();
    };
    report("click to painted frame, during a review ÷ idle", sampleRatio(busy, idle, 11),
           atMost(1.5));
}

void timeTree(Settings& settings, Game small, const QString& library) {
    small.addVariation(NodeId::Root, {Move::stone({0, 0})});
    Desk smallDesk(settings, std::move(small), {});
    Desk largeDesk(settings, Game(std::get<formats::LoadedGame>(formats::readFile(library)).record),
                   {});
    report(
        "click in the tree to painted frame, 242,929-move library ÷ 60-move game",
        sampleRatio([&] { return largeDesk.clickTree(); }, [&] { return smallDesk.clickTree(); }),
        atMost(2));
}

void gradeForcedWins(const QString& path) {
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        qFatal("the forced wins cannot be read");
    const QStringList rows = QString(file.readAll()).split('\n', Qt::SkipEmptyParts).mid(1);
    double caught = 0;
    double wronged = 0;
    for (const QString& row : rows) {
        const QStringList fields = row.split('\t');
        const auto gradeOf = [&](const QString& last) {
            Position position(freestyle());
            for (const QString& name : (fields[3] + ' ' + last).split(' '))
                std::ignore = position.play(parseMove(name.toStdString()).value());
            return review::reviewMoves(position, 1, {})[1].verdict->grade;
        };
        caught += int{gradeOf(fields[2]) >= review::Grade::Blunder};
        wronged += int{gradeOf(fields[1]) > review::Grade::Good};
    }
    const auto count = static_cast<double>(rows.size());
    report("forced wins: waiting moves graded missed-win or blunder", caught / count, atLeast(0.9));
    report("forced wins: winning moves blamed", wronged / count, atMost(0));
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a failed run should abort.
    Offscreen offscreen(argc, argv);
    Settings& settings = offscreen.settings;
    const Game game = longGame();
    timeReview(game);
    timeClicks(settings, game);
    if (const QString data = qEnvironmentVariable("INAROW_TEST_DATA"); !data.isEmpty()) {
        timeTree(settings, game, data + "/games/lib/chinese_openings_large.lib");
        gradeForcedWins(data + "/forced-wins.tsv");
    } else {
        qInfo("skipped: INAROW_TEST_DATA names no folder of public game files");
    }
    return exitStatus();
}
