#pragma once

#include <string>
#include <vector>

namespace inarow {

/// A sentence for a person. It stays in parts so that a front end can translate the pattern.
struct Message {
    /// English, with no capital or full stop. %1, %2… are the arguments; %n is %1 as a count.
    const char* pattern = "";
    std::vector<std::string> arguments{};

    std::string text() const { return filled(pattern); }
    /// Puts the arguments into another pattern, such as a translation.
    std::string filled(const std::string& otherPattern) const;
};

} // namespace inarow
