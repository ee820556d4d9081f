#include "ui/widgets/new_game_dialog.hpp"

#include "app/model/phrases.hpp"
#include "app/model/sides.hpp"
#include "app/progress/family.hpp"
#include "ui/widgets/choices_form.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/game_preview.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/opponent_card.hpp"
#include "ui/widgets/preset_list.hpp"
#include "ui/widgets/screen_reader.hpp"
#include "ui/widgets/seats_form.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace inarow {

NewGameDialog::NewGameDialog(const Settings& settings, QWidget* parent)
    : NewGameDialog(settings, settings->lastChoices, nullptr, parent) {}

NewGameDialog::NewGameDialog(const Settings& settings, const GameChoices& choices,
                             const Family* family, QWidget* parent)
    : QDialog(parent), settings_(settings), family_(family), presets_(new PresetList(settings)),
      form_(new ChoicesForm), preview_(new GamePreview), summary_(makeParagraph()),
      seats_(new SeatsForm(choices.participants, *settings,
                           family != nullptr ? family->chosenNames() : QStringList())),
      side_(new QComboBox), opponent_(new OpponentCard), error_(makeParagraph()) {
    setWindowTitle(tr("New game"));
    error_->setObjectName("error");
    error_->setProperty("danger", true);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    start_ = buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);
    start_->setObjectName("start");

    form_->setSpec(choices.spec);
    form_->setClock(choices.clock);
    presets_->highlight(choices.spec);
    if (presets_->selectedItems().isEmpty() || choices.clock != TimeControl())
        form_->unfold();

    auto* const games = new QVBoxLayout;
    games->addWidget(presets_, 1);
    games->addWidget(form_);
    auto* const columns = new QHBoxLayout;
    columns->addLayout(games, 1);
    columns->addWidget(makePlayersColumn());
    auto* const footer = new QHBoxLayout;
    footer->addWidget(error_, 1);
    footer->addWidget(buttons);
    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 14, 14, 12);
    layout->addLayout(columns, 1);
    layout->addLayout(footer);
    start_->setDefault(true);

    connect(presets_, &PresetList::chosen, form_, &ChoicesForm::setSpec);
    connect(presets_, &PresetList::itemDoubleClicked, this, &QDialog::accept);
    connect(form_, &ChoicesForm::changed, this, &NewGameDialog::refresh);
    connect(form_, &ChoicesForm::folded, this, [this] { fit(width()); });
    connect(side_, &QComboBox::currentIndexChanged, this, &NewGameDialog::takeSide);
    connect(seats_, &SeatsForm::kindChanged, this, &NewGameDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
    presets_->setFocus();
    fit(withFont(1100));
}

QSize NewGameDialog::room() const {
    const QSize onScreen = screen()->availableSize() - QSize(10, 40);
    return parentWidget() == nullptr
               ? onScreen
               : onScreen.boundedTo(parentWidget()->window()->size() - QSize(20, 30));
}

// Tall enough for every preset, with the form folded or not, where there is room.
void NewGameDialog::fit(int width) {
    form_->layout()->activate();
    resize(QSize(width, withFont(490) + form_->sizeHint().height()).boundedTo(room()));
    const int bottom = screen()->availableGeometry().bottom();
    if (const int over = frameGeometry().bottom() - bottom; isVisible() && over > 0)
        move(x(), y() - over);
}

// The items are in the order of Side.
QWidget* NewGameDialog::makeSideRow() {
    side_->setObjectName("side");
    nameChoice(*side_, tr("When you move"));
    //: "You move: first, second, or first and second by turns from game to game."
    side_->addItems({tr("First"), tr("Second"), tr("Alternate")});
    side_->setCurrentIndex(static_cast<int>(settings_->side));
    auto* const label = new QLabel(tr("&You move"));
    label->setBuddy(side_);
    auto* const widget = new QWidget;
    auto* const row = new QHBoxLayout(widget);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(side_, 1);
    return widget;
}

QWidget* NewGameDialog::makePlayersColumn() {
    summary_->setObjectName("summary");
    summary_->setProperty("quiet", true);
    summary_->setAlignment(Qt::AlignHCenter);
    auto* const content = new QWidget;
    auto* const column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(preview_);
    column->addWidget(summary_);
    column->addWidget(seats_);
    column->addWidget(makeSideRow());
    column->addWidget(opponent_);
    column->addStretch(1);
    if (room().height() < withFont(640))
        preview_->setFixedHeight(130);

    auto* const scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    // Room for a name beside each seat's choice, unless the window is too narrow to spare it.
    const int across = room().width();
    scroller->setFixedWidth(across < 760 ? 230 : withFont(across < 1000 ? 270 : 330));
    return scroller;
}

void NewGameDialog::addSection(QLayout* section, const QString& acceptText) {
    static_cast<QBoxLayout*>(layout())->insertLayout(1, section);
    start_->setText(acceptText);
    resize(size().grownBy({0, 0, 0, section->sizeHint().height()}).boundedTo(room()));
}

GameChoices NewGameDialog::choices() const {
    return {form_->spec(), seats_->participants(), form_->clock()};
}

std::optional<Side> NewGameDialog::side() const {
    if (side_->parentWidget()->isHidden())
        return std::nullopt;
    return static_cast<Side>(side_->currentIndex());
}

// The seats show who starts, so the side that is picked moves the person.
void NewGameDialog::takeSide() {
    const std::optional<Seat> person = personAgainstComputer(choices());
    const auto wanted = static_cast<Side>(side_->currentIndex());
    if (person && wanted != Side::Alternate && (person == Seat::First) != (wanted == Side::First))
        seats_->swapSeats();
}

void NewGameDialog::showOpponent() {
    const GameChoices chosen = choices();
    const std::optional<Seat> person = personAgainstComputer(chosen);
    const bool sided = person && !seats_->isRemote(*person);
    side_->parentWidget()->setVisible(sided);
    if (sided && side() != Side::Alternate)
        side_->setCurrentIndex(indexOf(*person));

    // Until there are others, a person with no name is the first profile, in either seat.
    const bool alone = person && family_ != nullptr && family_->chosenNames().isEmpty();
    seats_->suggestName(Seat::Second,
                        alone ? Phrases::name(Family::firstName) : Phrases::name({}, Seat::Second));

    const int level = person ? chosen.participants.at(1 - indexOf(*person)).level : 0;
    opponent_->setVisible(level > 0);
    if (level <= 0)
        return;
    Participant player = chosen.participants.at(indexOf(*person));
    if (alone && player.name.empty())
        player.name = Family::firstName;
    const Profile* const profile = family_ != nullptr ? family_->profileOf(player) : nullptr;
    opponent_->introduce(level, profile != nullptr ? profile->suggestedLevel(chosen.spec) : 0);
}

void NewGameDialog::accept() {
    if (start_->isEnabled())
        QDialog::accept();
}

void NewGameDialog::refresh() {
    const GameSpec spec = form_->spec();
    const std::optional<Message> invalid = validate(spec);
    const std::optional<Message> error = invalid ? invalid : seats_->whyInvalid(spec);
    setAndAnnounce(*error_, error ? Phrases::sentence(*error) : QString());
    start_->setEnabled(!error);
    preview_->setEnabled(!invalid);
    presets_->highlight(spec);
    if (invalid) {
        summary_->clear();
        return;
    }
    const BoardLook look = BoardLook::of(spec, *settings_);
    preview_->showGame(spec, look);
    summary_->setText(Phrases::summary(spec));
    seats_->showSeats(spec.players, look);
    showOpponent();
}

} // namespace inarow
