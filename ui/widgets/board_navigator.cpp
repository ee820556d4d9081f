#include "ui/widgets/board_navigator.hpp"

#include "ui/board/framing.hpp"
#include "ui/board/minimap.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/edge_arrows.hpp"
#include "ui/widgets/icons.hpp"

#include <QBoxLayout>
#include <QStyle>
#include <QToolButton>

namespace inarow {
namespace {

constexpr std::array<Qt::Alignment, 4> boardCorners{
    Qt::AlignBottom | Qt::AlignRight, Qt::AlignTop | Qt::AlignRight,
    Qt::AlignBottom | Qt::AlignLeft, Qt::AlignTop | Qt::AlignLeft};

int stonesIn(const Board& board, const QRect& cells) {
    std::ptrdiff_t stones = 0;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        const Colour* const first = &board.at({cells.left(), row});
        stones += cells.width() - std::count(first, first + cells.width(), Colour::None);
    }
    return static_cast<int>(stones);
}

} // namespace

BoardNavigator::BoardNavigator(BoardWidget& board)
    : QFrame(&board), board_(board), minimap_(new Minimap(board)),
      arrows_(new EdgeArrows(board, *this)), buttons_(new QHBoxLayout) {
    setProperty("card", true);
    setAttribute(Qt::WA_NoMousePropagation);
    constexpr qreal step = 1.4;
    actions_ = {
        makeAction(this, "zoomIn", tr("Zoom &in"), [this] { board_.zoomBy(step); },
                   {QKeySequence::ZoomIn, tr("Ctrl+="), Qt::Key_Plus, Qt::Key_Equal}),
        makeAction(this, "zoomOut", tr("Zoom &out"), [this] { board_.zoomBy(1 / step); },
                   {QKeySequence::ZoomOut, Qt::Key_Minus}),
        makeAction(this, "fit", tr("&Fit to the window"), [this] { fit(); }, {tr("Ctrl+0")}),
        makeAction(this, "goToLastMove", tr("Go to the &last move"),
                   [this] { board_.goToLastMove(); }, {tr("Ctrl+L")}),
        makeAction(this, "followArrow", tr("Follow the next a&rrow"),
                   [this] { arrows_->followNext(); }, {tr("F3")}),
        makeAction(this, "showWhole", tr("Show the &whole board"), [this] { board_.showWhole(); },
                   {tr("Ctrl+9")})};
    board.addActions(actions_);

    buttons_->setSpacing(0);
    const std::array icons{"zoom-in", "zoom-out", "fit", "target"};
    for (std::size_t i = 0; i < icons.size(); ++i) {
        QAction* const action = actions_[static_cast<qsizetype>(i)];
        action->setIcon(icon(icons.at(i)));
        auto* const button = new QToolButton;
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::NoFocus);
        buttons_->addWidget(button);
    }
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 3, 6, 3);
    layout->setSpacing(3);
    layout->addWidget(minimap_, 0, Qt::AlignHCenter);
    layout->addLayout(buttons_);

    connect(arrows_, &EdgeArrows::placed, actions_[4], &QAction::setEnabled);
    connect(&board, &BoardWidget::cameraChanged, this, &BoardNavigator::refresh);
    connect(&board, &BoardWidget::positionShown, this, &BoardNavigator::place);
    connect(&board, &BoardWidget::aimChanged, this, &BoardNavigator::place);
    refresh();
}

void BoardNavigator::refresh() {
    const BoardCamera& camera = board_.camera();
    actions_[0]->setEnabled(camera.canZoomIn());
    actions_[1]->setEnabled(!camera.fitted());
    actions_[2]->setEnabled(!camera.fitted() || !isOfUsualSize(board_.position().board()));
    actions_[5]->setEnabled(!camera.fitted());

    setVisible(!camera.fitted() || Mosaic::suits(camera));
    minimap_->setVisible(!camera.fitted());
    minimap_->updateGeometry();
    // Upright, the buttons fit beside a whole board and cover none of it.
    buttons_->setDirection(camera.fitted() ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    layout()->setContentsMargins(camera.fitted() ? QMargins(3, 3, 3, 3) : QMargins(6, 7, 6, 3));
    layout()->activate();
    resize(sizeHint());
    place();
}

void BoardNavigator::fit() {
    board_.fit();
    home_ = std::ranges::min(boardCorners, {}, [this](Qt::Alignment corner) {
        return stonesIn(board_.position().board(), board_.camera().cellsIn(rectIn(corner)));
    });
    place();
}

QRect BoardNavigator::rectIn(Qt::Alignment corner) const {
    const QRect room = board_.camera().viewport().toRect().adjusted(4, 4, -4, -4);
    return QStyle::alignedRect(Qt::LeftToRight, corner, size(), room);
}

void BoardNavigator::place() {
    // It must not slip away from a pointer that is using it.
    if (!isHidden() && !underMouse()) {
        const auto hides = [this](Qt::Alignment corner) { return wouldHide(rectIn(corner)); };
        const auto clear = std::ranges::find_if_not(boardCorners, hides);
        const bool stays = board_.camera().fitted() || !hides(home_) || clear == boardCorners.end();
        corner_ = stays ? home_ : *clear;
    }
    move(rectIn(corner_).topLeft());
    arrows_->place();
}

// No panning can bring the board's own corners out from under it.
bool BoardNavigator::wouldHide(const QRect& area) const {
    const BoardCamera& camera = board_.camera();
    const int right = camera.board().width() - 1;
    const int top = camera.board().height() - 1;
    std::vector<Cell> cells{{0, 0}, {right, 0}, {0, top}, {right, top}};
    if (const std::optional<Cell> last = lastStone(board_.position()))
        cells.push_back(*last);
    if (const std::optional<BoardWidget::Aim>& aim = board_.aim(); aim && aim->held)
        cells.push_back(aim->cell);
    return std::ranges::any_of(cells,
                               [&](Cell cell) { return camera.cellRect(cell).intersects(area); });
}

void BoardNavigator::leaveEvent(QEvent* /*event*/) {
    place();
}

} // namespace inarow
