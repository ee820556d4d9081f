#include "tests/support/games.hpp"
#include "tests/support/is_online.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/window.hpp"
#include "tests/ui/desktop/proofreading.hpp"
#include "ui/desktop/desktop.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/side_panel.hpp"

#include <QDialog>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QTabWidget>

using namespace inarow;
using namespace inarow::test;
using namespace std::chrono_literals;

namespace {

/// Goes through the pages and dialogs of a window, and proofreads each.
class Tour {
public:
    Tour(const Launch& launch, QSize size, bool translated)
        : desktop_(launch, {.thinking = 200ms}), size_(size), translated_(translated) {
        window_.resize(size);
        showAndActivate(window_);
    }

    QStringList faults() {
        play();
        crowd();
        study();
        learn();
        dialogs();
        online();
        faults_.removeDuplicates();
        return faults_;
    }

private:
    void read(QWidget& window) {
        // Each pass lets one more level of the layout settle.
        for (int pass = 0; pass < 4; ++pass)
            QCoreApplication::processEvents();
        faults_ << proofread(window, translated_);
        if (size_.width() >= 800)
            faults_ << shortenedIn(window);
        if (size_.expandedTo(window.minimumSizeHint()) != size_)
            faults_ << "too large: " + window.windowTitle();
    }

    void readPages() {
        QTabWidget& pages = window_.sidePanel().pages();
        for (int index = 0; index < pages.count(); ++index) {
            pages.setCurrentIndex(index);
            read(window_);
        }
    }

    void play() {
        desktop_.controller().start(
            {.spec = rules("renju", Opening::Swap2), .clock = {TimeControl::Kind::Total, 10min}});
        clickCells(window_, "h8 h9 h10");
        read(window_);
        clickButton(window_, "takeWhite");
        clickCells(window_, "h8");
        read(window_);
        chooseAction(window_, "offerDraw");
        read(window_);
        chooseAction(window_, "setUp");
        read(window_);
    }

    /// The longest titles, and the fullest cards and banners.
    void crowd() {
        const TimeControl clock{TimeControl::Kind::Total, 90min};
        GameSpec huge = rules("standard");
        huge.width = huge.height = maxSide;
        huge.players = maxPlayers;
        desktop_.controller().start({.spec = huge, .clock = clock});
        read(window_);

        Record record{.spec = rules("standard", Opening::LongPro), .clock = clock};
        record.participants[1].level = topLevel;
        desktop_.controller().start(record);
        read(window_);
        clickCells(window_, "h8");
        read(window_);
        chooseAction(window_, "pause");
        read(window_);
        chooseAction(window_, "first");
        read(window_);

        desktop_.controller().start({.spec = rules("renju", Opening::Swap2)});
        read(window_);
        desktop_.controller().start({.spec = rules("renju")});
        clickCells(window_, "h8 a1 i8 a3 g7 a5 g6 a7 g8");
        read(window_);
        clickCells(window_, "o1 a2 o3 a4");
        read(window_);
    }

