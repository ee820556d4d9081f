#pragma once

#include <QString>

#include <optional>

class QFile;
class QLockFile;

/// Everything here waits for the disk, and may be called from any thread.
namespace inarow {

/// Why something could not be done, in one line; or nothing if it was done.
using DiskError = std::optional<QString>;

[[nodiscard]] DiskError makeFolderFor(const QString& path);
/// Makes the folder if need be, for this user's eyes only.
bool makePrivateFolder(const QString& path);

/// Replaces the file in one step, or leaves it as it was. Windows refuses while another program has
/// the file open, as a virus scanner often has for a moment, so there it tries for two seconds.
[[nodiscard]] DiskError replaceFile(const QString& path, const QByteArray& bytes);
/// It has the same patience, and never replaces a file.
DiskError moveFile(const QString& from, const QString& to);
/// These return once what was written, or the folder's list of names, would outlast a power cut.
bool syncFile(const QFile& file);
bool syncFolder(const QString& path);

/// PATH.damaged, or the first free name like it.
QString asideFor(const QString& path);
/// Gives the file that name. Empty if that fails.
QString setAside(const QString& path);

/// Takes the lock unless a running program holds it.
bool takeLock(QLockFile& lock);

} // namespace inarow
