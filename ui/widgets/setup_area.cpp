#include "ui/widgets/setup_area.hpp"

#include "app/model/phrases.hpp"
#include "ui/board/accessible_cell.hpp"
#include "ui/board/board_controls.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/banner.hpp"
#include "ui/widgets/board_navigator.hpp"
#include "ui/widgets/setup_bar.hpp"

#include <QBoxLayout>

namespace inarow {

SetupArea::SetupArea(const Position& from, const Settings& settings, QWidget* parent)
    : QWidget(parent), editor_(from), banner_(new Banner), board_(new BoardWidget(settings)),
      buttons_{makeAction(this, "finishSetup", tr("Play from here"), [this] { finish(); }),
               makeAction(this, "cancelSetup", tr("Cancel"), [this] { emit cancelled(); })} {
    buttons_.last()->setShortcut(QKeySequence::Cancel);
    addActions(buttons_);
    board_->setShowsForbidden(false);
    new BoardNavigator(*board_);
    connect(new BoardControls(*board_, settings), &BoardControls::cellChosen, this,
            &SetupArea::toggle);
    connect(&editor_, &SetupEditor::changed, this, &SetupArea::refresh);
    connect(&editor_, &SetupEditor::changed, this, [this, last = editor_.setup()]() mutable {
        if (std::exchange(last, editor_.setup()) != editor_.setup())
            emit edited(last);
    });
    refresh();
    setFocusProxy(board_);

    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 10);
    layout->addWidget(banner_);
    layout->addWidget(board_, 1);
    layout->addWidget(new SetupBar(editor_, board_->look()));
}

void SetupArea::toggle(Cell cell) {
    const Board& board = editor_.position().board();
    const bool taken = board.contains(cell) && board.at(cell) != Colour::None;
    const Cell changed = taken ? cell : board_->landing(cell);
    editor_.toggle(cell);
    banner_->tell(AccessibleCell::describe(*board_, changed));
}

void SetupArea::refresh() {
    board_->showPosition(editor_.position());
    board_->setGhost(editor_.brush());
    banner_->display({.headline = tr("Set up a position"),
                      .detail = tr("Click a point to place a piece, or a piece to remove it."),
                      .actions = buttons_},
                     board_->look());
}

void SetupArea::finish() {
    const std::optional<Message> error = editor_.error();
    if (!error) {
        emit finished(editor_.setup());
        return;
    }
    Banner::Content content = banner_->content();
    content.detail = Phrases::sentence(*error);
    content.warning = true;
    banner_->display(content, board_->look());
}

} // namespace inarow
