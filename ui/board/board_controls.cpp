#include "ui/board/board_controls.hpp"

#include "app/model/phrases.hpp"

#include <QApplication>
#include <QGestureEvent>
#include <QMouseEvent>

namespace inarow {

BoardControls::BoardControls(BoardWidget& board, const Settings& settings)
    : QObject(&board), board_(board), settings_(settings) {
    board.setMouseTracking(true);
    board.setFocusPolicy(Qt::StrongFocus);
    board.grabGesture(Qt::PinchGesture);
    board.installEventFilter(this);
    connect(&board, &BoardWidget::cellPressed, this, &BoardControls::cellChosen);
    connect(&board, &BoardWidget::positionShown, this, [this] {
        if (std::exchange(unconfirmed_, {}))
            board_.setAim({});
    });
}

bool BoardControls::eventFilter(QObject* watched, QEvent* event) {
    // A board that is being destroyed still gets events, when only its QWidget is left.
    if (qobject_cast<BoardWidget*>(watched) == nullptr)
        return false;
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonDblClick:
        // The second half of a double click may confirm the first, and never plays again.
        if (unconfirmed_)
            press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::Leave:
        if (board_.aim() && !board_.aim()->held)
            board_.setAim({});
        return false;
    case QEvent::FocusIn:
        if (const auto why = static_cast<QFocusEvent*>(event)->reason();
            why == Qt::TabFocusReason || why == Qt::BacktabFocusReason)
            moveAim({}, 0);
        return false;
    case QEvent::FocusOut:
        type({});
        unconfirmed_.reset();
        board_.setAim({});
        return false;
    case QEvent::Wheel:
        wheel(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::Gesture:
        pinch(*static_cast<QGestureEvent*>(event));
        return true;
    case QEvent::NativeGesture:
        if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture)
            zoom(1 + gesture->value(), gesture->position());
        return true;
    case QEvent::ShortcutOverride:
        // While a cell is being picked, these move the cursor and do not step through the game.
        if (const int key = static_cast<QKeyEvent*>(event)->key();
            (key == Qt::Key_Left || key == Qt::Key_Right) && board_.keyCursor() &&
            !(static_cast<QKeyEvent*>(event)->modifiers() & Qt::AltModifier))
            event->accept();
        return false;
    case QEvent::KeyPress:
        return key(*static_cast<QKeyEvent*>(event));
    default:
        return false;
    }
}

std::optional<Cell> BoardControls::cellUnder(QPointF point) const {
    const Cell cell = board_.camera().cellAt(point);
    const bool shown = board_.camera().viewport().contains(point);
    return shown && board_.position().board().contains(cell) ? std::optional(cell) : std::nullopt;
}

void BoardControls::press(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton && event.button() != Qt::MiddleButton)
        return;
    pressedAt_ = event.position();
    dragging_ = event.button() == Qt::MiddleButton;
}

void BoardControls::move(const QMouseEvent& event) {
    if (!pressedAt_) {
        hover(event.position());
        return;
    }
    // Where there is nothing to pan, an unsteady hand may wander within a large cell.
    const qreal slack =
        std::max<qreal>(QApplication::startDragDistance(),
                        board_.camera().fitted() ? board_.camera().cellSize() / 4 : 0);
    const QPointF moved = event.position() - *pressedAt_;
    if (!dragging_ && moved.manhattanLength() < slack)
        return;
    dragging_ = true;
    pressedAt_ = event.position();
    if (!board_.camera().fitted()) {
        board_.setCursor(Qt::ClosedHandCursor);
        pan(moved);
    }
}

void BoardControls::release(const QMouseEvent& event) {
    if (event.buttons() != Qt::NoButton)
        return;
    if (pressedAt_)
        move(event);
    const std::optional<QPointF> pressed = std::exchange(pressedAt_, {});
    board_.unsetCursor();
    if (const auto cell = pressed && !dragging_ ? cellUnder(*pressed) : std::nullopt)
        click(*cell);
    hover(event.position());
}

void BoardControls::hover(QPointF point) {
    if (unconfirmed_)
        return;
    const std::optional<Cell> cell = cellUnder(point);
    board_.setAim(cell ? std::optional(BoardWidget::Aim{*cell}) : std::nullopt);
}

void BoardControls::click(Cell cell) {
    type({});
    constexpr qreal tooSmallToAim = 5;
    if (const BoardCamera& camera = board_.camera(); camera.cellSize() < tooSmallToAim) {
        zoom(24 / camera.cellSize(), camera.centreOf(cell));
        return;
    }
    const Cell target = board_.landing(cell);
    const bool playable = board_.position().check(Move::stone(target)) == Refusal::None;
    if (settings_->confirmClicks && playable && unconfirmed_ != target) {
        unconfirmed_ = target;
        board_.setAim(BoardWidget::Aim{cell, true});
        emit remark(tr("Click %1 again to play there.").arg(Phrases::cell(target)));
        return;
    }
    unconfirmed_.reset();
    emit cellChosen(cell);
}

