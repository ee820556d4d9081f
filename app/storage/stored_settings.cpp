#include "app/storage/stored_settings.hpp"

#include "app/platform/json_file.hpp"
#include "app/storage/preferences_json.hpp"

#include <QDir>

namespace inarow {
namespace {

constexpr int settingsVersion = 1;

QString settingsPath(const QString& folder) {
    return folder.isEmpty() ? QString() : folder + "/settings.json";
}

bool isNewer(const JsonFile& file) {
    return file.object.value("version").toDouble() > settingsVersion;
}

/// Writes only what has changed into the file as it is now. That keeps what another window has
/// set meanwhile, and the keys that this version does not know.
DiskError writeChanges(const QString& path, QJsonObject& before, const QJsonObject& after) {
    JsonFile file = JsonFile::read(path);
    if (isNewer(file))
        return std::nullopt;
    if (file.state == JsonFile::State::Unreadable ||
        (file.state == JsonFile::State::Damaged && setAside(path).isEmpty()))
        return StoredSettings::tr("%1 cannot be read").arg(QDir::toNativeSeparators(path));
    for (const QString& key : after.keys()) {
        if (after[key] != before.value(key) || !file.object.contains(key))
            file.object[key] = after[key];
    }
    file.object["version"] = settingsVersion;
    DiskError error = JsonFile::write(path, file.object);
    if (!error)
        before = after;
    return error;
}

} // namespace

StoredSettings::StoredSettings(const QString& folder, SaveQueue& queue)
    : StoredSettings(settingsPath(folder), JsonFile::read(settingsPath(folder)), queue) {}

StoredSettings::StoredSettings(const QString& path, const JsonFile& file, SaveQueue& queue)
    : Settings(preferencesFromJson(file.object)) {
    if (path.isEmpty())
        return;
    if (file.state == JsonFile::State::Damaged) {
        const QString aside = setAside(path);
        damaged_ = aside.isEmpty() ? path : aside;
    }
    newer_ = isNewer(file);
    // Only the queue's thread touches this from here on.
    const auto written = std::make_shared<QJsonObject>(preferencesToJson(**this));
    connect(this, &Settings::changed, &queue, [this, path, written, &queue] {
        queue.save(path, [path, written, preferences = **this] {
            return writeChanges(path, *written, preferencesToJson(preferences));
        });
    });
}

// Worded on demand, since the language is not known until the settings have been read.
QString StoredSettings::remark() const {
    if (!damaged_.isEmpty())
        return tr("The settings could not be read, so they were reset. The old file is %1.")
            .arg(QDir::toNativeSeparators(damaged_));
    if (newer_)
        return tr("The settings are from a newer version of In a Row, so changes to them will "
                  "not be saved.");
    return {};
}

} // namespace inarow
