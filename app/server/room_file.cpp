#include "app/server/room_file.hpp"

#include "app/net/secrets.hpp"

#include <QFile>

namespace inarow::net {
namespace {

std::pair<QByteArray, QString> journalParts(const QByteArray& line) {
    const qsizetype tab = line.lastIndexOf('\t');
    return {line.left(tab), QString::fromLatin1(line.mid(tab + 1).trimmed())};
}

std::optional<RoomHeader> headerIn(const QByteArray& line) {
    const auto [message, owner] = journalParts(line);
    const ServerMessage parsed = readServerMessage(message);
    const auto* const welcome = std::get_if<Welcome>(&parsed);
    if (welcome == nullptr || !isSecret(welcome->playSecret) || !isSecret(owner))
        return std::nullopt;
    return RoomHeader{welcome->settings, welcome->playSecret, welcome->watchSecret, owner};
}

bool replay(const QByteArray& line, StoredRoom& room) {
    const auto [message, holder] = journalParts(line);
    const ClientMessage parsed = readClientMessage(message);
    const auto* const event = std::get_if<Event>(&parsed);
    if (event == nullptr || room.roomState.check(*event, Judging::Record))
        return false;
    if (event->kind == Event::Kind::Sit)
        room.holders.at(event->player) = holder;
    room.roomState.add(*event);
    room.events.push_back(*event);
    return true;
}

} // namespace

bool RoomHeader::recognises(const Hello& hello) const {
    if (hello.settings)
        return digestOf(hello.key) == owner;
    return sameSecret(hello.secret, playSecret) || sameSecret(hello.secret, watchSecret);
}

StoredRoom::StoredRoom(const RoomHeader& first) : header(first), roomState(first.settings) {
    for (int player = 0; player < first.settings.game.spec.players; ++player)
        holders.at(player) = first.settings.remote[player] ? QString() : first.owner;
}

QByteArray journalLine(const QByteArray& message, const QString& holder) {
    return message + '\t' + holder.toLatin1();
}

std::variant<StoredRoom, LoadError> readRoom(const QString& path,
                                             const std::optional<Hello>& hello) {
    using Cause = LoadError::Cause;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return LoadError{file.exists() ? Cause::Busy : Cause::Gone, file.errorString()};

    std::optional<StoredRoom> room;
    for (QByteArray line = file.readLine(); line.endsWith('\n'); line = file.readLine()) {
        if (room) {
            if (!replay(line, *room))
                return LoadError{
                    Cause::Gone,
                    QStringLiteral("line %1 is damaged").arg(room->roomState.size() + 2)};
        } else if (const std::optional<RoomHeader> header = headerIn(line); !header) {
            return LoadError{Cause::Gone, "line 1 is damaged, or from a later version"};
        } else if (hello && !header->recognises(*hello)) {
            return LoadError{Cause::WrongSecret};
        } else {
            room.emplace(*header);
        }
        room->bytes += line.size();
    }
    if (file.error() != QFile::NoError)
        return LoadError{Cause::Busy, file.errorString()};
    if (room)
        return *std::move(room);
    file.remove(); // Its maker was never answered.
    return LoadError{Cause::Gone, "it was never finished"};
}

Milliseconds idleLimit(const RoomState& roomState, const Limits& limits) {
    if (roomState.number() == 1)
        return limits.idleTimeBeforeGame;
    return roomState.game().position().outcome().over() ? limits.idleTimeAfterGame
                                                        : limits.idleTime;
}

} // namespace inarow::net
