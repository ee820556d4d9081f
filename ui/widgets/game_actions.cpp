#include "ui/widgets/game_actions.hpp"

#include "engine/rules/legal_moves.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/leave_guard.hpp"

namespace inarow {
namespace {

/// The platform's keys, and the other pair that people try.
QList<QKeySequence> redoKeys() {
    QList<QKeySequence> keys = QKeySequence::keyBindings(QKeySequence::Redo);
    for (const QKeySequence& usual : {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")}) {
        if (!keys.contains(usual))
            keys.append(usual);
    }
    return keys;
}

} // namespace

GameActions::GameActions(GameController& controller, const LeaveGuard& guard, QObject* parent)
    : QObject(parent), undo(makeAction(this, "undo", tr("&Undo"), [this] { controller_.undo(); },
                                       {QKeySequence::Undo})),
      redo(makeAction(
          this, "redo", tr("&Redo"), [this] { controller_.redo(); }, redoKeys())),
      rematch(
          makeAction(this, "rematch", tr("&Rematch"), [this] { startRematch(); }, {tr("Ctrl+R")})),
      pass(makeAction(this, "pass", tr("P&ass"), [this] { controller_.submit(Move::pass()); })),
      resign(makeAction(this, "resign", tr("Resi&gn"), [this] { controller_.resign(); })),
      offerDraw(
          makeAction(this, "offerDraw", tr("Offer a &draw"), [this] { controller_.offerDraw(); })),
      pause(makeAction(this, "pause", tr("&Pause"),
                       [this] { controller_.setPaused(!controller_.paused()); }, {tr("Ctrl+P")})),
      moveNow(makeAction(this, "moveNow", tr("&Move now"), [this] { controller_.hurry(); },
                         {tr("Ctrl+M")})),
      backToGame(makeAction(this, "backToGame", tr("&Back to game"),
                            [this] { controller_.backToGame(); }, {tr("Ctrl+B")})),
      continueGame(makeAction(this, "continueGame", tr("&Continue the game"),
                              [this] { controller_.continueGame(); })),
      playFromHere(makeAction(this, "playFromHere", tr("Play on from &here against the computer"),
                              [this] { emit playFromHereWanted(); }, {tr("Ctrl+Shift+B")})),
      controller_(controller), guard_(guard) {
    undo->setIcon(icon("undo"));
    redo->setIcon(icon("redo"));
    pass->setIcon(icon("pass"));
    pause->setIcon(icon("pause"));
    pause->setCheckable(true);
    playFromHere->setIconText(tr("Play on vs computer"));
    connect(&controller, &GameController::changed, this, &GameActions::refresh);
    refresh();
}

void GameActions::startRematch() {
    if (controller_.permissions().actUnasked)
        guard_.confirm([this] { controller_.rematch(); });
    else // It is only an offer, which leaves nothing.
        controller_.rematch();
}

void GameActions::refresh() {
    const GameModel& model = controller_.model();
    const Permissions permissions = controller_.permissions();
    const bool inPlay = !model.live().outcome().over() && !controller_.canContinueGame();
    const bool onlyWatching = inPlay && !controller_.actingSeat();

    undo->setText(undoText());
    undo->setIconText(permissions.actUnasked ? tr("Undo") : tr("Take back"));
    undo->setEnabled(controller_.canUndo());
    redo->setEnabled(controller_.canRedo());
    redo->setVisible(permissions.editHistory);
    rematch->setEnabled(controller_.canRematch());
    pass->setVisible(allowsPassing(model.record().spec));
    pass->setEnabled(controller_.takesInput() &&
                     model.viewed().check(Move::pass()) == Refusal::None);
    resign->setEnabled(controller_.canAct());
    offerDraw->setEnabled(controller_.canAct() && !controller_.offer());
    pause->setVisible(permissions.pause && (controller_.clock().enabled() || onlyWatching));
    pause->setEnabled(inPlay);
    pause->setChecked(controller_.paused());
    moveNow->setEnabled(controller_.canHurry());
    backToGame->setEnabled(controller_.canGoBackToGame());
    continueGame->setVisible(controller_.canContinueGame());
    playFromHere->setEnabled(controller_.studying() && controller_.takesInput());
}

QString GameActions::undoText() const {
    if (const std::optional<UndoStack::Change> change = controller_.undoableChange())
        return std::array{tr("&Undo the change of game"),
                          tr("&Undo the change of players"),
                          tr("&Undo Promote"),
                          tr("&Undo Delete"),
                          tr("&Undo Clear all marks"),
                          tr("&Undo Rotate or shift"),
                          tr("&Undo Merge"),
                          tr("&Undo the change of title")}
            .at(static_cast<std::size_t>(*change));
    return controller_.permissions().actUnasked ? tr("&Undo") : tr("Ask to &take back");
}

} // namespace inarow
