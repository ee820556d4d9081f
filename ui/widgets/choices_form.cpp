#include "ui/widgets/choices_form.hpp"

#include "app/text/in_words.hpp"
#include "engine/rules/opening.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace inarow {
namespace {

QStringList openingTitles() {
    QStringList titles;
    for (const OpeningRule& opening : openingRules())
        titles << inWords(opening.title);
    return titles;
}

QLabel* labelFor(QWidget* field, const QString& text) {
    auto* const label = new QLabel(text);
    label->setBuddy(field);
    return label;
}

void addFields(QFormLayout& form, const QString& text, std::initializer_list<QWidget*> fields) {
    auto* const row = new QHBoxLayout;
    for (QWidget* const field : fields)
        row->addWidget(field);
    row->addStretch();
    form.addRow(labelFor(*fields.begin(), text), row);
}

} // namespace

// The items of each combo box are in the order of its enumeration.
ChoicesForm::ChoicesForm(QWidget* parent)
    : QWidget(parent), width_(number("width", tr("Width"))),
      height_(number("height", tr("Height"))), k_(number("k", tr("Length of a row"))),
      players_(number("players", tr("Players"), 0, 99)), fold_(new QToolButton(this)),
      win_(choice("win", tr("To win"),
                  {tr("That many in a row, or more"), tr("Exactly that many"),
                   tr("Caro: exactly, and not blocked"), tr("Caro, and longer rows win"),
                   tr("Misère: a row loses")})),
      restriction_(
          choice("restriction", tr("Restriction"), {tr("None"), tr("Renju fouls"), tr("Gravity")})),
      stones_(choice("stones", tr("Stones per turn"),
                     {tr("One stone a turn"), tr("Two stones a turn")})),
      opening_(choice("opening", tr("Opening"), openingTitles())),
      clock_(choice("clock", tr("Clock"), {tr("None"), tr("Per move"), tr("Total")})),
      perMove_(number("perMove", tr("Seconds per move"), 1, 3600)),
      total_(number("total", tr("Minutes in all"), 1, 600)),
      increment_(number("increment", tr("Seconds added each turn"), 0, 600)) {
    perMove_->setSuffix(tr(" s"));
    perMove_->setValue(30);
    total_->setSuffix(tr(" min"));
    total_->setValue(5);
    increment_->setPrefix(tr("+ "));
    increment_->setSuffix(tr(" s"));
    increment_->setValue(3);

    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins(2, 0, 0, 0);
    column->addLayout(makePlainFields());
    QWidget* const more = makeFoldedFields();
    column->addWidget(more);
    more->hide();
    connect(fold_, &QToolButton::toggled, this, [this, more](bool open) {
        fold_->setIcon(icon(open ? "unfolded" : "folded"));
        more->setVisible(open);
        emit folded();
    });

    // A square board stays square until its height is set apart.
    connect(width_, &QSpinBox::valueChanged, this, [this](int width) {
        if (square_)
            height_->setValue(width);
    });
    connect(height_, &QSpinBox::valueChanged, this,
            [this](int height) { square_ = height == width_->value(); });
    connect(clock_, &QComboBox::currentIndexChanged, this, &ChoicesForm::showClockFields);
    showClockFields();
}

QLayout* ChoicesForm::makePlainFields() {
    fold_->setObjectName("customise");
    fold_->setText(tr("&Customise"));
    fold_->setIcon(icon("folded"));
    fold_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold_->setCheckable(true);

    auto* const size = new QHBoxLayout;
    size->setSpacing(4);
    size->addWidget(width_);
    size->addWidget(new QLabel(tr("×")));
    size->addWidget(height_);
    auto* const grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(2);
    grid->addWidget(labelFor(width_, tr("&Board (N)")), 0, 0);
    grid->addLayout(size, 1, 0);
    grid->addWidget(labelFor(k_, tr("In a &row (K)")), 0, 1);
    grid->addWidget(k_, 1, 1);
    grid->addWidget(labelFor(players_, tr("&Players")), 0, 2);
    grid->addWidget(players_, 1, 2);
    grid->setColumnStretch(3, 1);
    grid->addWidget(fold_, 2, 0, 1, 4, Qt::AlignLeft);
    return grid;
}

