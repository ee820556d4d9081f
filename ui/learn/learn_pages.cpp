#include "ui/learn/learn_pages.hpp"

#include "ui/learn/course_page.hpp"
#include "ui/learn/home_page.hpp"
#include "ui/learn/lesson_page.hpp"
#include "ui/learn/parts.hpp"
#include "ui/learn/puzzle_page.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/game_starter.hpp"
#include "ui/widgets/profile_switcher.hpp"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

#include <utility>

namespace inarow {

LearnPages::LearnPages(MainWindow& window, const GameModel& model, Progress& progress,
                       const Settings& settings, review::Effort effort)
    : window_(window), model_(model), progress_(progress), settings_(settings),
      effort_(std::move(effort)), menu_(new QMenu(MainWindow::tr("&Game"), this)),
      rows_(new QVBoxLayout(this)), profile_(progress.current().name) {
    rows_->setContentsMargins({});
    rows_->setSpacing(0);
    makeBar();
    menu_->addActions(
        {makeAction(this, "goHome", tr("Ho&me"), [this] { showHome(); }, {tr("Alt+Home")}),
         makeAction(this, "goToPuzzles", tr("&Puzzles"), [this] { showTab(Tab::Puzzles); }),
         makeAction(this, "goToLessons", tr("&Lessons"), [this] { showCourse(); })});
    menu_->addSeparator();
    menu_->addActions({makeAction(this, "goToGame", tr("&Back to game"),
                                  [this] { window_.showGame(); }, {tr("Ctrl+B")}),
                       window.starter().newGame});
    menu_->addSeparator();
    menu_->addActions(window.actions()); // Those that work whatever is on view, such as Quit.
    addAction(makeAction(this, "goUp", {}, [this] { goUp(); }, {Qt::Key_Escape}));
    connect(&progress, &Progress::changed, this, &LearnPages::followProfile);
    showHome();
}

void LearnPages::makeBar() {
    auto* const bar = new QHBoxLayout;
    bar->setContentsMargins(14, 2, 14, 6);
    bar->setSpacing(4);
    tabs_ = {makeTab("homeTab", tr("Home"), "home"), makeTab("puzzlesTab", tr("Puzzles"), "puzzle"),
             makeTab("lessonsTab", tr("Lessons"), "lesson")};
    for (const Tab tab : {Tab::Home, Tab::Puzzles, Tab::Lessons}) {
        QPushButton* const button = tabs_.at(static_cast<std::size_t>(tab));
        connect(button, &QPushButton::clicked, this, [this, tab] { showTab(tab); });
        bar->addWidget(button);
    }
    bar->addStretch(1);
    auto* const switcher = new ProfileSwitcher(progress_);
    switcher->setProperty("tab", true);
    switcher->setAutoDefault(true);
    bar->addWidget(switcher);
    QPushButton* const back = makeSoftButton("leaveHome", tr("Back to game"));
    connect(back, &QPushButton::clicked, &window_, &MainWindow::showGame);
    bar->addWidget(back);
    rows_->addLayout(bar);
}

void LearnPages::showTab(Tab tab) {
    const bool dailyDone = progress_.current().dailyPuzzles.contains(progress_.today());
    if (tab == Tab::Home)
        showHome();
    else if (tab == Tab::Lessons)
        showCourse();
    else
        showPuzzles(dailyDone ? PuzzleTrainer::Source::Rated : PuzzleTrainer::Source::Daily);
}

void LearnPages::showHome() {
    auto* const page = new HomePage(model_, window_.starter(), progress_, settings_);
    connect(page, &HomePage::gameWanted, &window_, &MainWindow::showGame);
    connect(page, &HomePage::puzzleWanted, this,
            [this] { showPuzzles(PuzzleTrainer::Source::Daily); });
    connect(page, &HomePage::lessonWanted, this,
            [this] { showLesson(nextLesson(progress_.current())); });
    showPage(Tab::Home, page);
}

void LearnPages::showPuzzles(PuzzleTrainer::Source source) {
    auto* const page = new PuzzlePage(source, progress_, settings_, effort_);
    connect(page, &BoardPage::soundWanted, this, &LearnPages::soundWanted);
    showPage(Tab::Puzzles, page);
}

void LearnPages::showCourse() {
    auto* const page = new CoursePage(progress_, settings_);
    connect(page, &CoursePage::lessonWanted, this, &LearnPages::showLesson);
    showPage(Tab::Lessons, page);
}

/// With null, it shows the course.
void LearnPages::showLesson(const puzzles::Lesson* lesson) {
    if (lesson == nullptr) {
        showCourse();
        return;
    }
    auto* const page = new LessonPage(*lesson, progress_, settings_);
    const puzzles::Lesson* const next = lesson == &puzzles::lessons().back() ? nullptr : lesson + 1;
    connect(page, &LessonPage::nextWanted, this, [this, next] { showLesson(next); });
    connect(page, &BoardPage::soundWanted, this, &LearnPages::soundWanted);
    connect(page, &LessonPage::courseWanted, this, &LearnPages::showCourse);
    showPage(Tab::Lessons, page);
}

void LearnPages::showPage(Tab tab, QWidget* page) {
    tab_ = tab;
    for (QPushButton* const button : tabs_)
        button->setChecked(button == tabs_.at(static_cast<std::size_t>(tab)));
    QWidget* const old = std::exchange(page_, page);
    rows_->addWidget(page, 1);
    setFocusProxy(page);
    if (old == nullptr)
        return;
    rows_->removeWidget(old);
    page->show();
    page->setFocus();
    old->hide();
    old->deleteLater(); // A button of its own may have led here.
}

void LearnPages::goUp() {
    if (tab_ == Tab::Home)
        window_.showGame();
    else if (qobject_cast<LessonPage*>(page_) != nullptr)
        showCourse();
    else
        showHome();
}

// What one person has begun must not count for another.
void LearnPages::followProfile() {
    if (std::exchange(profile_, progress_.current().name) != profile_ && tab_ != Tab::Home)
        showTab(tab_);
}

} // namespace inarow