    void study() {
        desktop_.controller().start({});
        clickCells(window_, "b2 a2 c2 b1 c3 c1 a1");
        read(window_);
        clickButton(window_, "review");
        const auto& bar = find<QProgressBar>(window_);
        if (!QTest::qWaitFor([&bar] { return !bar.isVisible(); }, 30'000))
            faults_ << "the review did not end";
        read(window_);
        chooseAction(window_, "revealAnswer");
        read(window_);
        chooseAction(window_, "showWhy");
        read(window_);
        window_.showGame();
        chooseAction(window_, "analysis");
        readPages();
        chooseAction(window_, "tryAgain");
        read(window_);
        window_.showGame();
    }

    void learn() {
        for (const QString name : {"home", "nextLesson", "allLessons", "puzzlesTab", "ratedPuzzles",
                                   "myMistakes", "leaveHome"}) {
            clickButton(window_, name);
            read(window_);
        }
    }

    void dialogs() {
        for (const QString name : {"newGame", "players", "progress", "host", "joinGame", "library",
                                   "engines", "rules", "shortcuts", "about"}) {
            chooseAction(window_, name);
            auto& dialog = find<QDialog>(window_);
            read(dialog);
            if (name == "newGame") {
                clickButton(dialog, "customise");
                read(dialog);
            }
            dialog.reject();
        }
    }

    void online() {
        chooseAction(window_, "host");
        clickButton(find<QDialog>(window_), "start");
        if (!QTest::qWaitFor([this] { return isOnline(desktop_.controller()); }, 30'000))
            faults_ << "the room did not open";
        readPages();
    }

    Desktop desktop_;
    MainWindow& window_ = desktop_.window();
    QSize size_;
    bool translated_;
    QStringList faults_;
};

void chooseLanguage(MainWindow& window, const QString& code) {
    QMenu* const menu = window.findChild<QAction*>("language")->menu();
    menu->popup({});
    menu->close();
    chooseAction(window, code);
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

    static Launch launchIn(const Scratch& home) {
        return {.folders = {home.path("data"), home.path("config")}};
    }

private slots:
    void everyWindowReadsWell_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QSize>("size");
        for (const Language& language : Language::all()) {
            for (const QSize size : {QSize(640, 480), QSize(800, 600), QSize(1100, 750)})
                QTest::addRow("%s %d", language.code, size.width())
                    << QByteArray(language.code) << size;
        }
    }
    void everyWindowReadsWell() {
        QFETCH(QByteArray, code);
        QFETCH(QSize, size);
        const Scratch home;
        home.write("config/settings.json", R"({"language": ")" + code + R"("})");
        const QStringList faults = Tour(launchIn(home), size, code != "en").faults();
        for (const QString& fault : faults)
            qWarning().noquote() << fault;
        QVERIFY(faults.isEmpty());
    }

    void theProofreaderObjects() {
        QDialog dialog;
        QMenu menu(&dialog);
        menu.addAction("&Игра");
        menu.addAction("&Итоги");
        QPushButton button("Play on", &dialog);
        button.resize(10, 10);
        dialog.show();
        QCOMPARE(proofread(dialog, true), QStringList({"one mnemonic: &Игра and &Итоги",
                                                       "cut off: Play on", "English: Play on"}));
    }

    void aLabelIsCutShortOnlyWhenNothingElseWillDo() {
        QDialog dialog;
        LineLabel label(LineLabel::Ink::Normal, &dialog);
        label.setText("Five in a row, and no more");
        dialog.show();
        const QSize whole = label.sizeHint();
        label.resize(whole.width() * 19 / 20, whole.height());
        QCOMPARE(shortenedIn(dialog), QStringList());
        label.resize(whole.width() * 2 / 3, 2 * whole.height());
        QCOMPARE(shortenedIn(dialog), QStringList());
        label.resize(whole.width() * 2 / 3, whole.height());
        QCOMPARE(shortenedIn(dialog), QStringList("cut short: " + label.text()));
    }

    void aChoiceReopensTheSameGameInThatLanguage() {
        const Scratch home;
        std::optional<Desktop> desktop(launchIn(home));
        bool reopening = false;
        desktop->languageChoice().reopen = [&reopening] { reopening = true; };
        showAndActivate(desktop->window());
        clickCells(desktop->window(), "b2");
        chooseLanguage(desktop->window(), "ru");
        QTRY_VERIFY(reopening);

        desktop.emplace(launchIn(home));
        showAndActivate(desktop->window());
        QTRY_COMPARE(bannerHeadline(desktop->window()), "Ходит Игрок 2");
    }

    void aGameThatCannotBeSavedKeepsItsWindow() {
        const Scratch home;
        home.write("data", "a file, where the folder should be");
        Desktop desktop(launchIn(home));
        bool reopening = false;
        desktop.languageChoice().reopen = [&reopening] { reopening = true; };
        showAndActivate(desktop.window());
        clickCells(desktop.window(), "b2");
        chooseLanguage(desktop.window(), "zh_CN");
        QTRY_VERIFY(desktop.window().findChild<QWidget*>("languageNotice") != nullptr);
        QVERIFY(!reopening);
    }
};

INAROW_TEST(LanguagesTest)
#include "languages_test.moc"
