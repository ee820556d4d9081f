#include "engine/gomocup/line_splitter.hpp"

#include <utility>

namespace inarow::gomocup {

std::optional<std::string> LineSplitter::take(char byte) {
    if (byte == '\r' || byte == '\n')
        return line_.empty() ? std::nullopt : std::optional(std::exchange(line_, {}));
    const bool leadingBlank = line_.empty() && (byte == ' ' || byte == '\t');
    if (!leadingBlank && line_.size() < longestLine)
        line_.push_back(byte);
    return std::nullopt;
}

} // namespace inarow::gomocup
