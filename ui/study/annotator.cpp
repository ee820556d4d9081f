#include "ui/study/annotator.hpp"

#include "engine/variants/survey.hpp"
#include "ui/board/accessible_cell.hpp"
#include "ui/study/comment_box.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/play_area.hpp"
#include "ui/widgets/screen_reader.hpp"
#include "ui/widgets/side_panel.hpp"

#include <QContextMenuEvent>
#include <QMenu>

namespace inarow {
namespace {

/// "A", or the next of "B" to "Z", "AA" and so on that no mark has yet.
std::string freeLabel(const std::vector<Mark>& marks) {
    for (int index = 0;; ++index) {
        std::string label = QByteArray::fromStdString(columnName(index)).toUpper().toStdString();
        if (std::ranges::count(marks, label, &Mark::label) == 0)
            return label;
    }
}

} // namespace

Annotator::Annotator(MainWindow& window, GameController& controller)
    : QObject(&window), window_(window), controller_(controller), model_(controller.model()),
      board_(window.playArea().board()),
      comment_(makeAction(this, "comment", tr("Co&mment on this move"), [this] { editComment(); },
                          {tr("Ctrl+K")})),
      marks_(new QMenu(tr("Mar&k"), &window)) {
    const auto addShape = [this](const char* name, const QString& text, Mark::Shape shape) {
        marks_->addAction(makeAction(this, name, text, [this, shape] { toggleMark(shape); },
                                     {tr("Alt+%1").arg(marks_->actions().size() + 1)}));
    };
    addShape("markCircle", tr("&Circle"), Mark::Shape::Circle);
    addShape("markSquare", tr("&Square"), Mark::Shape::Square);
    addShape("markTriangle", tr("&Triangle"), Mark::Shape::Triangle);
    addShape("markCross", tr("Cr&oss"), Mark::Shape::Cross);
    addShape("markLetter", tr("&Letter"), Mark::Shape::Label);
    marks_->addAction(makeAction(this, "clearMarks", tr("Clear &all marks"),
                                 [this] { clearMarks(); }, {tr("Alt+0")}));
    window.plug(MainWindow::Slot::Clipboard, comment_);
    window.plug(MainWindow::Slot::Clipboard, marks_->menuAction());

    board_.installEventFilter(this);
    connect(&model_, &GameModel::gameLoaded, this, [this] { boxed_ = NodeId::None; });
    connect(&model_, &GameModel::positionChanged, this, &Annotator::showComment);
    showComment();
}

const Notes& Annotator::notes() const {
    return model_.tree().notes(model_.viewedNode());
}

bool Annotator::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &board_ && event->type() == QEvent::ContextMenu) {
        const auto* const request = static_cast<QContextMenuEvent*>(event);
        offerMenu(request->pos(), request->reason() == QContextMenuEvent::Keyboard);
        return true;
    }
    if (watched == box_ && event->type() == QEvent::KeyPress &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        board_.setFocus();
        showComment();
        box_->setVisible(!notes().comment.empty());
        return true;
    }
    return false;
}

void Annotator::makeBox() {
    if (box_ != nullptr)
        return;
    box_ = new CommentBox;
    box_->setObjectName("commentBox");
    box_->setAccessibleName(tr("Comment on this move"));
    box_->setPlaceholderText(tr("Comment on this move"));
    box_->setTabChangesFocus(true);
    box_->installEventFilter(this);
    window_.sidePanel().addBelowPages(box_, true);
    connect(box_, &QPlainTextEdit::textChanged, this, &Annotator::keepComment);
}

void Annotator::showComment() {
    // Someone who is writing keeps to their move, though the computer may answer meanwhile.
    const bool writing = box_ != nullptr && box_->hasFocus() && boxed_ != NodeId::None &&
                         model_.viewingHead() && model_.indexInLine(boxed_) >= 0;
    if (writing || boxed_ == model_.viewedNode() || (box_ == nullptr && notes().comment.empty()))
        return;
    makeBox();
    boxed_ = model_.viewedNode();
    const QSignalBlocker quietly(box_);
    box_->setComment(QString::fromStdString(notes().comment));
    box_->setVisible(!notes().comment.empty() || box_->hasFocus());
}

void Annotator::editComment() {
    makeBox();
    box_->clearFocus();
    showComment();
    box_->show();
    box_->setFocus();
    box_->moveCursor(QTextCursor::End);
}

void Annotator::keepComment() {
    if (boxed_ == NodeId::None)
        return;
    Notes edited = model_.tree().notes(boxed_);
    edited.comment = box_->comment().toStdString();
    model_.setNotes(boxed_, edited);
}

void Annotator::offerMenu(QPoint point, bool byKey) {
    const Cell cell = byKey ? target() : board_.camera().cellAt(point);
    if (!model_.viewed().board().contains(cell))
        return;
    menuCell_ = cell;
    auto* const menu = new QMenu(&board_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(marks_->actions());
    menu->addSeparator();
    menu->addAction(comment_);
    connect(menu, &QObject::destroyed, this, [this] { menuCell_.reset(); });
    menu->popup(board_.mapToGlobal(byKey ? board_.camera().centreOf(cell).toPoint() : point));
}

Cell Annotator::target() const {
    if (menuCell_)
        return *menuCell_;
    return board_.aim() ? board_.aim()->cell : ai::lastStone(model_.viewed());
}

void Annotator::toggleMark(Mark::Shape shape) {
    const Cell cell = target();
    if (!model_.viewed().board().contains(cell))
        return;
    Notes edited = notes();
    const bool had = std::ranges::any_of(
        edited.marks, [&](const Mark& mark) { return mark.cell == cell && mark.shape == shape; });
    std::erase_if(edited.marks, [&](const Mark& mark) { return mark.cell == cell; });
    if (!had)
        edited.marks.push_back(
            {cell, shape, shape == Mark::Shape::Label ? freeLabel(edited.marks) : ""});
    model_.setNotes(model_.viewedNode(), edited);
    announce(board_, AccessibleCell::describe(board_, cell));
}

void Annotator::clearMarks() {
    if (notes().marks.empty())
        return;
    const NodeId node = model_.viewedNode();
    controller_.change(
        UndoStack::Change::Marks, [&] { setMarks(node, {}); },
        [this, node, marks = notes().marks] {
            setMarks(node, marks);
            model_.view(node);
        });
}

void Annotator::setMarks(NodeId node, std::vector<Mark> marks) {
    Notes edited = model_.tree().notes(node);
    edited.marks = std::move(marks);
    model_.setNotes(node, edited);
}

} // namespace inarow
