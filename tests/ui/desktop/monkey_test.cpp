#include "app/formats/writing.hpp"
#include "app/storage/resume_point.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/window.hpp"
#include "tests/ui/desktop/every_screen.hpp"
#include "tests/ui/desktop/monkey.hpp"
#include "ui/desktop/desktop.hpp"
#include "ui/files/open_actions.hpp"
#include "ui/study/chance_graph.hpp"
#include "ui/study/puzzle_area.hpp"

#include <QApplication>
#include <QDialog>
#include <QDirIterator>
#include <QMenu>
#include <QSettings>

using namespace inarow;
using namespace inarow::test;
using namespace std::chrono_literals;

namespace {

/// How often each thing has happened.
using Coverage = QMap<QString, int>;

QString toText(const Coverage& coverage) {
    QStringList parts;
    for (auto entry = coverage.begin(); entry != coverage.end(); ++entry)
        parts.append(QString::number(entry.value()) + ' ' + entry.key());
    return parts.join(", ");
}

void require(bool holds, const QString& otherwise) {
    if (!holds)
        throw std::runtime_error(otherwise.toStdString());
}

QByteArray asFile(const Record& record) {
    return formats::write(record, formats::Format::InARow);
}

Record soundRecord(const formats::Result<formats::LoadedGame>& result) {
    if (const auto* const error = std::get_if<formats::ReadError>(&result))
        require(false, "a saved game does not open: " + error->message);
    const auto& loaded = std::get<formats::LoadedGame>(result);
    require(loaded.warnings.isEmpty(), "a saved game opens with: " + loaded.warnings.join("; "));
    return loaded.record;
}

/// Replays every variation through the rules, which throws at an illegal move.
void checkRecord(const GameController& controller) {
    const GameModel& model = controller.model();
    const Record record = controller.snapshot();
    Cursor cursor(record.spec, record.setup);
    int found = 0;
    for (NodeId node = NodeId::Root; node != NodeId::None; node = record.tree.following(node)) {
        cursor.seek(record.tree, node);
        found += int{node == record.head && samePosition(cursor.position(), model.live())};
        found += int{node == model.viewedNode() && samePosition(cursor.position(), model.viewed())};
    }
    require(found == 2, "the head or the view is not what the moves lead to");
    require(model.viewedIndex() >= 0, "the view is not in the list of moves");
    const QByteArray saved = asFile(record);
    require(asFile(soundRecord(formats::read(saved))) == saved, "saving changes " + saved);
}

/// The squared distance from each stone to the next, which no rotation, mirror or shift changes.
QList<int> shapeOf(const Position& position) {
    QList<int> distances;
    std::optional<Cell> last;
    for (int ply = 0; ply < position.plies(); ++ply) {
        if (!position.moveAt(ply).hasCell())
            continue;
        const Cell cell = position.moveAt(ply).cell();
        const QPoint step(cell.column - last.value_or(cell).column,
                          cell.row - last.value_or(cell).row);
        distances.append(QPoint::dotProduct(step, step));
        last = cell;
    }
    distances.append(position.plies());
    return distances;
}

/// A game played to its end keeps its record for good, once the last move can no longer be undone.
class FinalRecord {
public:
    void check(const GameController& controller) {
        const GameModel& model = controller.model();
        const QString played = movesTo(model.tree(), model.game().head());
        if (game_ == controller.gameNumber())
            require(shapeOf(model.live()) == shape_,
                    "study has rewritten " + played_ + " as " + played);
        // Undoing an earlier change, such as Promote, may still put another record back.
        const bool settled =
            controller.recordIsFinal() && !model.viewingHead() && !controller.undoableChange();
        if (settled) {
            game_ = controller.gameNumber();
            played_ = played;
            shape_ = shapeOf(model.live());
        }
        require(!controller.studying() ||
                    (!controller.thinkingSeat() && !controller.clock().running()),
                "a computer or a clock runs in study");
    }

private:
    std::optional<int> game_;
    QString played_;
    QList<int> shape_;
};

/// The program on a scratch disk, which is started again whenever it is quit.
class Playground : public QObject {
public:
    explicit Playground(int seed)
        : dice_(seed), watchdog_("INAROW_MONKEY_SEED=" + QString::number(seed)) {
        // A file dialog looks in the working folder, and keeps settings of its own.
        disk_.write("files/0", {});
        QDir::setCurrent(disk_.path("files"));
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, disk_.path("config"));
        qApp->installEventFilter(this);
        launch();
    }
    ~Playground() override {
        desktop_.reset();
        QAccessible::setActive(false);
        QDir::setCurrent(startedIn_);
    }

