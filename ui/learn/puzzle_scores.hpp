#pragma once

#include <QDate>
#include <QWidget>

class QLabel;

namespace inarow {

class StreakDays;
struct Profile;

/// The puzzle rating and the streak, with the days of the last week.
class PuzzleScores : public QWidget {
    Q_OBJECT

public:
    PuzzleScores();

    /// The gain is what the puzzle on the board has done to the rating.
    void display(const Profile& profile, QDate today, int gain);

private:
    QLabel* rating_;
    QLabel* gain_;
    QLabel* streak_;
    StreakDays* days_;
};

} // namespace inarow
