#pragma once

#include "disk_threads.hpp"

#include <QByteArrayList>

namespace inarow::net {

/// A file of lines that only grows. A line is there whole, and would outlast a power cut, or it
/// is not there at all.
class Journal {
public:
    Journal(DiskThreads& disk, QString path) : disk_(disk), path_(std::move(path)) {}

    /// Reads what is there, without any last line that a crash cut short. It waits for the disk.
    std::optional<QByteArrayList> read();
    /// One at a time. `done` gets the system's complaint, or nothing once the line is safe, and
    /// the journal must last until then.
    void append(const QByteArray& line, std::function<void(std::optional<QString>)> done);
    void remove();

    bool empty() const { return size_ == 0; }

private:
    DiskThreads& disk_;
    QString path_;
    qint64 size_ = 0;
};

} // namespace inarow::net
