#pragma once

#include <QLockFile>

namespace inarow {

/// Takes the lock unless a running program holds it. What a leftover file says does not count: a
/// power cut can empty it, and its process id can pass to another program. Qt also has the system
/// lock the file, which ends with its holder, and never removes a file that is locked so.
inline bool takeLock(QLockFile& lock) {
    lock.setStaleLockTime(0);
    return lock.tryLock() || (lock.removeStaleLockFile() && lock.tryLock());
}

} // namespace inarow
