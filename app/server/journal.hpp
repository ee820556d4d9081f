#pragma once

#include "app/platform/disk.hpp"
#include "app/platform/disk_threads.hpp"

#include <QByteArray>

namespace inarow::net {

/// A file of lines that only grows. A line is there whole, and would outlast a power cut, or it
/// is not there at all.
class Journal {
public:
    /// The file has so many bytes of whole lines. With none it must not exist yet.
    Journal(DiskThreads& disk, QString path, qint64 size)
        : disk_(disk), path_(std::move(path)), size_(size) {}

    /// One at a time. `done` gets the system's error, or nothing once the line is safe, and
    /// the journal must last until then.
    void append(const QByteArray& line, std::function<void(DiskError)> done);

    bool empty() const { return size_ == 0; }

private:
    DiskThreads& disk_;
    QString path_;
    qint64 size_;
};

} // namespace inarow::net
