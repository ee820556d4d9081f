#include <inarow/message.hpp>

namespace inarow {

std::string Message::filled(const std::string& otherPattern) const {
    std::string result;
    for (std::size_t i = 0; i < otherPattern.size(); ++i) {
        const char next = otherPattern[i + 1];
        const auto argument = static_cast<std::size_t>(next == 'n' ? 0 : next - '1');
        if (otherPattern[i] == '%' && argument < arguments.size()) {
            result += arguments[argument];
            ++i;
        } else {
            result += otherPattern[i];
        }
    }
    return result;
}

} // namespace inarow
