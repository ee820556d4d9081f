#pragma once

#include "app/platform/disk.hpp"

#include <QJsonObject>

namespace inarow {

/// One of the program's small JSON files.
struct JsonFile {
    enum class State : std::uint8_t { Sound, Missing, Unreadable, Damaged };

    State state = State::Missing;
    QJsonObject object{};

    /// A file of more bytes than this is taken for damaged.
    static JsonFile read(const QString& path, qint64 largest = 1 << 20);
    [[nodiscard]] static DiskError write(const QString& path, const QJsonObject& object);
};

} // namespace inarow
