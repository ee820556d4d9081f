#pragma once

#include "app/model/settings.hpp"
#include "app/progress/progress.hpp"
#include "engine/puzzles/lessons.hpp"
#include "ui/learn/card_page.hpp"

class QLabel;
class QProgressBar;

namespace inarow {

class Card;

/// The lessons by chapter, with a tick on each that is done.
class CoursePage : public CardPage {
    Q_OBJECT

public:
    CoursePage(const Progress& progress, const Settings& settings);

signals:
    void lessonWanted(const inarow::puzzles::Lesson* lesson);

private:
    void addChapters();
    void refresh();

    const Progress& progress_;
    const Settings& settings_;
    QLabel* count_;
    QProgressBar* bar_;
    /// One for each lesson.
    QList<Card*> cards_;
};

} // namespace inarow
