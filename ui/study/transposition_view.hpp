#pragma once

#include "app/analysis/transposition_watch.hpp"
#include "ui/widgets/main_window.hpp"

namespace inarow {

class CommentBox;

/// Shows what the tree says elsewhere of the position on view: on the board, and under the comment.
class TranspositionView : public QObject {
    Q_OBJECT

public:
    TranspositionView(MainWindow& window, GameController& controller);

private:
    void makePanel();
    void refresh();

    MainWindow& window_;
    GameModel& model_;
    TranspositionWatch watch_;
    QWidget* panel_ = nullptr;
    CommentBox* text_ = nullptr;
};

} // namespace inarow
