#pragma once

#include "app/analysis/review_runner.hpp"
#include "app/model/settings.hpp"

#include <QWidget>

class QLabel;
class QPushButton;

namespace inarow {

class TallyTable;

/// Where the game was lost, with buttons that go there, and how each player did.
class ReviewSummary : public QWidget {
    Q_OBJECT

public:
    ReviewSummary(const ReviewRunner& runner, GameModel& model, const Settings& settings,
                  QWidget* parent = nullptr);

    void refresh();

private:
    QPushButton* makeLink(const QString& name);

    const ReviewRunner& runner_;
    GameModel& model_;
    QLabel* source_;
    QPushButton* turningPoint_;
    QLabel* slowLoss_;
    QList<QPushButton*> costliest_;
    TallyTable* tallies_;
};

} // namespace inarow
