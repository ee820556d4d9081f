#include "app/server/room_index.hpp"

#include "app/net/secrets.hpp"

#include <QDateTime>
#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonObject>

namespace inarow::net {
namespace {

constexpr std::chrono::hours lately{1};

Milliseconds wallTime() {
    return Milliseconds(QDateTime::currentMSecsSinceEpoch());
}

QJsonValue countOf(Milliseconds time) {
    return qint64{time.count()};
}

Milliseconds timeIn(const QJsonObject& object, const char* key) {
    constexpr qint64 longest = qint64{1} << 48; // So that sums cannot overflow.
    return Milliseconds(std::clamp<qint64>(object[key].toInteger(), 0, longest));
}

// Every record has one length and is one write, so a kill leaves the old one or the new, and a
// full disk still has space for it.
constexpr int recordBytes = 256;

QByteArray recordOf(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact).leftJustified(recordBytes - 1) +
           '\n';
}

void writeRecord(const QString& path, const QByteArray& record) {
    QFile file(path);
    if (file.open(QIODevice::ReadWrite, QFile::ReadOwner | QFile::WriteOwner))
        file.write(record);
}

QJsonObject readRecord(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.read(recordBytes)).object()
                                          : QJsonObject();
}

} // namespace

void RoomIndex::load(Milliseconds idleLimit) {
    const Milliseconds lastBeat = timeIn(readRecord(beatPath()), "time");
    const Milliseconds wallToSteady = now_() - wallTime();
    for (QDirIterator files(folder_, {"*.room"}, QDir::Files); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        const QString name = file.completeBaseName();
        if (!isRoomName(name))
            continue;
        const QJsonObject state = readRecord(statePath(name));
        const Milliseconds written(file.lastModified().toMSecsSinceEpoch());
        Entry& entry = entries_[name];
        entry = {.maker = state["maker"].toString(),
                 .madeAt = timeIn(state, "made") + wallToSteady,
                 .emptySince = std::max(written, timeIn(state, "left")) + wallToSteady,
                 .idleLimit = idleLimit,
                 .turn = {state["number"].toInt(), timeIn(state, "thinking")}};
        if (now_() - entry.madeAt < lately)
            made_.emplace(entry.maker, entry.madeAt);
        if (state.contains("since")) {
            entry.turn.thinking += std::max(lastBeat - timeIn(state, "since"), Milliseconds{});
            writeRecord(statePath(name), stateOf(entry));
        }
    }
    QFile::remove(beatPath()); // A steady time means nothing in another run.
}

int RoomIndex::madeLately(const QString& client) const {
    const auto [first, last] = made_.equal_range(client);
    return static_cast<int>(std::count_if(
        first, last, [now = now_()](const auto& made) { return now - made.second < lately; }));
}

QStringList RoomIndex::overdue() {
    const Milliseconds now = now_();
    std::erase_if(made_, [now](const auto& made) { return now - made.second >= lately; });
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

QByteArray RoomIndex::stateOf(const Entry& entry) const {
    const Milliseconds steadyToWall = wallTime() - now_();
    QJsonObject state{{"maker", entry.maker},
                      {"made", countOf(entry.madeAt + steadyToWall)},
                      {"left", countOf(entry.emptySince + steadyToWall)},
                      {"number", entry.turn.number},
                      {"thinking", countOf(entry.turn.thinking)}};
    if (entry.turn.since)
        state.insert("since", countOf(*entry.turn.since));
    return recordOf(state);
}

void RoomIndex::save(const QString& name) {
    disk_.run([path = statePath(name), record = stateOf(at(name))] {
        writeRecord(path, record);
        return DiskThreads::Sequel();
    });
}

void RoomIndex::remove(const QString& name) {
    entries_.erase(name);
    disk_.run([path = statePath(name)] {
        QFile::remove(path);
        return DiskThreads::Sequel();
    });
}

void RoomIndex::beat() {
    if (lastBeat_ >= beatsEnd_)
        return;
    lastBeat_ = now_();
    disk_.run([path = beatPath(), record = recordOf({{"time", countOf(lastBeat_)}})] {
        writeRecord(path, record);
        return DiskThreads::Sequel();
    });
}

} // namespace inarow::net
