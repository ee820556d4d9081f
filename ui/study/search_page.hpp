#pragma once

#include "app/analysis/comment_search.hpp"
#include "app/model/game_model.hpp"
#include "app/platform/background_job.hpp"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;

namespace inarow {

/// Searches the comments of the open tree as the person types, and goes to the one they pick.
class SearchPage : public QWidget {
    Q_OBJECT

public:
    explicit SearchPage(GameModel& model, QWidget* parent = nullptr);

    /// Puts the focus on the words, ready to be typed over.
    void begin();

signals:
    void closed();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search();
    void list(const CommentSearch& found);
    void forget();
    void view(int row);

    GameModel& model_;
    QLineEdit* words_;
    QLabel* count_;
    QListWidget* results_;
    std::vector<NodeId> nodes_;
    /// Gathers a burst of edits into one search.
    QTimer delay_;
    BackgroundJob job_;
};

} // namespace inarow
