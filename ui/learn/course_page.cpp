#include "ui/learn/course_page.hpp"

#include "app/practice/next_up.hpp"
#include "app/text/in_words.hpp"
#include "ui/learn/card.hpp"
#include "ui/learn/close_up.hpp"
#include "ui/learn/parts.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>

#include <algorithm>
#include <utility>

namespace inarow {

CoursePage::CoursePage(const Progress& progress, const Settings& settings)
    : progress_(progress), settings_(settings), count_(makeQuietText()), bar_(makeProgressBar()) {
    const std::span<const puzzles::Lesson> course = puzzles::lessons();
    count_->setObjectName("lessonsDone");
    count_->setWordWrap(false);
    bar_->setMaximum(static_cast<int>(course.size()));
    bar_->setAccessibleName(tr("Lessons done"));
    auto* const top = new QHBoxLayout;
    top->setContentsMargins(2, 6, 2, 0);
    top->setSpacing(12);
    top->addWidget(count_);
    top->addWidget(bar_, 1);
    column().addLayout(top);

    for (const puzzles::Lesson& lesson : course) {
        cards_ << new Card(Card::Shape::Wide, idOf(lesson));
        connect(cards_.last(), &Card::clicked, this,
                [this, &lesson] { emit lessonWanted(&lesson); });
    }
    connect(&progress, &Progress::changed, this, &CoursePage::refresh);
    refresh();
    addChapters();

    const puzzles::Lesson* const next = nextLesson(progress.current());
    Card* const first = cards_.at(next != nullptr ? numberOf(*next) - 1 : 0);
    setFocusProxy(first);
    QTimer::singleShot(0, this, [this, first] { ensureWidgetVisible(first); });
}

void CoursePage::addChapters() {
    int leastWidth = 0;
    for (const Card* const card : std::as_const(cards_))
        leastWidth = std::max(leastWidth, card->sizeHint().width());
    const std::span<const puzzles::Lesson> course = puzzles::lessons();
    QWidgetList chapter;
    for (const puzzles::Lesson& lesson : course) {
        chapter << cards_.at(numberOf(lesson) - 1);
        if (&lesson != &course.back() &&
            course[numberOf(lesson)].chapter.text() == lesson.chapter.text())
            continue;
        addHeading(inWords(lesson.chapter));
        addGrid(std::exchange(chapter, {}), leastWidth, {5, 4, 3, 2});
    }
    column().addStretch(1);
}

void CoursePage::refresh() {
    const Profile& profile = progress_.current();
    const int done = lessonsDone(profile);
    bar_->setValue(done);
    count_->setText(tr("Lessons done: %1 of %2").arg(done).arg(cards_.size()));
    for (const puzzles::Lesson& lesson : puzzles::lessons()) {
        const QString caption =
            &lesson == nextLesson(profile) ? tr("Lesson %1 · up next") : tr("Lesson %1");
        cards_.at(numberOf(lesson) - 1)
            ->display({.caption = caption.arg(numberOf(lesson)),
                       .title = inWords(lesson.title),
                       .detail = inWords(lesson.steps.front().text),
                       .picture = closeUpOf(lesson.steps.front().puzzle.position(), settings_),
                       .done = hasDone(profile, lesson)});
    }
}

} // namespace inarow
