#include "game_starter.hpp"

#include "actions.hpp"
#include "icons.hpp"
#include "new_game_dialog.hpp"
#include "presets.hpp"

#include <QMenu>

namespace inarow {

GameStarter::GameStarter(Match& match, Settings& settings, QWidget* window)
    : QObject(window), newGame(makeAction(this, "newGame", tr("&New game…"),
                                          [this] { openDialog(); }, {QKeySequence::New})),
      playComputer(makeAction(this, "playComputer", tr("Play the &computer"),
                              [this] { startAgainstComputer(); })),
      quickMenu(new QMenu(tr("&Quick start"), window)), match_(match), settings_(settings),
      window_(window) {
    newGame->setIcon(icon("new"));
    newGame->setIconText(tr("New game"));
    playComputer->setIcon(icon("computer"));
    for (const Preset& preset : Preset::all())
        quickMenu->addAction(preset.title, this, [this, spec = preset.spec] { startPreset(spec); });
}

void GameStarter::openDialog() {
    auto* const dialog = new NewGameDialog(settings_, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { start(dialog->choices()); });
    dialog->open();
}

void GameStarter::start(const GameChoices& choices) {
    settings_.set(&Preferences::lastChoices, choices);
    for (int index = 0; index < choices.spec.players; ++index) {
        if (const int level = choices.participants.at(index).level; level > 0)
            settings_.set(&Preferences::computerLevel, level);
    }
    match_.start(choices.newRecord());
}

void GameStarter::startPreset(const GameSpec& spec) {
    GameChoices choices = settings_->lastChoices;
    choices.spec = spec;
    start(choices);
}

void GameStarter::startAgainstComputer() {
    GameChoices choices = settings_->lastChoices;
    choices.spec = match_.model().record().spec;
    if (choices.participants.front().level != 0)
        choices.participants.front() = {};
    std::fill(choices.participants.begin() + 1, choices.participants.begin() + choices.spec.players,
              Participant{.level = settings_->computerLevel});
    start(choices);
}

} // namespace inarow
