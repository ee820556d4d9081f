#pragma once

#include "ui/board/board_look.hpp"

#include <inarow/position.hpp>

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace inarow {

class StoneBadge;

/// Who takes each seat: a person with a name, a profile, a character or an added engine.
class SeatsForm : public QWidget {
    Q_OBJECT

public:
    using Participants = std::array<Participant, maxPlayers>;

    SeatsForm(const Participants& participants, const Preferences& preferences,
              const QStringList& profiles, QWidget* parent = nullptr);

    void showSeats(int count, const BoardLook& look);
    /// The seats of a game under way, whose colours a swap may have changed.
    void showSeats(const Position& position, const BoardLook& look);
    Participants participants() const;
    /// Says what the person in the seat will be called if no name is typed.
    void suggestName(Seat seat, const QString& name);
    /// Exchanges the first two.
    void swapSeats();
    /// Why these players cannot play this game, or nothing if they can.
    std::optional<Message> whyInvalid(const GameSpec& spec) const;

    /// Adds the choice of someone at another computer, and makes it for every seat but the first.
    void offerRemoteSeats();
    /// Such a seat is a person with no name among the participants.
    bool isRemote(Seat seat) const;

signals:
    void kindChanged();

private:
    struct SeatRow {
        StoneBadge* badge;
        QComboBox* kind;
        QLineEdit* name;
        /// It may be longer than the field, and stays whole unless it is edited.
        QString givenName{};

        /// The stored name of the profile that is chosen, if one is.
        QString profile() const;
        bool isNamedByHand() const;
        void seat(const Participant& participant);
    };

    SeatRow makeRow(Seat seat, const Preferences& preferences, const QStringList& profiles);

    std::vector<SeatRow> rows_;
};

} // namespace inarow
