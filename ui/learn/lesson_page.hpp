#pragma once

#include "app/model/settings.hpp"
#include "app/progress/progress.hpp"
#include "engine/puzzles/lessons.hpp"
#include "ui/learn/board_page.hpp"

class QLabel;
class QProgressBar;

namespace inarow {

/// One lesson, a task at a time. It is done once the last is solved, with however much help.
class LessonPage : public BoardPage {
    Q_OBJECT

public:
    LessonPage(const puzzles::Lesson& lesson, Progress& progress, const Settings& settings);

signals:
    void nextWanted();
    void courseWanted();

private:
    bool onLastStep() const { return step_ + 1 == std::ssize(lesson_.steps); }
    void beginStep();
    void finishStep();

    const puzzles::Lesson& lesson_;
    Progress& progress_;
    const Settings& settings_;
    int step_ = 0;
    QAction* next_;
    QLabel* text_;
    QLabel* count_;
    QProgressBar* bar_;
};

} // namespace inarow
