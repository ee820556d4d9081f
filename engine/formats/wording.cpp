#include "wording.hpp"

namespace inarow::formats {

QString excerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    QString shown = QString::fromUtf8(text.substr(0, longest));
    for (QChar& letter : shown) {
        if (!letter.isPrint() && !letter.isSurrogate())
            letter = u'?';
    }
    return text.size() > longest ? shown + u'…' : shown;
}

} // namespace inarow::formats
