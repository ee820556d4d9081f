#include "app/platform/code_page.hpp"

#include <array>
#include <cerrno>
#include <cstdint>

#include <iconv.h>

namespace inarow {

std::optional<QByteArray> CodePage::toUtf8(QByteArrayView text) const {
    iconv_t converter = iconv_open("UTF-8", name.constData());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        return std::nullopt;

    QByteArray result;
    // Returns false at bytes that mean nothing.
    const auto convert = [&](char** from, std::size_t* left) {
        std::array<char, 4096> piece;
        char* to = piece.data();
        std::size_t room = piece.size();
        const bool sound = iconv(converter, from, left, &to, &room) != SIZE_MAX || errno == E2BIG;
        result.append(piece.data(), to - piece.data());
        return sound;
    };
    char* from = const_cast<char*>(text.data()); // iconv only reads it.
    for (std::size_t left = text.size(); left > 0;) {
        if (!convert(&from, &left) && left > 0) {
            result += "\xef\xbf\xbd";
            ++from;
            --left;
        }
    }
    convert(nullptr, nullptr); // It holds back a letter that an accent might follow.
    iconv_close(converter);
    return result;
}

} // namespace inarow
