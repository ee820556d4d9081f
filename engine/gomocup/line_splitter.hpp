#pragma once

#include <optional>
#include <string>

namespace inarow::gomocup {

/// Gathers bytes into lines that end in CR, LF or both. Empty lines are skipped, and a line longer
/// than any that the protocol needs is cut short, so memory stays bounded.
class LineSplitter {
public:
    static constexpr std::size_t longestLine = 4096;

    /// Returns the line that this byte ends, if any.
    std::optional<std::string> take(char byte);

private:
    std::string line_;
};

} // namespace inarow::gomocup
