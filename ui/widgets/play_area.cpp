#include "ui/widgets/play_area.hpp"

#include "app/model/phrases.hpp"
#include "app/model/status_text.hpp"
#include "ui/board/board_controls.hpp"
#include "ui/widgets/board_navigator.hpp"
#include "ui/widgets/edge_arrows.hpp"
#include "ui/widgets/move_announcer.hpp"
#include "ui/widgets/opening_actions.hpp"
#include "ui/widgets/replay_bar.hpp"
#include "ui/widgets/status_banner.hpp"
#include "ui/widgets/win_moment.hpp"

#include <inarow/renju.hpp>
#include <inarow/standing_row.hpp>

#include <QBoxLayout>

namespace inarow {

PlayArea::PlayArea(GameController& controller, Settings& settings, const GameActions& actions,
                   QWidget* parent)
    : QWidget(parent), controller_(controller), settings_(settings),
      banner_(new StatusBanner(controller, settings, actions)), board_(new BoardWidget(settings)),
      navigator_(new BoardNavigator(*board_)),
      replayBar_(new ReplayBar(controller.model(), settings)) {
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(banner_);
    layout->addWidget(board_, 7);
    layout->addWidget(replayBar_);
    setFocusProxy(board_);
    connect(banner_, &Banner::acted, board_, qOverload<>(&QWidget::setFocus));

    // Offers may go anywhere, so the zone of a single fifth move is no longer shaded.
    connect(&banner_->opening(), &OpeningActions::offeringChanged, board_,
            [this](bool offering) { board_->setShowsForbidden(!offering); });

    new MoveAnnouncer(controller, settings, *banner_);

    const auto* const controls = new BoardControls(*board_, settings);
    connect(controls, &BoardControls::cellChosen, this, &PlayArea::playAt);
    connect(controls, &BoardControls::wordChosen, &controller, &GameController::submit);
    connect(controls, &BoardControls::remark, this, [this](const QString& text) { remark(text); });
    connect(replayBar_, &ReplayBar::playingChanged, this,
            [this](bool playing) { controller_.setHeld(replayBar_, playing); });
    connect(board_, &BoardWidget::aimChanged, this, &PlayArea::explainAim);
    connect(&navigator_->arrows(), &EdgeArrows::followed, this, &PlayArea::remark);
    connect(&navigator_->arrows(), &EdgeArrows::noticed, banner_, &Banner::tell);

    const GameModel& model = controller.model();
    connect(&model, &GameModel::positionChanged, this, &PlayArea::showPosition);
    connect(&model, &GameModel::gameWon, this, [this] { justWon_ = true; });
    connect(&model, &GameModel::recordChanged, this, &PlayArea::showNotes);
    connect(&model, &GameModel::gameLoaded, this, [this] {
        board_->showPosition(controller_.model().viewed());
        board_->setAim({});
        board_->resetCamera();
    });
    connect(&model, &GameModel::moveMade, this, [this](const Ply& ply) {
        if (ply.move.isStone() && controller_.model().viewingHead())
            board_->animateStone(ply.move.cell());
    });

    connect(&model, &GameModel::moveTried, this, [this](const Ply& ply) {
        if (ply.move.isStone())
            board_->animateStone(ply.move.cell());
    });

    const auto showGhost = [this] {
        board_->setGhost(controller_.takesInput() && controller_.model().viewed().choices().empty()
                             ? controller_.model().viewed().toMove()
                             : Colour::None);
    };
    connect(&controller, &GameController::changed, this, showGhost);
    connect(&controller, &GameController::refused, this, &PlayArea::explainRefusal);
    connect(&controller, &GameController::drawDeclined, this, [this](Seat seat) {
        remark(
            tr("%1 would rather play on.").arg(Phrases::name(controller_.model().record(), seat)));
    });
    connect(&controller, &GameController::playerFailed, this,
            [this](Seat seat, const QString& reason) {
                const QString name = Phrases::name(controller_.model().record(), seat);
                warn(reason.startsWith(name) ? reason : tr("%1: %2").arg(name, reason));
            });
    showPosition();
    showGhost();
}

void PlayArea::remark(const QString& text, const Overlay& overlay) {
    explainingAim_ = false;
    banner_->setRemark(text, overlay.tone == Overlay::Tone::Bad);
    board_->setOverlay(BoardWidget::Layer::Remark, overlay);
    if (const QRect& area = overlay.area; area.width() > 1 || area.height() > 1)
        banner_->tell(tr("The area is from %1 to %2.")
                          .arg(Phrases::cell({area.left(), area.top()}),
                               Phrases::cell({area.right(), area.bottom()})));
}

void PlayArea::warn(const QString& text, Overlay overlay) {
    overlay.tone = Overlay::Tone::Bad;
    remark(text, overlay);
}

void PlayArea::addBelowBoard(QWidget* widget) {
    auto* const column = static_cast<QBoxLayout*>(layout());
    column->insertWidget(column->indexOf(replayBar_), widget, 1);
}

void PlayArea::playAt(Cell cell) {
    const GameModel& model = controller_.model();
    if (controller_.takesInput() || model.viewed().outcome().over())
        controller_.submit(banner_->opening().moveOn(board_->landing(cell)));
    else if (const Seat seat = model.viewed().seatToMove(); !controller_.isHuman(seat))
        remark(tr("This move is for %1.").arg(Phrases::name(model.record(), seat)));
}

void PlayArea::showPosition() {
    const Position& position = controller_.model().viewed();
    remark({});
    board_->showPosition(position);
    if (const std::optional<Cell> last = lastStone(position)) {
        board_->reveal(*last);
        showElimination(*last);
    }
    showNotes();
    showWin();
}

// Any other change of position ends the moment.
void PlayArea::showWin() {
    delete winMoment_;
    const GameModel& model = controller_.model();
    if (!std::exchange(justWon_, false) || !model.viewingHead())
        return;
    const StatusText status(model.record(), model.viewed(), board_->look().style);
    const Colour winner = model.viewed().outcome().winner;
    // Nobody throws confetti for their own defeat.
    const bool cheered =
        controller_.isHuman(model.viewed().seatOf(winner)) || !controller_.anyHuman();
    winMoment_ = new WinMoment(*board_, settings_, {winner, status.headline(), cheered});
}

// In misère with several players, a row need not end the game.
void PlayArea::showElimination(Cell last) {
    const Position& position = controller_.model().viewed();
    if (const auto row = position.outcome().over() ? std::nullopt : rowThrough(position, last)) {
        const Seat seat = position.seatOf(position.board().at(last));
        warn(
            tr("%1 made a row, and is out.").arg(Phrases::name(controller_.model().record(), seat)),
            {.rows = {*row}});
    }
}

void PlayArea::showNotes() {
    const GameModel& model = controller_.model();
    const GameTree& tree = model.tree();
    Overlay notes{.marks = tree.notes(model.viewedNode()).marks};
    for (const Cell offer : model.viewed().offers())
        notes.line.push_back({offer, Colour::Black});
    // Where the record forks, show the ways it goes, unless its author has marked the board.
    if (const std::vector<NodeId> next = tree.children(model.viewedNode());
        next.size() > 1 && notes.marks.empty()) {
        for (const NodeId node : next) {
            if (const Move move = tree.ply(node).move; move.isStone())
                notes.marks.push_back({move.cell(), Mark::Shape::Square});
        }
    }
    board_->setOverlay(BoardWidget::Layer::Notes, notes);
}

Overlay PlayArea::foulOverlay(Cell cell) const {
    return {.rows = renjuFoulRows(controller_.model().viewed().board(), cell)};
}

void PlayArea::explainRefusal(Move move, Refusal refusal) {
    const bool gravity = controller_.model().record().spec.restriction == Restriction::Gravity;
    if (refusal == Refusal::Taken && gravity)
        warn(tr("Column %1 is full.").arg(QString::fromStdString(columnName(move.cell().column))));
    else if (refusal == Refusal::GameOver)
        warn(tr("The game is over."));
    else
        warn(Phrases::sentence(describe(refusal, move, controller_.model().viewed())),
             isFoul(refusal) ? foulOverlay(move.cell()) : Overlay());
}

void PlayArea::explainAim() {
    const std::optional<BoardWidget::Aim>& aim = board_->aim();
    const Move move = aim ? Move::stone(aim->cell) : Move::pass();
    if (const Refusal refusal = controller_.model().viewed().check(move); isFoul(refusal)) {
        explainRefusal(move, refusal);
        explainingAim_ = true;
    } else if (explainingAim_) {
        remark({});
    }
}

} // namespace inarow
