#include "app/storage/stored_progress.hpp"

#include "app/platform/json_file.hpp"
#include "app/progress/family_json.hpp"

#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>
#include <QThread>

#include <mutex>

namespace inarow {
namespace {

constexpr int progressVersion = 1;
constexpr qint64 largestProgress = 256 << 20;

/// Another window holds the lock for one write. If it takes longer, the queue tries again.
bool awaitLock(QLockFile& lock) {
    const QDeadlineTimer deadline(std::chrono::seconds(2));
    while (!takeLock(lock)) {
        if (lock.error() != QLockFile::LockFailedError || deadline.hasExpired())
            return false;
        QThread::msleep(10);
    }
    return true;
}

bool isNewerProgress(const JsonFile& file) {
    return file.object.value("version").toDouble() > progressVersion;
}

} // namespace

struct StoredProgress::Exchange {
    /// What the file was last found to be.
    struct News {
        /// Nothing if the file is from a newer version.
        std::optional<Family> family{};
        /// Where a damaged file has gone.
        QString aside{};
    };

    /// Nothing if the file cannot be understood.
    std::optional<Family> familyIn(const JsonFile& file) const;
    DiskError synchronise();
    /// Under the lock.
    DiskError rewrite(const std::vector<Change>& changes);
    void tell(News found, std::size_t written);

    QString path;
    /// It takes the place of a file that goes missing or is damaged while the window is open.
    Family lastSound;

    std::mutex mutex;
    StoredProgress* owner = nullptr;
    /// The changes that the family in the news lacks.
    std::vector<Change> unwritten;
    std::optional<News> news;
};

std::optional<Family> StoredProgress::Exchange::familyIn(const JsonFile& file) const {
    if (file.state == JsonFile::State::Missing)
        return lastSound;
    return isNewerProgress(file) ? std::nullopt : familyFromJson(file.object);
}

DiskError StoredProgress::Exchange::synchronise() {
    std::unique_lock guard(mutex);
    const std::vector<Change> changes = unwritten;
    guard.unlock();
    // The file is replaced in one step, so merely to read it takes no lock.
    if (changes.empty()) {
        const JsonFile file = JsonFile::read(path, largestProgress);
        if (const std::optional<Family> family = familyIn(file); family || isNewerProgress(file)) {
            tell({family}, 0);
            return std::nullopt;
        }
    }
    if (DiskError error = makeFolderFor(path))
        return error;
    QLockFile lock(path + ".lock");
    if (!awaitLock(lock))
        return tr("%1 cannot be locked").arg(QDir::toNativeSeparators(path));
    return rewrite(changes);
}

DiskError StoredProgress::Exchange::rewrite(const std::vector<Change>& changes) {
    const JsonFile file = JsonFile::read(path, largestProgress);
    if (isNewerProgress(file)) {
        tell({}, changes.size());
        return std::nullopt;
    }
    News found{familyIn(file)};
    if (!found.family) {
        found = {salvageFamily(file.object).value_or(lastSound),
                 file.state == JsonFile::State::Unreadable ? QString() : setAside(path)};
        if (found.aside.isEmpty())
            return tr("%1 cannot be read").arg(QDir::toNativeSeparators(path));
    }
    tell(found, 0);

    for (const Change& change : changes)
        change(*found.family);
    QJsonObject object = familyToJson(*found.family);
    object["version"] = progressVersion;
    DiskError error = JsonFile::write(path, object);
    if (!error)
        tell(std::move(found), changes.size());
    return error;
}

void StoredProgress::Exchange::tell(News found, std::size_t written) {
    lastSound = found.family.value_or(lastSound);
    const std::scoped_lock guard(mutex);
    unwritten.erase(unwritten.begin(), unwritten.begin() + static_cast<std::ptrdiff_t>(written));
    if (news && found.aside.isEmpty())
        found.aside = news->aside;
    news = std::move(found);
    if (owner != nullptr)
        QMetaObject::invokeMethod(owner, "takeNews", Qt::QueuedConnection);
}

StoredProgress::StoredProgress(const QString& folder, SaveQueue& queue)
    : queue_(queue), exchange_(std::make_shared<Exchange>()) {
    exchange_->path = folder.isEmpty() ? QString() : folder + "/progress.json";
    exchange_->owner = this;
}

StoredProgress::~StoredProgress() {
    const std::scoped_lock guard(exchange_->mutex);
    exchange_->owner = nullptr;
}

void StoredProgress::load() {
    if (!exchange_->path.isEmpty())
        queue_.save(exchange_->path, [exchange = exchange_] { return exchange->synchronise(); });
}

void StoredProgress::keep(const Change& change) {
    if (exchange_->path.isEmpty())
        return;
    {
        const std::scoped_lock guard(exchange_->mutex);
        exchange_->unwritten.push_back(change);
    }
    load();
}

void StoredProgress::takeNews() {
    std::unique_lock guard(exchange_->mutex);
    std::optional<Exchange::News> news = std::exchange(exchange_->news, {});
    const std::vector<Change> since = exchange_->unwritten;
    guard.unlock();
    if (!news)
        return;

    QString trouble;
    if (news->family) {
        for (const Change& change : since)
            change(*news->family);
        setFamily(std::move(*news->family));
    } else {
        trouble = tr("The progress is from a newer version of In a Row. It is left as it is, and "
                     "new results will not be saved.");
    }
    if (!news->aside.isEmpty())
        trouble = tr("The stored progress was damaged. What could be read is kept, and the old "
                     "file is %1.")
                      .arg(QDir::toNativeSeparators(news->aside));
    if (!trouble.isEmpty() && std::exchange(trouble_, trouble) != trouble)
        emit troubleFound(trouble);
}

} // namespace inarow
