#include "ui/widgets/game_actions.hpp"

#include "ui/widgets/actions.hpp"
#include "ui/widgets/icons.hpp"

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

GameActions::GameActions(Match& match, QObject* parent)
    : QObject(parent),
      undo(makeAction(this, "undo", tr("&Undo"), [this] { match_.undo(); }, {QKeySequence::Undo})),
      redo(makeAction(
          this, "redo", tr("&Redo"), [this] { match_.redo(); }, redoKeys())),
      rematch(makeAction(this, "rematch", tr("&Rematch"), [this] { match_.rematch(); },
                         {tr("Ctrl+R")})),
      pass(makeAction(this, "pass", tr("P&ass"), [this] { match_.submit(Move::pass()); })),
      resign(makeAction(this, "resign", tr("Resi&gn"), [this] { match_.resign(); })),
      offerDraw(makeAction(this, "offerDraw", tr("Offer a &draw"), [this] { match_.offerDraw(); })),
      pause(makeAction(this, "pause", tr("&Pause"), [this] { match_.setPaused(!match_.paused()); },
                       {tr("Ctrl+P")})),
      moveNow(
          makeAction(this, "moveNow", tr("&Move now"), [this] { match_.hurry(); }, {tr("Ctrl+M")})),
      backToGame(makeAction(this, "backToGame", tr("&Back to game"),
                            [this] { match_.backToGame(); }, {tr("Ctrl+B")})),
      continueGame(makeAction(this, "continueGame", tr("&Continue the game"),
                              [this] { match_.continueGame(); })),
      playFromHere(makeAction(this, "playFromHere", tr("Play on from &here against the computer"),
                              [this] { emit playFromHereWanted(); }, {tr("Ctrl+Shift+B")})),
      match_(match) {
    undo->setIcon(icon("undo"));
    redo->setIcon(icon("redo"));
    pass->setIcon(icon("pass"));
    pause->setIcon(icon("pause"));
    pause->setCheckable(true);
    playFromHere->setIconText(tr("Play on vs computer"));
    connect(&match, &Match::changed, this, &GameActions::refresh);
    refresh();
}

void GameActions::refresh() {
    const GameModel& model = match_.model();
    const bool inPlay = !model.live().outcome().over() && !match_.canContinueGame();
    const bool onlyWatching = inPlay && !match_.actingSeat();

    undo->setText(undoText());
    undo->setIconText(match_.refereed() ? tr("Take back") : tr("Undo"));
    undo->setEnabled(match_.canUndo());
    redo->setEnabled(match_.canRedo());
    redo->setVisible(!match_.refereed());
    rematch->setEnabled(match_.canRematch());
    pass->setVisible(model.record().spec.restriction == Restriction::Renju);
    pass->setEnabled(match_.takesInput() && model.viewed().check(Move::pass()) == Refusal::None);
    resign->setEnabled(match_.canAct());
    offerDraw->setEnabled(match_.canAct() && !match_.offer());
    pause->setVisible(!match_.refereed() && (match_.clock().enabled() || onlyWatching));
    pause->setEnabled(inPlay);
    pause->setChecked(match_.paused());
    moveNow->setEnabled(match_.canHurry());
    backToGame->setEnabled(match_.canGoBackToGame());
    continueGame->setVisible(match_.canContinueGame());
    playFromHere->setEnabled(match_.studying() && match_.takesInput());
}

QString GameActions::undoText() const {
    if (const std::optional<UndoStack::Change> change = match_.undoableChange())
        return std::array{tr("&Undo the change of game"), tr("&Undo the change of players"),
                          tr("&Undo Promote"), tr("&Undo Delete")}
            .at(static_cast<std::size_t>(*change));
    return match_.refereed() ? tr("Ask to &take back") : tr("&Undo");
}

} // namespace inarow
