#include "ui/widgets/game_starter.hpp"

#include "app/model/presets.hpp"
#include "app/model/series.hpp"
#include "engine/gomocup/gomocup.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/leave_guard.hpp"
#include "ui/widgets/new_game_dialog.hpp"

#include <QMenu>

#include <span>

namespace inarow {

GameStarter::GameStarter(GameController& controller, Settings& settings, const LeaveGuard& guard,
                         QWidget* window)
    : QObject(window), newGame(makeAction(this, "newGame", tr("&New game…"),
                                          [this] { openDialog(); }, {QKeySequence::New})),
      playComputer(makeAction(this, "playComputer", tr("Play the &computer"),
                              [this] { startAgainstComputer(); })),
      quickMenu(new QMenu(tr("&Quick start"), window)), controller_(controller),
      settings_(settings), guard_(guard), window_(window) {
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
    begin(choices);
}

void GameStarter::begin(const GameChoices& choices) {
    guard_.confirm([this, choices] { controller_.start(choices.newRecord()); });
}

Record GameStarter::recordFrom(const Setup& setup) const {
    Record record = GameChoices::of(controller_.model().record()).newRecord();
    record.setup = setup;
    if (!setup.empty())
        record.spec.opening = Opening::Free;
    return record;
}

// Whoever was playing the computer keeps both seat and opponent. Anyone else gets the move.
void GameStarter::playFromView() {
    const GameModel& model = controller_.model();
    const Record& studied = model.record();
    Record record = branchOf(studied, model.viewedNode());
    const auto seats = std::span(studied.participants).first(studied.spec.players);
    const bool sameSeats =
        !studied.imported && std::ranges::count(seats, 0, &Participant::level) == 1;
    for (int index = 0; index < studied.spec.players; ++index) {
        Participant& seated = record.participants.at(index);
        if (sameSeats)
            seated = {seats[index].name, seats[index].level};
        else if (seatAt(index) != model.viewed().seatToMove())
            seated.level = settings_->computerLevel;
    }
    guard_.confirm([this, record] { controller_.start(record); });
}

// Quick means no surprises: no clock, and the computer only where it is now someone's opponent.
void GameStarter::startPreset(const GameSpec& spec) {
    GameChoices choices = settings_->lastChoices;
    choices.spec = spec;
    settings_.set(&Preferences::lastChoices, choices);
    choices.clock = {};
    const bool watching = !controller_.isHuman(Seat::First) && !controller_.isHuman(Seat::Second);
    for (int index = 0; index < spec.players; ++index) {
        const Participant& present = controller_.model().record().participants.at(index);
        Participant& seated = choices.participants.at(index);
        if (present.level != 0 && !watching)
            seated = present;
        else if (seated.level != 0)
            seated = {};
        if (seated.level == engineLevel && gomocup::whyUnplayable(spec))
            seated = {.level = settings_->computerLevel};
    }
    begin(choices);
}

void GameStarter::startAgainstComputer() {
    GameChoices choices = settings_->lastChoices;
    choices.spec = controller_.model().record().spec;
    choices.clock = controller_.model().record().clock;
    if (choices.participants.front().level != 0)
        choices.participants.front() = {};
    std::fill(choices.participants.begin() + 1, choices.participants.end(),
              Participant{.level = settings_->computerLevel});
    begin(choices);
}

} // namespace inarow
