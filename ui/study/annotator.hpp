#pragma once

#include "ui/widgets/main_window.hpp"

class QMenu;

namespace inarow {

class BoardWidget;
class CommentBox;

/// Shows and edits the comment and the marks of the move on view.
class Annotator : public QObject {
    Q_OBJECT

public:
    Annotator(MainWindow& window, GameController& controller);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Notes& notes() const;

    void makeBox();
    void showComment();
    void editComment();
    void keepComment();

    void offerMenu(QPoint point, bool byKey);
    /// The cell of the open context menu, or else the one aimed at, or else the last stone's.
    Cell target() const;
    void toggleMark(Mark::Shape shape);
    void clearMarks();
    void setMarks(NodeId node, std::vector<Mark> marks);

    MainWindow& window_;
    GameController& controller_;
    GameModel& model_;
    BoardWidget& board_;
    QAction* comment_;
    QMenu* marks_;
    CommentBox* box_ = nullptr;
    /// The node whose comment is in the box.
    NodeId boxed_ = NodeId::None;
    std::optional<Cell> menuCell_;
};

} // namespace inarow
