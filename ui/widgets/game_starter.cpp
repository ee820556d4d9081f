#include "ui/widgets/game_starter.hpp"

#include "app/model/presets.hpp"
#include "app/model/series.hpp"
#include "app/model/sides.hpp"
#include "app/progress/progress.hpp"
#include "engine/gomocup/gomocup.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/leave_guard.hpp"
#include "ui/widgets/new_game_dialog.hpp"
#include "ui/widgets/progress_dialog.hpp"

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
    auto* const dialog =
        new NewGameDialog(settings_, prepared(settings_->lastChoices),
                          progress_ != nullptr ? &progress_->family() : nullptr, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        settings_.set(&Preferences::side, dialog->side().value_or(settings_->side));
        start(dialog->choices());
    });
    dialog->open();
}

void GameStarter::openLadder(const GameSpec& spec) {
    auto* const dialog = new ProgressDialog(*progress_, spec, window_);
    connect(dialog, &ProgressDialog::gameWanted, this, &GameStarter::playCharacter);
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

QStringList GameStarter::profiles() const {
    return progress_ != nullptr ? progress_->family().chosenNames() : QStringList();
}

// The seat that it takes is the first of a person who is unnamed, or is another profile.
GameChoices GameStarter::prepared(GameChoices choices) const {
    if (!profiles().isEmpty()) {
        const Family& family = progress_->family();
        const Profile& current = progress_->current();
        const auto seats = std::span(choices.participants).first(choices.spec.players);
        const auto seated = [&](const Participant& each) {
            return family.profileOf(each) == &current;
        };
        const auto free = std::ranges::find_if(seats, [&family](const Participant& each) {
            return each.level == 0 && (each.name.empty() || family.profileOf(each) != nullptr);
        });
        if (free != seats.end() && std::ranges::none_of(seats, seated))
            free->name = current.name.toStdString();
    }
    return withSide(std::move(choices), settings_->side, controller_.model().record());
}

void GameStarter::playCharacter(const GameSpec& spec, int level) {
    GameChoices choices{.spec = spec};
    std::fill_n(choices.participants.begin() + 1, spec.players - 1, Participant{.level = level});
    start(prepared(choices));
}

void GameStarter::playFriend(const GameSpec& spec) {
    GameChoices choices{.spec = spec};
    std::ranges::copy_if(settings_->lastChoices.participants, choices.participants.begin(),
                         [](const Participant& each) { return each.level == 0; });
    start(prepared(choices));
}

void GameStarter::begin(GameChoices choices) {
    if (const std::optional<Seat> seat = personAgainstComputer(choices);
        seat && progress_ != nullptr) {
        std::string& name = choices.participants.at(indexOf(*seat)).name;
        // The first profile has the first seat's name, and keeps it in the second.
        if (name.empty() && seat != Seat::First && profiles().isEmpty())
            name = Family::firstName;
        progress_->switchTo(QString::fromStdString(name));
    }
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
    guard_.confirm([this, record] {
        controller_.noteHelp(); // The game that is left can be come back to.
        controller_.start(record);
    });
}

// Quick means no surprises: no clock, and the computer only where it is now someone's opponent.
void GameStarter::startPreset(const GameSpec& spec) {
    GameChoices choices = settings_->lastChoices;
    choices.spec = spec;
    settings_.set(&Preferences::lastChoices, choices);
    choices.clock = {};
    const bool watching = !controller_.isHuman(Seat::First) && !controller_.isHuman(Seat::Second);
    const std::optional<Seat> person =
        personAgainstComputer(GameChoices::of(controller_.model().record()));
    for (int index = 0; index < spec.players; ++index) {
        const Participant& present = controller_.model().record().participants.at(index);
        Participant& seated = choices.participants.at(index);
        if ((present.level != 0 && !watching) || (person == seatAt(index) && !present.name.empty()))
            seated = present;
        else if (seated.level != 0)
            seated = {};
        if (seated.level == engineLevel && gomocup::whyUnplayable(spec))
            seated = {.level = settings_->computerLevel};
    }
    begin(prepared(choices));
}

void GameStarter::startAgainstComputer() {
    GameChoices choices = settings_->lastChoices;
    choices.spec = controller_.model().record().spec;
    choices.clock = controller_.model().record().clock;
    // With profiles, it is the current one's game.
    const Seat person = personAgainstComputer(settings_->lastChoices).value_or(Seat::First);
    choices.participants.front() = choices.participants.at(indexOf(person));
    if (choices.participants.front().level != 0 || !profiles().isEmpty())
        choices.participants.front() = {};
    std::fill(choices.participants.begin() + 1, choices.participants.end(),
              Participant{.level = settings_->computerLevel});
    begin(prepared(choices));
}

} // namespace inarow
