#pragma once

#include "app/model/settings.hpp"
#include "app/platform/json_file.hpp"
#include "app/storage/save_queue.hpp"

namespace inarow {

/// Settings that are read from a folder, and written back as they change.
class StoredSettings : public Settings {
    Q_OBJECT

public:
    /// With no folder they are the defaults, and nothing is written.
    StoredSettings(const QString& folder, SaveQueue& queue);

    /// What the user should be told of the file as it was found, or nothing.
    QString remark() const;

private:
    StoredSettings(const QString& path, const JsonFile& file, SaveQueue& queue);

    /// Where the file now is, if it was damaged.
    QString damaged_;
    bool newer_ = false;
};

} // namespace inarow
