#include "app/text/excerpt.hpp"

namespace inarow {

QString excerpt(std::string_view text, std::size_t longest) {
    // The text may be a whole file, and a character takes at most four bytes.
    std::u32string letters = QString::fromUtf8(text.substr(0, 4 * longest + 1)).toStdU32String();
    for (char32_t& letter : letters) {
        if (!QChar::isPrint(letter))
            letter = U'?';
    }
    if (letters.size() > longest)
        letters.replace(longest, std::u32string::npos, U"…");
    return QString::fromStdU32String(letters);
}

} // namespace inarow
