#include "app/model/game_controller.hpp"

#include <QScopedValueRollback>

namespace inarow {

void GameController::change(UndoStack::Change change, const std::function<void()>& make,
                            std::function<void()> revert) {
    {
        const QScopedValueRollback guard(changing_, true);
        make();
    }
    changes_.push(change, std::move(revert));
    prompt();
}

void GameController::rewrite(UndoStack::Change change, const Game& game, NodeId view) {
    const auto put = [this](const Game& state, NodeId node) {
        const bool assisted = model_.record().assisted; // Help cannot be taken back.
        load(state, gameNumber_, paused_);
        if (assisted)
            model_.setAssisted();
        model_.view(node);
        emit model_.recordChanged();
    };
    if (changes_.top() != change) // A deleted move does not outlast the loading of its tree.
        changes_.clear();
    this->change(
        change, [&] { put(game, view); },
        [put, before = Game(snapshot()), viewed = model_.viewedNode()] { put(before, viewed); });
}

void GameController::forgetChanges() {
    if (!changes_.top())
        return;
    changes_.clear();
    emit changed();
}

void GameController::replaceGame(Game game, bool mayPause) {
    if (changes_.top() != UndoStack::Change::Game) // A game comes back with its edits made.
        changes_.clear();
    if (gamesBegun_ > 0)
        changes_.push(UndoStack::Change::Game, gameRestorer());
    const QScopedValueRollback guard(changing_, true);
    dismissReferee();
    load(std::move(game), ++gamesBegun_, mayPause);
}

std::function<void()> GameController::gameRestorer() {
    return [this, game = model_.game(), number = gameNumber_, view = model_.viewedNode(),
            thinking = clock_.thinking(), wasRemote = referee_ != &local_] {
        load(game, number, true);
        clock_.setThinking(thinking);
        model_.view(view);
        if (wasRemote)
            emit refereeWanted();
    };
}

void GameController::changePlayers(const std::array<Participant, maxPlayers>& participants) {
    const auto seat = [this](const std::array<Participant, maxPlayers>& wanted) {
        for (int index = 0; index < model_.record().spec.players; ++index) {
            const Participant& present = model_.record().participants.at(index);
            Participant next = wanted.at(index);
            next.wins = present.wins;
            if (next != present)
                setParticipant(seatAt(index), next);
        }
        if (hasBegun())
            noteHelp();
    };
    change(
        UndoStack::Change::Players, [&] { seat(participants); },
        [this, seat, before = model_.record().participants, head = model_.game().head()] {
            seat(before);
            if (model_.game().head() != head) // A computer that was given a seat has moved.
                continueFrom(head);
        });
}

bool GameController::canTakeBack() const {
    if (!hasBegun())
        return false;
    return permissions().actUnasked ? !studying() || (justEnded_ && model_.viewingHead())
                                    : canAct() && !offer();
}

bool GameController::canUndo() const {
    return changes_.top() || canTakeBack() ||
           (studying() && model_.viewedIndex() > 0 && (inStudyLine_ || !model_.viewingRecord()));
}

void GameController::undo() {
    if (changes_.top()) {
        {
            const QScopedValueRollback guard(changing_, true);
            changes_.undo();
        }
        prompt();
    } else if (canTakeBack()) {
        ask(Offer::Kind::Takeback);
    } else if (canUndo()) {
        study([this] { model_.viewIndex(model_.viewedIndex() - 1); });
    }
}

bool GameController::canRedo() const {
    if (!studying())
        return permissions().editHistory &&
               model_.tree().firstChild(model_.game().head()) != NodeId::None;
    const int next = model_.viewedIndex() + 1;
    return next < std::ssize(model_.line()) && (inStudyLine_ || next > model_.forkIndex());
}

void GameController::redo() {
    if (!canRedo())
        return;
    if (studying()) {
        study([this] { model_.viewIndex(model_.viewedIndex() + 1); });
        return;
    }
    const GameTree& tree = model_.tree();
    NodeId last = tree.firstChild(model_.game().head());
    while (anyHuman() && tree.firstChild(last) != NodeId::None &&
           !isHuman(tree.ply(tree.firstChild(last)).seat))
        last = tree.firstChild(last);
    changes_.clear();
    moveHead(last, !anyHuman());
}

} // namespace inarow