void BoardControls::wheel(const QWheelEvent& event) {
    const bool touchPad = event.device()->type() == QInputDevice::DeviceType::TouchPad;
    if (touchPad && !event.pixelDelta().isNull() && !(event.modifiers() & Qt::ControlModifier))
        pan(event.pixelDelta());
    else
        zoom(std::pow(1.25, event.angleDelta().y() / qreal{QWheelEvent::DefaultDeltasPerStep}),
             event.position());
    hover(event.position());
}

void BoardControls::pinch(const QGestureEvent& event) {
    if (const auto* gesture = static_cast<QPinchGesture*>(event.gesture(Qt::PinchGesture))) {
        pressedAt_.reset(); // The first finger came as a mouse press, and must not play.
        zoom(gesture->scaleFactor(), board_.mapFromGlobal(gesture->centerPoint()));
    }
}

void BoardControls::zoom(qreal factor, QPointF anchor) {
    BoardCamera camera = board_.camera();
    camera.zoomBy(factor, anchor);
    board_.setCamera(camera);
}

void BoardControls::pan(QPointF pixels) {
    BoardCamera camera = board_.camera();
    camera.panBy(pixels);
    board_.setCamera(camera);
}

bool BoardControls::key(const QKeyEvent& event) {
    if (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const int stride = event.modifiers() & Qt::ShiftModifier ? 10 : 1;
    switch (event.key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        moveAim({1, 0}, event.key() == Qt::Key_Left ? -stride : stride);
        return true;
    case Qt::Key_Down:
    case Qt::Key_Up:
        moveAim({0, 1}, event.key() == Qt::Key_Down ? -stride : stride);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (!event.isAutoRepeat())
            enter();
        return true;
    case Qt::Key_Backspace:
        type(typed_.left(std::max<qsizetype>(0, typed_.size() - 1)));
        return true;
    case Qt::Key_Escape:
        type({});
        unconfirmed_.reset();
        board_.setAim({});
        emit remark({});
        return true;
    default:
        break;
    }
    constexpr int longestWord = 12;
    const bool colon = event.text() == u":" && !typed_.isEmpty();
    if (event.text().size() != 1 || !(colon || event.text().front().isLetterOrNumber()))
        return false;
    type((typed_ + event.text().toLower()).left(longestWord));
    return true;
}

void BoardControls::moveAim(Direction direction, int cells) {
    type({});
    unconfirmed_.reset();
    const BoardCamera& camera = board_.camera();
    const bool inView =
        board_.aim() && camera.viewport().contains(camera.centreOf(board_.aim()->cell));
    const Cell from = inView ? board_.aim()->cell : camera.cellAt(camera.viewport().center());
    const Cell to = step(from, direction, cells);
    const Cell cell{std::clamp(to.column, 0, camera.board().width() - 1),
                    std::clamp(to.row, 0, camera.board().height() - 1)};
    board_.setAim(BoardWidget::Aim{cell, true});
    board_.reveal(board_.landing(cell));
}

void BoardControls::type(const QString& text) {
    typed_ = text;
    board_.setTyped(text);
    if (const auto cell = typedCell(); cell && board_.position().board().contains(*cell)) {
        board_.setAim(BoardWidget::Aim{*cell, true});
        board_.reveal(board_.landing(*cell));
    }
}

std::optional<Cell> BoardControls::typedCell() const {
    const std::string text = typed_.toStdString();
    const std::optional<int> column = parseColumn(text);
    if (column && board_.position().spec().restriction == Restriction::Gravity)
        return Cell{*column, 0};
    return parseCell(text);
}

void BoardControls::enter() {
    if (typed_.isEmpty()) {
        moveAim({}, 0);
        emit cellChosen(board_.aim()->cell);
        return;
    }
    const std::optional<Cell> cell = typedCell();
    const bool declares = board_.position().openingStep().kind == OpeningStep::Kind::Declare &&
                          typed_.front().isDigit();
    const std::optional<Move> word = parseMove((declares ? "declare:" : "") + typed_.toStdString());
    const QString text = typed_;
    type({});
    if (cell)
        emit cellChosen(*cell);
    else if (word && (word->isChoice() || word == Move::pass()))
        emit wordChosen(*word);
    else
        emit remark(tr("“%1” is not a point. Type a column and a row, such as %2.")
                        .arg(text, Phrases::cell(board_.position().board().centre())));
}

} // namespace inarow
