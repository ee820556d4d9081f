#include "app/client/client.hpp"

#include <QRandomGenerator>

namespace inarow::net {

Client::Client(Invitation invitation, QString key, const QString& name,
               std::optional<RoomSettings> settings, Milliseconds firstWait)
    : invitation_(std::move(invitation)), hello_{.key = std::move(key),
                                                 .name = plainText(name).left(maxNameLength),
                                                 .secret = invitation_.secret,
                                                 .settings = std::move(settings)},
      firstWait_(firstWait) {
    retry_.setSingleShot(true);
    connect(&retry_, &QTimer::timeout, this, &Client::connectToRoom);
    connectToRoom();
}

QString Client::playLink() const {
    if (welcome_.playSecret.isEmpty())
        return {};
    return Invitation{invitation_.server, invitation_.room, welcome_.playSecret}.link();
}

QString Client::watchLink() const {
    return Invitation{invitation_.server, invitation_.room, welcome_.watchSecret}.link();
}

void Client::connectToRoom() {
    connection_ = new Connection(invitation_.socketUrl(), this);
    connect(connection_, &Connection::opened, this, [this] {
        hello_.after = roomState_ ? roomState_->size() : 0;
        connection_->send(write(hello_));
    });
    connect(connection_, &Connection::received, this, &Client::receive);
    connect(connection_, &Connection::closed, this, &Client::hangUp);
}

void Client::reconnect() {
    if (state_ != State::Failed && !retry_.isActive())
        hangUp({ErrorCode::Lost});
}

void Client::hangUp(const Error& error) {
    if (connection_) {
        connection_->disconnect(this);
        connection_->drop(error);
        connection_.clear();
    }
    lastError_ = error;
    state_ = isLasting(error.code) ? State::Failed : State::Connecting;
    if (state_ == State::Connecting) {
        // Chance spreads out the clients that a restarted server lost all at once.
        const auto wait = static_cast<int>(firstWait_.count()) << std::min(failures_++, 5);
        retry_.start(wait / 2 + QRandomGenerator::global()->bounded(wait / 2 + 1));
    }
    emit changed();
}

void Client::ask(Event event) {
    if (!roomState_)
        return;
    event.number = roomState_->number();
    asked_ = event;
    said_.push_back(event);
    if (state_ == State::InRoom && connection_)
        connection_->send(write(event));
    emit changed();
}

void Client::say(const QString& text) {
    if (state_ == State::InRoom && connection_)
        connection_->send(write(Chat{.text = text}));
}

void Client::receive(const QByteArray& message) {
    if (connection_) // Messages that were read together with an error go with it.
        std::visit([this](const auto& parsed) { take(parsed); }, readServerMessage(message));
}

void Client::take(const Error& error) {
    if (state_ != State::InRoom || endsConnection(error.code)) {
        hangUp(error);
        return;
    }
    if (error.code == ErrorCode::WrongNumber && asked_ && resigning()) {
        connection_->send(write(*asked_));
        return;
    }
    asked_.reset();
    emit changed();
    emit refused(error);
}

void Client::take(const Welcome& welcome) {
    if (roomState_ && roomState_->settings() != welcome.settings) {
        hangUp({ErrorCode::OutOfStep});
        return;
    }
    if (!roomState_)
        roomState_.emplace(welcome.settings);
    welcome_ = welcome;
    if (std::exchange(hello_.settings, {})) // A room that is gone must not be made afresh.
        hello_.secret = invitation_.secret = welcome.playSecret;
    emit welcomed();
}

void Client::take(const Page& page) {
    if (!roomState_ || page.from != roomState_->size()) {
        hangUp({ErrorCode::OutOfStep});
        return;
    }
    for (const Event& event : page.events) {
        if (const std::optional<Error> error = roomState_->check(event, Judging::Record)) {
            hangUp({ErrorCode::BadReferee,
                    error->detail.isEmpty() ? errorName(error->code) : error->detail});
            return;
        }
        if (isForged(event)) {
            hangUp({ErrorCode::BadReferee, tr("it acted in your name")});
            return;
        }
        enter(event);
    }
    if (roomState_->size() < page.total)
        return;
    caughtUpOnce_ = true;
    if (std::exchange(state_, State::InRoom) != State::InRoom) {
        failures_ = 0;
        lastError_.reset();
        if (asked_ && connection_)
            connection_->send(write(*asked_));
    }
    emit caughtUp(page.thinking);
    emit changed();
}

// In the first catch-up it cannot tell, since the seat may have been played from an earlier run.
bool Client::isForged(const Event& event) const {
    if (!caughtUpOnce_ || !players()[event.player] || event.kind == Event::Kind::Sit ||
        event.move.kind() == Move::Kind::Timeout)
        return false;
    return std::ranges::none_of(said_, [&event](const Event& own) {
        return own.kind == event.kind && own.player == event.player && own.what == event.what &&
               moveName(own.move) == moveName(event.move);
    });
}

void Client::enter(const Event& event) {
    roomState_->add(event);
    std::erase_if(said_, [this](const Event& own) { return own.number != roomState_->number(); });
    if (resigning())
        renumberResignation();
    else if (asked_ && (asked_->number != roomState_->number() ||
                        (asked_->kind == event.kind && asked_->player == event.player)))
        asked_.reset();

    if (event.kind == Event::Kind::Move)
        emit played(roomState_->game().tree().ply(roomState_->game().head()));
    emit advanced(event);
}

bool Client::resigning() const {
    return asked_ && asked_->kind == Event::Kind::Move && asked_->move.kind() == Move::Kind::Resign;
}

// A resignation is meant whatever move it crossed. It is sent again when the room refuses the old
// number, or after a lost connection.
void Client::renumberResignation() {
    if (!asked_ || !roomState_ || asked_->number == roomState_->number())
        return;
    asked_->number = roomState_->number();
    if (roomState_->check(*asked_)) // The game is over, or this player is out of it.
        asked_.reset();
    else
        said_.push_back(*asked_);
}

void Client::take(const Attendance& attendance) {
    attendance_ = attendance;
    emit changed();
}

} // namespace inarow::net
