#include "app/client/guest.hpp"

#include <QRandomGenerator>

namespace inarow::net {

Guest::Guest(Invitation invitation, QString key, const QString& name, std::optional<Terms> terms,
             Milliseconds firstWait)
    : invitation_(std::move(invitation)), hello_{.key = std::move(key),
                                                 .name = plainText(name).left(maxNameLength),
                                                 .secret = invitation_.secret,
                                                 .terms = std::move(terms)},
      firstWait_(firstWait) {
    retry_.setSingleShot(true);
    connect(&retry_, &QTimer::timeout, this, &Guest::dial);
    dial();
}

QString Guest::playLink() const {
    if (welcome_.playSecret.isEmpty())
        return {};
    return Invitation{invitation_.server, invitation_.room, welcome_.playSecret}.link();
}

QString Guest::watchLink() const {
    return Invitation{invitation_.server, invitation_.room, welcome_.watchSecret}.link();
}

void Guest::dial() {
    connection_ = new Connection(invitation_.socketUrl(), this);
    connect(connection_, &Connection::opened, this, [this] {
        hello_.after = ledger_ ? ledger_->size() : 0;
        connection_->send(write(hello_));
    });
    connect(connection_, &Connection::received, this, &Guest::hear);
    connect(connection_, &Connection::closed, this, &Guest::hangUp);
}

void Guest::reconnect() {
    if (state_ != State::Failed && !retry_.isActive())
        hangUp({Fault::Lost});
}

void Guest::hangUp(const Error& error) {
    if (connection_) {
        connection_->disconnect(this);
        connection_->drop(error);
        connection_.clear();
    }
    trouble_ = error;
    state_ = isLasting(error.fault) ? State::Failed : State::Connecting;
    if (state_ == State::Connecting) {
        // Chance spreads out the guests that a restarted server lost all at once.
        const auto wait = static_cast<int>(firstWait_.count()) << std::min(failures_++, 5);
        retry_.start(wait / 2 + QRandomGenerator::global()->bounded(wait / 2 + 1));
    }
    emit changed();
}

void Guest::ask(Event event) {
    if (!ledger_)
        return;
    event.number = ledger_->number();
    asked_ = event;
    said_.push_back(event);
    if (state_ == State::InRoom && connection_)
        connection_->send(write(event));
    emit changed();
}

void Guest::say(const QString& text) {
    if (state_ == State::InRoom && connection_)
        connection_->send(write(Chat{.text = text}));
}

void Guest::hear(const QByteArray& message) {
    if (connection_) // Messages that were read together with a fault go with it.
        std::visit([this](const auto& notice) { take(notice); }, readNotice(message));
}

void Guest::take(const Error& error) {
    if (state_ != State::InRoom || endsConnection(error.fault)) {
        hangUp(error);
        return;
    }
    if (error.fault == Fault::WrongNumber && asked_ && resigning()) {
        connection_->send(write(*asked_));
        return;
    }
    asked_.reset();
    emit changed();
    emit refused(error);
}

void Guest::take(const Welcome& welcome) {
    if (ledger_ && ledger_->terms() != welcome.terms) {
        hangUp({Fault::OutOfStep});
        return;
    }
    if (!ledger_)
        ledger_.emplace(welcome.terms);
    welcome_ = welcome;
    if (std::exchange(hello_.terms, {})) // A room that is gone must not be made afresh.
        hello_.secret = invitation_.secret = welcome.playSecret;
    emit welcomed();
}

void Guest::take(const Page& page) {
    if (!ledger_ || page.from != ledger_->size()) {
        hangUp({Fault::OutOfStep});
        return;
    }
    for (const Event& event : page.events) {
        if (const std::optional<Error> error = ledger_->check(event, Judging::Record)) {
            hangUp({Fault::BadReferee,
                    error->detail.isEmpty() ? codeOf(error->fault) : error->detail});
            return;
        }
        if (isForged(event)) {
            hangUp({Fault::BadReferee, tr("it acted in your name")});
            return;
        }
        enter(event);
    }
    if (ledger_->size() < page.total)
        return;
    caughtUpOnce_ = true;
    if (std::exchange(state_, State::InRoom) != State::InRoom) {
        failures_ = 0;
        trouble_.reset();
        if (asked_ && connection_)
            connection_->send(write(*asked_));
    }
    emit caughtUp(page.thinking);
    emit changed();
}

// In the first catch-up it cannot tell, since the seat may have been played from an earlier run.
bool Guest::isForged(const Event& event) const {
    if (!caughtUpOnce_ || !players()[event.player] || event.kind == Event::Kind::Sit ||
        event.move.kind() == Move::Kind::Timeout)
        return false;
    return std::ranges::none_of(said_, [&event](const Event& own) {
        return own.kind == event.kind && own.player == event.player && own.what == event.what &&
               moveName(own.move) == moveName(event.move);
    });
}

void Guest::enter(const Event& event) {
    ledger_->add(event);
    std::erase_if(said_, [this](const Event& own) { return own.number != ledger_->number(); });
    if (resigning())
        renumberResignation();
    else if (asked_ && (asked_->number != ledger_->number() ||
                        (asked_->kind == event.kind && asked_->player == event.player)))
        asked_.reset();

    if (event.kind == Event::Kind::Move)
        emit played(ledger_->game().tree().ply(ledger_->game().head()));
    emit advanced(event);
}

bool Guest::resigning() const {
    return asked_ && asked_->kind == Event::Kind::Move && asked_->move.kind() == Move::Kind::Resign;
}

// A resignation is meant whatever move it crossed. It is sent again when the room refuses the old
// number, or after a lost connection.
void Guest::renumberResignation() {
    if (!asked_ || !ledger_ || asked_->number == ledger_->number())
        return;
    asked_->number = ledger_->number();
    if (ledger_->check(*asked_)) // The game is over, or this player is out of it.
        asked_.reset();
    else
        said_.push_back(*asked_);
}

void Guest::take(const Attendance& attendance) {
    attendance_ = attendance;
    emit changed();
}

} // namespace inarow::net
