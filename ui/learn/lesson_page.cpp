#include "ui/learn/lesson_page.hpp"

#include "app/practice/next_up.hpp"
#include "app/practice/puzzle_text.hpp"
#include "app/text/in_words.hpp"
#include "ui/learn/parts.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace inarow {

LessonPage::LessonPage(const puzzles::Lesson& lesson, Progress& progress, const Settings& settings)
    : lesson_(lesson), progress_(progress), settings_(settings),
      next_(makeAction(this, "nextStep", {},
                       [this] {
                           if (onLastStep()) {
                               emit nextWanted();
                               return;
                           }
                           ++step_;
                           beginStep();
                       },
                       {tr("F8")})),
      text_(makeText(1.15)), count_(makeQuietText()), bar_(makeProgressBar()) {
    addAction(next_);
    QLabel* const place = makeQuietText();
    //: %2 is the chapter, such as "Five in a row".
    place->setText(tr("Lesson %1 · %2").arg(numberOf(lesson)).arg(inWords(lesson.chapter)));
    QLabel* const title = makeText(1.5, QFont::DemiBold);
    title->setObjectName("lessonTitle");
    title->setText(inWords(lesson.title));
    text_->setObjectName("lessonText");
    bar_->setMaximum(static_cast<int>(lesson.steps.size()));
    bar_->setAccessibleName(tr("Steps done"));

    QBoxLayout& panel = addPanel();
    panel.setContentsMargins(14, 12, 14, 14);
    panel.addWidget(place);
    panel.addWidget(title);
    panel.addWidget(text_);
    panel.addSpacing(8);
    panel.addWidget(count_);
    panel.addWidget(bar_);

    QPushButton* const course = makeTab("allLessons", tr("All lessons"), "previous");
    course->setCheckable(false);
    connect(course, &QPushButton::clicked, this, &LessonPage::courseWanted);
    QBoxLayout& below = addPanel();
    below.setContentsMargins(4, 4, 4, 4);
    below.addWidget(course);
    beginStep();
}

void LessonPage::beginStep() {
    const puzzles::Lesson::Step& step = lesson_.steps.at(step_);
    text_->setText(inWords(step.text));
    count_->setText(tr("Step %1 of %2").arg(step_ + 1).arg(lesson_.steps.size()));
    bar_->setValue(step_);
    const bool lastLesson = &lesson_ == &puzzles::lessons().back();
    const QString onwards = lastLesson ? tr("Finish") : tr("Next lesson");
    next_->setText(onLastStep() ? onwards : tr("Next step"));
    next_->setEnabled(false);

    auto* const puzzle = new Puzzle(step.puzzle);
    connect(puzzle, &Puzzle::changed, this, [this, puzzle] {
        if (puzzle->state() == Puzzle::State::Solved)
            finishStep();
    });
    showPuzzle(puzzle, {PuzzleText::task(step.puzzle), next_}, settings_);
    // Queued, since a page that has just been made is not yet in the window.
    QMetaObject::invokeMethod(
        this, [this] { announce(*this, text_->text()); }, Qt::QueuedConnection);
}

void LessonPage::finishStep() {
    next_->setEnabled(true);
    bar_->setValue(step_ + 1);
    if (onLastStep()) {
        progress_.noteLesson(idOf(lesson_));
        setAndAnnounce(*count_, tr("Lesson done!"));
    }
}

} // namespace inarow