    const Coverage& coverage() const { return coverage_; }
    QString story() const { return watchdog_.story(); }
    bool hasCoveredAll() const { return std::ranges::count(coverage_, 0) == 0; }

    void step() {
        watchdog_.feed();
        ++coverage_["actions"];
        coverage_["actions while the computer thinks"] +=
            int{controller().thinkingSeat().has_value()};
        if (coverage_["actions"] % 100 == 0)
            leadOn();
        else
            monkey_.act(desktop_->window());
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        checkRecord(controller());
        finalRecord_.check(controller());
        if (!desktop_->window().isVisible()) {
            quit();
            launch();
        }
    }

    /// Whatever went before, the computer must still be free to play.
    void finish() {
        watchdog_.note("close every dialog, and let the computer begin a game");
        closeDialogs();
        controller().start({.participants = {Participant{.level = 1}}});
        require(QTest::qWaitFor([this] { return controller().model().live().plies() > 0; }, 50'000),
                "the computer no longer moves");
        quit();
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Show)
            return false;
        if (watched->inherits("inarow::HostDialog") || watched->inherits("inarow::JoinDialog"))
            qFatal("The monkey has found a way to the network: %s", qPrintable(story()));
        coverage_["dialogs"] += int{qobject_cast<QDialog*>(watched) != nullptr};
        coverage_["reviews"] += int{qobject_cast<ChanceGraph*>(watched) != nullptr};
        coverage_["lessons"] += int{watched->inherits("inarow::LessonPage")};
        coverage_["puzzles of the collection"] += int{watched->inherits("inarow::PuzzlePage")};
        if (qobject_cast<PuzzleArea*>(watched) != nullptr)
            ++coverage_["puzzles"];
        return false;
    }

private:
    GameController& controller() { return desktop_->controller(); }

    static void closeDialogs() {
        while (QWidget* const popup = QApplication::activePopupWidget())
            popup->close();
        while (QWidget* const dialog = QApplication::activeModalWidget())
            dialog->close();
    }

    /// Chance alone may never get far, so the monkey is taken to a place that it has missed.
    void leadOn() {
        closeDialogs();
        if (coverage_["wins"] == 0 || coverage_["reviews"] == 0 || coverage_["puzzles"] == 0)
            leadTo("puzzle");
        else if (coverage_["files refused"] == 0)
            leadTo("notice");
        else if (coverage_["changes of language"] == 0)
            chooseLanguage();
        else if (coverage_["lessons"] == 0)
            leadTo("lesson");
        else if (coverage_["puzzles of the collection"] == 0)
            leadTo("rated puzzle");
    }

    void chooseLanguage() {
        watchdog_.note("choose a language");
        QMenu* const menu = QMenu::menuInAction(&action("language"));
        emit menu->aboutToShow();
        dice_.pick(menu->actions())->trigger();
    }

    void leadTo(const QString& screen) {
        watchdog_.note("go to " + screen);
        desktop_->settings().set(&Preferences::confirmClicks, false);
        desktop_->window().resize(800, 600);
        controller().start({});
        QCoreApplication::processEvents();
        try {
            goToScreen(desktop_->window(), screen);
        } catch (const std::runtime_error& error) {
            // A file that was still being read may get in the way. There will be another try.
            watchdog_.note(error.what());
        }
    }

