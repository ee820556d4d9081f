#pragma once

#include <QJsonObject>

#include <optional>

namespace inarow {

/// Why something could not be done, in one line; or nothing if it was done.
using DiskError = std::optional<QString>;

[[nodiscard]] DiskError makeFolderFor(const QString& path);
/// PATH.damaged, or the first free name like it.
QString asideFor(const QString& path);
/// Gives the file that name. Empty if that fails.
QString setAside(const QString& path);

/// One of the program's small JSON files.
struct JsonFile {
    enum class State : std::uint8_t { Sound, Missing, Unreadable, Damaged };

    State state = State::Missing;
    QJsonObject object{};

    static JsonFile read(const QString& path);
    [[nodiscard]] static DiskError write(const QString& path, const QJsonObject& object);
};

} // namespace inarow
