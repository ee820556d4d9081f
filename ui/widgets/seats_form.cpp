#include "ui/widgets/seats_form.hpp"

#include "app/model/phrases.hpp"
#include "engine/gomocup/gomocup.hpp"
#include "ui/widgets/icons.hpp"
#include "ui/widgets/screen_reader.hpp"
#include "ui/widgets/stone_badge.hpp"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace inarow {
namespace {

/// Stands where the other choices have a level.
constexpr int remoteKind = -2;

} // namespace

SeatsForm::SeatsForm(const Participants& participants, const Preferences& preferences,
                     QWidget* parent)
    : QWidget(parent) {
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins({});
    for (int index = 0; index < maxPlayers; ++index) {
        const SeatRow row = makeRow(seatAt(index), participants.at(index), preferences);
        grid->addWidget(row.badge, index, 0);
        grid->addWidget(row.name, index, 1);
        grid->addWidget(row.kind, index, 2);
        rows_.push_back(row);
    }
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(maxPlayers, 1);
}

SeatsForm::SeatRow SeatsForm::makeRow(Seat seat, const Participant& participant,
                                      const Preferences& preferences) {
    const int number = indexOf(seat) + 1;
    SeatRow row{new StoneBadge(22), new QComboBox, new QLineEdit};
    row.name->setObjectName(QStringLiteral("name%1").arg(number));
    row.name->setAccessibleName(tr("Name of player %1").arg(number));
    row.name->setMaxLength(40);
    row.kind->setObjectName(QStringLiteral("kind%1").arg(number));
    nameChoice(*row.kind, tr("Who plays as player %1").arg(number));
    row.kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    row.kind->setMinimumContentsLength(11);
    row.kind->setMaxVisibleItems(20);

    row.kind->addItem(tr("Person"), 0);
    for (int level = 1; level <= topLevel; ++level)
        row.kind->addItem(icon("computer"), Phrases::level(level), level);
    for (const EngineEntry& engine : preferences.engines)
        row.kind->addItem(icon("computer"), engine.name, engineLevel);

    const QString name = QString::fromStdString(participant.name);
    const int current = participant.level == engineLevel ? row.kind->findText(name)
                                                         : row.kind->findData(participant.level);
    row.kind->setCurrentIndex(std::max(0, current));
    if (participant.level == 0) {
        row.givenName = name;
        row.name->setText(name);
    }

    auto showKind = [row, number, typed = QString()]() mutable {
        const bool person = row.kind->currentIndex() == 0;
        if (person != row.name->isEnabled()) // The person's name is kept for their return.
            row.name->setText(std::exchange(typed, row.name->text()));
        row.name->setEnabled(person);
        const QString other = row.kind->currentData() == remoteKind ? tr("Guest") : tr("Computer");
        row.name->setPlaceholderText(person ? tr("Player %1").arg(number) : other);
    };
    connect(row.kind, &QComboBox::currentIndexChanged, this, showKind);
    connect(row.kind, &QComboBox::currentIndexChanged, this, &SeatsForm::kindChanged);
    showKind();
    return row;
}

void SeatsForm::showSeats(int count, const BoardLook& look) {
    for (int index = 0; index < maxPlayers; ++index) {
        const SeatRow& row = rows_[index];
        row.badge->setStone(colourAt(index), look);
        for (QWidget* const widget : std::initializer_list<QWidget*>{row.badge, row.name, row.kind})
            widget->setVisible(index < count);
    }
}

void SeatsForm::showSeats(const Position& position, const BoardLook& look) {
    showSeats(position.spec().players, look);
    for (int index = 0; index < position.spec().players; ++index)
        rows_[index].badge->setStone(position.colourOf(seatAt(index)), look);
}

void SeatsForm::offerRemoteSeats() {
    for (const SeatRow& row : rows_) {
        row.kind->insertItem(1, tr("Remote"), remoteKind);
        if (&row != &rows_.front()) {
            row.name->clear();
            row.kind->setCurrentIndex(1);
        }
    }
}

bool SeatsForm::isRemote(Seat seat) const {
    return rows_.at(indexOf(seat)).kind->currentData() == remoteKind;
}

std::optional<Message> SeatsForm::whyInvalid(const GameSpec& spec) const {
    const bool engine =
        std::any_of(rows_.begin(), rows_.begin() + spec.players,
                    [](const SeatRow& row) { return row.kind->currentData() == engineLevel; });
    return engine ? gomocup::whyUnplayable(spec) : std::nullopt;
}

SeatsForm::Participants SeatsForm::participants() const {
    Participants all;
    for (int index = 0; index < maxPlayers; ++index) {
        const SeatRow& row = rows_[index];
        Participant& participant = all.at(index);
        if (isRemote(seatAt(index)))
            continue;
        participant.level = row.kind->currentData().toInt();
        const bool edited = row.name->text() != row.givenName.left(row.name->maxLength());
        if (participant.level == 0)
            participant.name =
                (edited ? row.name->text().simplified() : row.givenName).toStdString();
        else if (participant.level == engineLevel)
            participant.name = row.kind->currentText().toStdString();
    }
    return all;
}

} // namespace inarow
