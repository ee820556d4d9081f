#include "app/server/room_index.hpp"

#include "app/net/secrets.hpp"
#include "app/platform/json_fields.hpp"

#include <QDateTime>
#include <QDirIterator>
#include <QJsonDocument>

namespace inarow::net {
namespace {

constexpr std::chrono::hours oneHour{1};

Milliseconds wallTime() {
    return Milliseconds(QDateTime::currentMSecsSinceEpoch());
}

/// The range of a stored time, in which sums cannot overflow.
constexpr json::Range anyTime{0, qint64{1} << 48};

/// The steady time at which the clocks were last known to run.
struct Heartbeat {
    Milliseconds time{};
};

void fields(auto& field, Heartbeat& heartbeat) {
    field("time", heartbeat.time, anyTime);
}

// Every record has one length and is one write, so a kill leaves the old one or the new, and a
// full disk still has space for it.
constexpr int recordBytes = 256;

QByteArray recordOf(const auto& value) {
    return QJsonDocument(json::Writer::write(value))
               .toJson(QJsonDocument::Compact)
               .leftJustified(recordBytes - 1) +
           '\n';
}

void writeRecord(const QString& path, const QByteArray& record) {
    QFile file(path);
    if (file.open(QIODevice::ReadWrite, QFile::ReadOwner | QFile::WriteOwner))
        file.write(record);
}

template <typename Struct>
Struct readRecord(const QString& path) {
    QFile file(path);
    const QByteArray record =
        file.open(QIODevice::ReadOnly) ? file.read(recordBytes) : QByteArray();
    return json::Reader(QJsonDocument::fromJson(record).object()).read<Struct>();
}

/// Its dates are steady times in memory, and wall times on the disk.
RoomIndex::Entry shifted(RoomIndex::Entry entry, Milliseconds offset) {
    entry.madeAt += offset;
    entry.emptySince += offset;
    return entry;
}

} // namespace

void fields(auto& field, RoomIndex::Entry& entry) {
    field("maker", entry.maker);
    field("made", entry.madeAt, anyTime);
    field("left", entry.emptySince, anyTime);
    field("number", entry.turn.number);
    field("thinking", entry.turn.thinking, anyTime);
    field.sparse("since", entry.turn.since, anyTime);
}

void RoomIndex::load(Milliseconds idleLimit) {
    const Milliseconds lastBeat = readRecord<Heartbeat>(beatPath()).time;
    for (QDirIterator files(folder_, {"*.room"}, QDir::Files); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        const QString name = file.completeBaseName();
        if (!isRoomName(name))
            continue;
        auto stored = readRecord<Entry>(statePath(name));
        stored.emptySince =
            std::max(stored.emptySince, Milliseconds(file.lastModified().toMSecsSinceEpoch()));
        stored.idleLimit = idleLimit;
        Entry& entry = entries_[name] = shifted(stored, now_() - wallTime());
        if (now_() - entry.madeAt < oneHour)
            made_.emplace(entry.maker, entry.madeAt);
        if (const std::optional<Milliseconds> since = std::exchange(entry.turn.since, {})) {
            entry.turn.thinking += std::max(lastBeat - *since, Milliseconds{});
            writeRecord(statePath(name), recordOf(shifted(entry, wallTime() - now_())));
        }
    }
    QFile::remove(beatPath()); // A steady time means nothing in another run.
}

int RoomIndex::madeInLastHour(const QString& addressKey) const {
    const auto [first, last] = made_.equal_range(addressKey);
    return static_cast<int>(std::count_if(
        first, last, [now = now_()](const auto& made) { return now - made.second < oneHour; }));
}

QStringList RoomIndex::overdue() {
    const Milliseconds now = now_();
    std::erase_if(made_, [now](const auto& made) { return now - made.second >= oneHour; });
    QStringList names;
    for (const auto& [name, entry] : entries_) {
        if (now - entry.emptySince >= entry.idleLimit)
            names.append(name);
    }
    return names;
}

void RoomIndex::add(const QString& name, const QString& maker) {
    entries_[name] = {.maker = maker, .madeAt = now_(), .emptySince = now_()};
    made_.emplace(maker, now_());
    save(name);
}

void RoomIndex::save(const QString& name) {
    disk_.post(std::bind_front(writeRecord, statePath(name),
                               recordOf(shifted(at(name), wallTime() - now_()))));
}

void RoomIndex::remove(const QString& name) {
    entries_.erase(name);
    disk_.post([path = statePath(name)] { QFile::remove(path); });
}

void RoomIndex::beat() {
    if (lastBeat_ >= beatsEnd_)
        return;
    lastBeat_ = now_();
    disk_.post(std::bind_front(writeRecord, beatPath(), recordOf(Heartbeat{lastBeat_})));
}

} // namespace inarow::net
