#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace inarow::test {

/// A clock that moves only when it is read. A search reads it every so many positions, so the work
/// done in a given time is the same on every machine.
inline std::function<std::chrono::microseconds()> pacedClock() {
    return [now = std::make_shared<std::chrono::microseconds>()] {
        return *now += std::chrono::microseconds(100);
    };
}

} // namespace inarow::test
