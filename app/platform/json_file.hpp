#pragma once

#include "app/platform/disk.hpp"

#include <QJsonObject>

namespace inarow {

/// One of the program's small JSON files.
struct JsonFile {
    enum class State : std::uint8_t { Sound, Missing, Unreadable, Damaged };

    State state = State::Missing;
    QJsonObject object{};

    static JsonFile read(const QString& path);
    [[nodiscard]] static DiskError write(const QString& path, const QJsonObject& object);
};

} // namespace inarow
