#pragma once

#include "app/model/game_clock.hpp"
#include "app/platform/disk_threads.hpp"

#include <QStringList>

#include <map>
#include <optional>

namespace inarow::net {

/// The turn in progress, which no event of the journal has charged yet.
struct Turn {
    /// The number that the next move must carry. Under any other, the turn is over.
    int number = 0;
    Milliseconds thinking{};
    /// When the clock showed that, if it has run since.
    std::optional<Milliseconds> since{};
};

/// The little that a server knows of every room in its folder, in memory or not. It outlasts the
/// server in a small file beside each journal, and no move depends on that file.
///
/// A running clock is written down once, as the time when it started. While any runs, one file
/// also gets the time of each beat(), which tells the next server how long they all ran.
class RoomIndex {
public:
    struct Entry {
        /// The key of the address that made it.
        QString maker{};
        Milliseconds madeAt{};
        Milliseconds emptySince{};
        /// How long it may be empty before its journal is looked at, to see if it has expired.
        Milliseconds idleLimit{};
        Turn turn{};
    };

    RoomIndex(QString folder, TimeSource now) : folder_(std::move(folder)), now_(std::move(now)) {}
    RoomIndex(const RoomIndex&) = delete;
    RoomIndex& operator=(const RoomIndex&) = delete;
    ~RoomIndex() { beat(); }

    /// Lists the folder, and stops every clock where the last server left it. It waits for the
    /// disk.
    void load(Milliseconds idleLimit);
    QString journalPath(const QString& name) const { return folder_ + '/' + name + ".room"; }

    int size() const { return static_cast<int>(entries_.size()); }
    bool contains(const QString& name) const { return entries_.contains(name); }
    Entry& at(const QString& name) { return entries_.at(name); }
    /// How many rooms the address has made in the last hour.
    int madeInLastHour(const QString& addressKey) const;
    /// The rooms that have been empty for their idleLimit.
    QStringList overdue();

    void add(const QString& name, const QString& maker);
    /// Writes down the entry as it is now.
    void save(const QString& name);
    /// Leaves the journal alone.
    void remove(const QString& name);

    /// Says that a clock may run until then.
    void beatUntil(Milliseconds time) { beatsEnd_ = std::max(beatsEnd_, time); }
    void beat();

private:
    QString statePath(const QString& name) const { return folder_ + '/' + name + ".state"; }
    QString beatPath() const { return folder_ + "/server.time"; }

    QString folder_;
    TimeSource now_;
    std::map<QString, Entry> entries_;
    /// When each address made its rooms.
    std::multimap<QString, Milliseconds> made_;
    Milliseconds lastBeat_{};
    Milliseconds beatsEnd_{};
    DiskThreads disk_{1};
};

} // namespace inarow::net
