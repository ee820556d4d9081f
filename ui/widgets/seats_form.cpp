#include "ui/widgets/seats_form.hpp"

#include "app/model/characters.hpp"
#include "app/model/phrases.hpp"
#include "engine/gomocup/gomocup.hpp"
#include "ui/widgets/face.hpp"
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
constexpr int profileRole = Qt::UserRole + 1;

} // namespace

SeatsForm::SeatsForm(const Participants& participants, const Preferences& preferences,
                     const QStringList& profiles, QWidget* parent)
    : QWidget(parent) {
    auto* const grid = new QGridLayout(this);
    grid->setContentsMargins({});
    for (int index = 0; index < maxPlayers; ++index) {
        SeatRow row = makeRow(seatAt(index), preferences, profiles);
        row.seat(participants.at(index));
        grid->addWidget(row.badge, index, 0);
        grid->addWidget(row.name, index, 1);
        grid->addWidget(row.kind, index, 2);
        rows_.push_back(row);
    }
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(maxPlayers, 1);
}

SeatsForm::SeatRow SeatsForm::makeRow(Seat seat, const Preferences& preferences,
                                      const QStringList& profiles) {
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
    for (const QString& profile : profiles) {
        row.kind->addItem(Phrases::name(profile), 0);
        row.kind->setItemData(row.kind->count() - 1, profile, profileRole);
    }
    for (int level = 1; level <= topLevel; ++level)
        row.kind->addItem(faceIcon(level), tr("%1 · %2").arg(level).arg(Character::at(level).name),
                          level);
    for (const EngineEntry& engine : preferences.engines)
        row.kind->addItem(icon("computer"), engine.name, engineLevel);

    auto showKind = [row, number, typed = QString()]() mutable {
        const bool person = row.isNamedByHand();
        if (person != row.name->isEnabled()) // The person's name is kept for their return.
            row.name->setText(std::exchange(typed, row.name->text()));
        row.name->setEnabled(person);
        const int kind = row.kind->currentData().toInt();
        QString name = kind > 0 ? Character::at(kind).name : row.kind->currentText();
        if (person || kind == remoteKind)
            name = person ? tr("Player %1").arg(number) : tr("Guest");
        row.name->setPlaceholderText(name);
    };
    connect(row.kind, &QComboBox::currentIndexChanged, this, showKind);
    connect(row.kind, &QComboBox::currentIndexChanged, this, &SeatsForm::kindChanged);
    showKind();
    return row;
}

QString SeatsForm::SeatRow::profile() const {
    return kind->currentData(profileRole).toString();
}

bool SeatsForm::SeatRow::isNamedByHand() const {
    return kind->currentIndex() == 0;
}

void SeatsForm::SeatRow::seat(const Participant& participant) {
    const QString stored = QString::fromStdString(participant.name);
    int index = participant.level > 0 ? kind->findData(participant.level) : 0;
    if (participant.level == 0 && !stored.isEmpty())
        index = kind->findData(stored, profileRole);
    for (int item = 0; item < kind->count() && participant.level == engineLevel; ++item) {
        if (kind->itemData(item) == engineLevel && kind->itemText(item) == stored)
            index = item;
    }
    name->clear();
    kind->setCurrentIndex(std::max(0, index));
    givenName = participant.level == 0 && isNamedByHand() ? stored : QString();
    name->setText(Phrases::name(givenName));
}

void SeatsForm::suggestName(Seat seat, const QString& name) {
    if (const SeatRow& row = rows_.at(indexOf(seat)); row.isNamedByHand())
        row.name->setPlaceholderText(name);
}

void SeatsForm::swapSeats() {
    const Participants before = participants();
    {
        const QSignalBlocker quiet(this);
        rows_[0].seat(before[1]);
        rows_[1].seat(before[0]);
    }
    emit kindChanged();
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
        const bool edited =
            row.name->text() != Phrases::name(row.givenName).left(row.name->maxLength());
        if (!row.profile().isEmpty())
            participant.name = row.profile().toStdString();
        else if (participant.level == 0)
            participant.name =
                (edited ? row.name->text().simplified() : row.givenName).toStdString();
        else if (participant.level == engineLevel)
            participant.name = row.kind->currentText().toStdString();
    }
    return all;
}

} // namespace inarow
