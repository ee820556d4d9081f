#include "ui/learn/course_page.hpp"

#include "app/practice/next_up.hpp"
#include "app/text/in_words.hpp"
#include "ui/learn/card.hpp"
#include "ui/learn/close_up.hpp"
#include "ui/learn/parts.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/line_label.hpp"

#include <QBoxLayout>
#include <QProgressBar>
#include <QTimer>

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

    QWidgetList chapter;
    for (const puzzles::Lesson& lesson : course) {
        auto* const card = new Card(Card::Shape::Wide, idOf(lesson));
        connect(card, &Card::clicked, this, [this, &lesson] { emit lessonWanted(&lesson); });
        cards_ << card;
        chapter << card;
        if (&lesson != &course.back() &&
            course[numberOf(lesson)].chapter.text() == lesson.chapter.text())
            continue;
        column().addSpacing(6);
        column().addWidget(makeHeading(inWords(lesson.chapter)));
        addGrid(std::exchange(chapter, {}), withFont(310), {4, 3, 2});
    }
    column().addStretch(1);
    connect(&progress, &Progress::changed, this, &CoursePage::refresh);
    refresh();

    const puzzles::Lesson* const next = nextLesson(progress.current());
    Card* const first = cards_.at(next != nullptr ? numberOf(*next) - 1 : 0);
    setFocusProxy(first);
    QTimer::singleShot(0, this, [this, first] { ensureWidgetVisible(first); });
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