QWidget* ChoicesForm::makeFoldedFields() {
    auto* const fields = new QWidget(this);
    auto* const form = new QFormLayout(fields);
    form->setContentsMargins({});
    addFields(*form, tr("To &win"), {win_});
    addFields(*form, tr("Res&triction"), {restriction_, stones_});
    addFields(*form, tr("&Opening"), {opening_});
    addFields(*form, tr("C&lock"), {clock_, perMove_, total_, increment_});
    return fields;
}

void ChoicesForm::unfold() {
    fold_->setChecked(true);
}

QSpinBox* ChoicesForm::number(const char* name, const QString& description, int low, int high) {
    auto* const box = new QSpinBox(this);
    box->setObjectName(name);
    box->setAccessibleName(description);
    box->setToolTip(description);
    box->setRange(low, high);
    connect(box, &QSpinBox::valueChanged, this, &ChoicesForm::changed);
    return box;
}

QComboBox* ChoicesForm::choice(const char* name, const QString& description,
                               const QStringList& items) {
    auto* const box = new QComboBox(this);
    box->setObjectName(name);
    nameChoice(*box, description);
    box->addItems(items);
    connect(box, &QComboBox::currentIndexChanged, this, &ChoicesForm::changed);
    return box;
}

void ChoicesForm::showClockFields() {
    const TimeControl::Kind kind = clock().kind;
    perMove_->setVisible(kind == TimeControl::Kind::PerMove);
    total_->setVisible(kind == TimeControl::Kind::Total);
    increment_->setVisible(kind == TimeControl::Kind::Total);
}

GameSpec ChoicesForm::spec() const {
    return {.width = width_->value(),
            .height = height_->value(),
            .k = k_->value(),
            .players = players_->value(),
            .win = static_cast<WinCondition>(win_->currentIndex()),
            .restriction = static_cast<Restriction>(restriction_->currentIndex()),
            .stonesPerTurn = stones_->currentIndex() + 1,
            .opening = static_cast<Opening>(opening_->currentIndex())};
}

void ChoicesForm::setSpec(const GameSpec& spec) {
    {
        const QSignalBlocker quiet(this);
        width_->setValue(spec.width);
        height_->setValue(spec.height);
        square_ = spec.width == spec.height;
        k_->setValue(spec.k);
        players_->setValue(spec.players);
        win_->setCurrentIndex(static_cast<int>(spec.win));
        restriction_->setCurrentIndex(static_cast<int>(spec.restriction));
        stones_->setCurrentIndex(spec.stonesPerTurn - 1);
        opening_->setCurrentIndex(static_cast<int>(spec.opening));
    }
    emit changed();
}

TimeControl ChoicesForm::clock() const {
    using namespace std::chrono;
    switch (const auto kind = static_cast<TimeControl::Kind>(clock_->currentIndex())) {
    case TimeControl::Kind::PerMove:
        return {kind, seconds(perMove_->value())};
    case TimeControl::Kind::Total:
        return {kind, minutes(total_->value()), seconds(increment_->value())};
    default:
        return {};
    }
}

void ChoicesForm::setClock(const TimeControl& clock) {
    using namespace std::chrono_literals;
    clock_->setCurrentIndex(static_cast<int>(clock.kind));
    if (clock.kind == TimeControl::Kind::PerMove)
        perMove_->setValue(static_cast<int>(clock.time / 1s));
    if (clock.kind == TimeControl::Kind::Total) {
        total_->setValue(static_cast<int>(clock.time / 1min));
        increment_->setValue(static_cast<int>(clock.increment / 1s));
    }
}

} // namespace inarow
