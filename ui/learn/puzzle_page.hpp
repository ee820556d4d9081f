#pragma once

#include "app/model/settings.hpp"
#include "app/practice/puzzle_trainer.hpp"
#include "ui/learn/board_page.hpp"

#include <array>

class QComboBox;
class QLabel;
class QPushButton;

namespace inarow {

class PuzzleScores;

/// The daily puzzle, rated puzzles and the person's own mistakes, one after another.
class PuzzlePage : public BoardPage {
    Q_OBJECT

public:
    PuzzlePage(PuzzleTrainer::Source source, Progress& progress, const Settings& settings,
               review::Effort effort);

private:
    void makeSources();
    void makeAbout();
    QWidget* makeFilters();
    void listThemes();
    PuzzleFilter filter() const;
    void begin(PuzzleTrainer::Source source);
    QWidget* makeEmptyNote();
    void refresh();
    QString remark() const;

    Progress& progress_;
    const Settings& settings_;
    PuzzleTrainer trainer_;
    PuzzleTrainer::Source source_;
    QAction* next_;
    std::array<QPushButton*, 3> sources_{};
    PuzzleScores* scores_;
    QLabel* game_;
    QLabel* rule_;
    QLabel* remark_;
    /// As in games_, after its first entry.
    std::vector<GameSpec> specs_;
    QComboBox* games_;
    QComboBox* themes_;
    QWidget* filters_ = nullptr;
    QPushButton* skip_;
};

} // namespace inarow
