// What saving costs the person at the window. It runs the whole program, in this process.

#include "app/formats/writing.hpp"
#include "app/storage/resume_point.hpp"
#include "tests/benchmarks/crowded_game.hpp"
#include "tests/benchmarks/harness.hpp"
#include "ui/desktop/desktop.hpp"
#include "ui/widgets/play_area.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QTemporaryDir>

using namespace inarow;
using namespace inarow::bench;

namespace {

// The first round lays out, and the second paints.
void settle() {
    QApplication::processEvents();
    QApplication::processEvents();
}

void idleFor(Milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

/// A data folder with so many games. The game to reopen is the same whatever their number.
class Home {
public:
    explicit Home(int games) {
        const GameLibrary library(folder_.path());
        const QByteArray game =
            formats::write(crowdedGame(15, 40).record(), formats::Format::InARow);
        QDir().mkpath(library.gamesFolder());
        ResumePoint last{library.unfiledPath()};
        for (int number = 0; number < std::max(1, games); ++number) {
            if (games > 0)
                last.path = library.gamesFolder() + QStringLiteral("/%1.inarow").arg(number);
            QFile file(last.path);
            if (!file.open(QIODevice::WriteOnly) || file.write(game) != game.size())
                qFatal("a game could not be written");
        }
        if (last.write(library))
            qFatal("the bookmark could not be written");
    }

    double secondsToFirstFrame() const {
        std::optional<Desktop> desktop;
        const double seconds = secondsFor([&] {
            desktop.emplace(Launch{.folders = {folder_.path(), folder_.path()}});
            desktop->window().show();
            settle();
        });
        if (desktop->controller().model().live().plies() != 40)
            qFatal("the last game did not reopen");
        return seconds;
    }

private:
    QTemporaryDir folder_;
};

class Sitting {
public:
    Sitting(const Game& game, bool saving)
        : desktop_({.folders = {.data = saving ? folder_.path() : QString()}}) {
        desktop_.settings().set(&Preferences::animations, false);
        desktop_.controller().open(game);
        desktop_.window().show();
        settle();
    }

    /// The clicks come so fast that a long game's save is still being written at the next one.
    double clicksToPaint() {
        double seconds = 0;
        for (int count = 0; count < 4; ++count) {
            desktop_.controller().undo();
            board().reveal(centre());
            idleFor(Milliseconds(25));
            seconds += secondsFor([&] { click(); });
        }
        desktop_.autosave().flush().wait(); // So that it does not fall on the other window.
        return seconds;
    }

    void click() {
        const int before = desktop_.controller().model().live().plies();
        const QPointF point = board().camera().centreOf(centre());
        for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
            QMouseEvent event(type, point, board().mapToGlobal(point), Qt::LeftButton,
                              type == QEvent::MouseButtonPress ? Qt::LeftButton : Qt::NoButton, {});
            QApplication::sendEvent(&board(), &event);
        }
        settle();
        if (desktop_.controller().model().live().plies() != before + 1)
            qFatal("the click placed no stone");
    }

    void playFirst() { desktop_.controller().submit(Move::stone(centre())); }

private:
    BoardWidget& board() { return desktop_.window().playArea().board(); }
    Cell centre() { return desktop_.controller().model().live().board().centre(); }

    QTemporaryDir folder_;
    Desktop desktop_;
};

double costOfSaving(const Game& game) {
    Sitting on(game, true);
    Sitting off(game, false);
    on.playFirst();
    off.playFirst();
    return sampleRatio([&] { return on.clicksToPaint(); }, [&] { return off.clicksToPaint(); }, 61);
}

} // namespace

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): a failed run should abort.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const Home full(10'000);
    const Home bare(0);
    report("start-up to the first frame, 10,000 games in the library ÷ none",
           sampleRatio([&] { return full.secondsToFirstFrame(); },
                       [&] { return bare.secondsToFirstFrame(); }, 61),
           atMost(1.1));
    report("click to painted frame, saving on ÷ off, 15×15", costOfSaving(crowdedGame(15, 68)),
           atMost(1.1));
    report("click to painted frame, saving on ÷ off, 300,000 moves",
           costOfSaving(crowdedGame(1000, 300'000)), atMost(1.1));
    return exitStatus();
}
