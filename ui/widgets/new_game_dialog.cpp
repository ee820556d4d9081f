#include "ui/widgets/new_game_dialog.hpp"

#include "app/model/phrases.hpp"
#include "ui/widgets/choices_form.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/game_preview.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/preset_list.hpp"
#include "ui/widgets/screen_reader.hpp"
#include "ui/widgets/seats_form.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QToolButton>

namespace inarow {

NewGameDialog::NewGameDialog(const Settings& settings, QWidget* parent)
    : QDialog(parent), settings_(settings), presets_(new PresetList(settings)),
      form_(new ChoicesForm), preview_(new GamePreview), summary_(makeParagraph()),
      seats_(new SeatsForm(settings->lastChoices.participants, *settings)),
      error_(makeParagraph()) {
    setWindowTitle(tr("New game"));
    error_->setObjectName("error");
    error_->setProperty("danger", true);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    start_ = buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);
    start_->setObjectName("start");

    const GameChoices& last = settings->lastChoices;
    form_->setSpec(last.spec);
    form_->setClock(last.clock);
    presets_->highlight(last.spec);

    auto* const columns = new QHBoxLayout;
    columns->addLayout(
        makeGameColumn(presets_->selectedItems().isEmpty() || last.clock != TimeControl()), 1);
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
    connect(seats_, &SeatsForm::kindChanged, this, &NewGameDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
    presets_->setFocus();
    fitScreen(withFont(1100));
}

QLayout* NewGameDialog::makeGameColumn(bool unfolded) {
    auto* const fold = new QToolButton;
    fold->setObjectName("customise");
    fold->setText(tr("&Customise"));
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setCheckable(true);
    fold->setChecked(unfolded);

    auto* const column = new QVBoxLayout;
    column->addWidget(presets_, 1);
    column->addWidget(fold);
    column->addWidget(form_);
    const auto unfold = [this, fold](bool open) {
        fold->setIcon(icon(open ? "unfolded" : "folded"));
        form_->setHidden(!open);
    };
    connect(fold, &QToolButton::toggled, this, unfold);
    connect(fold, &QToolButton::toggled, this, [this] { fitScreen(width()); });
    form_->setParent(this);
    unfold(unfolded);
    return column;
}

// Tall enough for every preset, with or without the form, where the screen allows.
void NewGameDialog::fitScreen(int width) {
    const QSize wanted(width,
                       withFont(520) + (form_->isHidden() ? 0 : form_->sizeHint().height() + 6));
    const QRect room = screen()->availableGeometry();
    resize(wanted.boundedTo(room.size() - QSize(10, 40)));
    if (const int over = frameGeometry().bottom() - room.bottom(); isVisible() && over > 0)
        move(x(), y() - over);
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
    column->addWidget(seats_, 1);

    auto* const scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    // Room for a name beside each seat's choice, unless the screen is too narrow to spare it.
    const int room = screen()->availableSize().width();
    scroller->setFixedWidth(
        room < 800 ? 230 : (room < 1200 ? 38 : 48) * fontMetrics().averageCharWidth());
    return scroller;
}

void NewGameDialog::addSection(QLayout* section, const QString& acceptText) {
    static_cast<QBoxLayout*>(layout())->insertLayout(1, section);
    start_->setText(acceptText);
    resize(size()
               .grownBy({0, 0, 0, section->sizeHint().height()})
               .boundedTo(screen()->availableSize() - QSize(10, 40)));
}

GameChoices NewGameDialog::choices() const {
    return {form_->spec(), seats_->participants(), form_->clock()};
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
}

} // namespace inarow