    void launch() {
        watchdog_.note("launch");
        finalRecord_ = {};
        desktop_.emplace(Launch{.seed = dice_.between(0, 1000), .folders = folders_},
                         ThinkingTimes{.pause = 80ms, .thinking = 30ms});
        desktop_->settings().set(&Preferences::computerLevel, dice_.between(1, topLevel));
        MainWindow& window = desktop_->window();
        desktop_->languageChoice().reopen = [this, &window] {
            ++coverage_["changes of language"];
            window.close();
        };
        for (const char* const name : {"host", "joinGame", "rejoin", "print"})
            action(name).setVisible(false);
        const GameModel& model = controller().model();
        const GameOpener& opener = window.findChild<OpenActions*>()->opener();
        count(model, &GameModel::moveMade, "moves");
        count(model, &GameModel::moveTried, "study moves");
        count(model, &GameModel::gameLoaded, "games");
        count(model, &GameModel::gameWon, "wins");
        count(opener, &GameOpener::opened, "files opened");
        count(opener, &GameOpener::failed, "files refused");
        count(action("undo"), &QAction::triggered, "undos");
        count(desktop_->settings(), &Settings::changed, "changes of settings");
        ++coverage_["launches"];
        QAccessible::setActive(dice_.oneIn(3)); // The window then makes its announcements.
        window.resize(640, 480);
        showAndActivate(window);
    }

    QAction& action(const QString& name) {
        auto* const found = desktop_->window().findChild<QAction*>(name);
        require(found != nullptr, "there is no action named " + name);
        return *found;
    }

    void count(const auto& sender, auto signal, const QString& what) {
        coverage_[what] += 0;
        connect(&sender, signal, this, [this, what] { ++coverage_[what]; });
    }

    void quit() {
        watchdog_.note("quit");
        const Record last = controller().snapshot();
        desktop_.reset();
        const GameLibrary library(folders_.data);
        for (const GameLibrary::Entry& entry : library.list())
            soundRecord(formats::readFile(entry.path));
        QDirIterator setAside(disk_.path({}), {"*.damaged*"}, QDir::Files,
                              QDirIterator::Subdirectories);
        require(!setAside.hasNext(), "the program could not read a file of its own");
        // There is no bookmark to a game that was deleted from the library.
        if (const QString path = ResumePoint::read(library).path;
            !path.isEmpty() && last.tree.size() > 1) {
            const Game kept(soundRecord(formats::readFile(path)));
            require(movesTo(kept.tree(), kept.head()) == movesTo(last.tree, last.head),
                    "the last game would not come back");
        }
    }

    Dice dice_;
    Watchdog watchdog_;
    Scratch disk_;
    QString startedIn_ = QDir::currentPath();
    Folders folders_{disk_.path("data"), disk_.path("config")};
    Coverage coverage_{{"reviews", 0}};
    FinalRecord finalRecord_;
    Monkey monkey_{dice_, disk_, watchdog_};
    std::optional<Desktop> desktop_;
};

int fromEnvironment(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

} // namespace

/// CONTRIBUTING.md says how to run it for longer.
class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        // The offscreen platform warns of each thing that a real one would do.
        static const QtMessageHandler next = qInstallMessageHandler(
            [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
                if (!text.startsWith("This plugin does not support"))
                    next(type, context, text);
            });
        usualHandler_ = next;
    }

    void nothingDoneAtRandomBreaksTheGame_data() {
        constexpr int actionsPerSeed = 1000;
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("actions");
        int seed = fromEnvironment("INAROW_MONKEY_SEED", 1);
        for (int left = fromEnvironment("INAROW_MONKEY_ACTIONS", 400); left > 0;
             left -= actionsPerSeed, ++seed)
            QTest::addRow("seed %d", seed) << seed << std::min(left, actionsPerSeed);
    }
    void nothingDoneAtRandomBreaksTheGame() {
        QFETCH(int, seed);
        QFETCH(int, actions);
        QTest::failOnWarning(QRegularExpression("."));
        Playground playground(seed);
        try {
            // Threads make no two runs alike, so one that has missed something goes on.
            for (int done = 0; done < actions || !playground.hasCoveredAll(); ++done) {
                require(done < actions + 5000,
                        "too little was covered: " + toText(playground.coverage()));
                playground.step();
            }
            playground.finish();
        } catch (const std::exception& error) {
            QFAIL(qPrintable(error.what() + ('\n' + playground.story())));
        }
        for (auto entry = playground.coverage().begin(); entry != playground.coverage().end();
             ++entry)
            total_[entry.key()] += entry.value();
    }

    void cleanupTestCase() {
        qInfo().noquote() << toText(total_);
        qInstallMessageHandler(usualHandler_);
    }

private:
    Coverage total_;
    QtMessageHandler usualHandler_ = nullptr;
};

INAROW_TEST(MonkeyTest)
#include "monkey_test.moc"
