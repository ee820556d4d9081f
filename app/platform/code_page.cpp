#include "app/platform/code_page.hpp"

#include <array>
#include <string>
#include <string_view>

namespace inarow {
namespace {

struct KnownCodePage {
    unsigned number;
    const char* name;
    /// In lower case, with no punctuation, and with a space on each side.
    std::string_view aliases;
};

constexpr std::array knownCodePages{
    KnownCodePage{54936, "GB18030", " gb18030 gb2312 gbk xgbk euccn cp936 windows936 "},
    KnownCodePage{950, "CP950", " big5 "},
    KnownCodePage{950, "BIG5-HKSCS", " big5hkscs "},
    KnownCodePage{51950, "EUC-TW", " euctw "},
    KnownCodePage{932, "CP932", " shiftjis sjis xsjis mskanji windows31j "},
    KnownCodePage{20932, "EUC-JP", " eucjp "},
    KnownCodePage{50220, "ISO-2022-JP", " iso2022jp jis "},
    KnownCodePage{949, "CP949", " euckr uhc ksc5601 ksc56011987 "},
    KnownCodePage{874, "CP874", " tis620 iso885911 "},
    KnownCodePage{20866, "KOI8-R", " koi8r koi8 "},
    KnownCodePage{21866, "KOI8-U", " koi8u "},
    KnownCodePage{10000, "MACINTOSH", " macintosh macroman "},
    KnownCodePage{10007, "MACCYRILLIC", " maccyrillic xmaccyrillic "},
    KnownCodePage{20127, "US-ASCII", " usascii ascii "},
    KnownCodePage{28591, "ISO-8859-1", " latin1 "},
    KnownCodePage{28592, "ISO-8859-2", " latin2 "},
    KnownCodePage{28599, "ISO-8859-9", " latin5 "},
    KnownCodePage{28605, "ISO-8859-15", " latin9 "},
};

/// Zero unless the name is the prefix and a number.
unsigned numberAfter(QByteArrayView prefix, const QByteArray& name) {
    return name.startsWith(prefix) ? name.sliced(prefix.size()).toUInt() : 0;
}

} // namespace

std::optional<CodePage> CodePage::named(QByteArrayView name) {
    const QByteArray plain = name.toByteArray().toLower().removeIf(
        [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    const std::string word = ' ' + plain.toStdString() + ' ';
    for (const KnownCodePage& known : knownCodePages) {
        if (known.aliases.find(word) != std::string_view::npos)
            return CodePage{known.number, known.name};
    }
    if (const unsigned part = numberAfter("iso8859", plain); part != 0)
        return CodePage{28590 + part, "ISO-8859-" + QByteArray::number(part)};
    for (const char* const prefix : {"cp", "ibm", "ms", "win", "windows"}) {
        if (const unsigned number = numberAfter(prefix, plain); number != 0)
            return CodePage{number, "CP" + QByteArray::number(number)};
    }
    return std::nullopt;
}

} // namespace inarow
