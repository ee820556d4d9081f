#pragma once

#include "app/progress/progress.hpp"

#include <QDialog>

class QComboBox;
class QLabel;

namespace inarow {

class Ladder;
class LineLabel;

/// Shows the current profile's rating and ladder in each game, and its scores against the others.
class ProgressDialog : public QDialog {
    Q_OBJECT

public:
    /// It opens at this game, if that is one between two.
    ProgressDialog(Progress& progress, const GameSpec& spec, QWidget* parent = nullptr);

signals:
    /// The dialog has closed, for a game against the character that was picked.
    void gameWanted(const inarow::GameSpec& spec, int level);

private:
    void listGames();
    void showStanding();
    QString scores() const;

    const Progress& progress_;
    GameSpec spec_;
    /// As `games_` lists them.
    QList<GameSpec> specs_;
    QComboBox* games_;
    LineLabel* rating_;
    QLabel* record_;
    Ladder* ladder_;
    QLabel* suggestion_;
    QLabel* scores_;
};

} // namespace inarow
