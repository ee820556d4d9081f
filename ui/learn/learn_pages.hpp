#pragma once

#include "app/practice/puzzle_trainer.hpp"
#include "app/sound/sound.hpp"
#include "ui/widgets/main_window.hpp"

#include <array>

class QPushButton;

namespace inarow {

/// Home, the puzzles and the course, in place of the game, under a bar that leads to each.
class LearnPages : public QWidget {
    Q_OBJECT

public:
    LearnPages(MainWindow& window, const GameModel& model, Progress& progress,
               const Settings& settings, review::Effort effort);

    QMenu* menu() const { return menu_; }

signals:
    void soundWanted(inarow::Sound sound);

private:
    enum class Tab { Home, Puzzles, Lessons };

    void makeBar();
    void showHome();
    void showPuzzles(PuzzleTrainer::Source source);
    void showCourse();
    void showLesson(const puzzles::Lesson* lesson);
    void showTab(Tab tab);
    void showPage(Tab tab, QWidget* page);
    void goUp();
    void followProfile();

    MainWindow& window_;
    const GameModel& model_;
    Progress& progress_;
    const Settings& settings_;
    review::Effort effort_;
    QMenu* menu_;
    QBoxLayout* rows_;
    std::array<QPushButton*, 3> tabs_{};
    Tab tab_ = Tab::Home;
    QWidget* page_ = nullptr;
    /// Whose puzzle or lesson is on the board.
    QString profile_;
};

} // namespace inarow
