#include "charset.hpp"

#include "ascii.hpp"
#include "wording.hpp"

#include <QStringDecoder>

namespace inarow::formats {
namespace {

// Qt cannot tell code pages apart, but the ones that game files use put their letters in
// different bytes.
const char* likelyCharset(std::string_view text) {
    const auto isHigh = [text](std::size_t i) { return i < text.size() && (text[i] & 0x80) != 0; };
    qint64 high = 0;
    qint64 alone = 0;    // Western accents stand among ASCII letters.
    qint64 japanese = 0; // Kana and the common kanji start below where GB2312 does.
    qint64 cyrillic = 0; // Its small letters fill the top 32 values, and few of GB2312's do.
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (!isHigh(i))
            continue;
        const auto byte = static_cast<unsigned char>(text[i]);
        ++high;
        alone += int{!isHigh(i - 1) && !isHigh(i + 1)};
        japanese += int{byte > 0x80 && byte <= 0x90 && byte != 0x85};
        cyrillic += int{byte >= 0xE0};
    }
    if (japanese * 4 > high)
        return "Shift_JIS";
    if (alone * 2 >= high)
        return "windows-1252";
    return cyrillic * 5 > high * 3 ? "windows-1251" : "GB18030";
}

} // namespace

QByteArray withoutWideEncoding(const QByteArray& bytes) {
    if (bytes.startsWith("\xEF\xBB\xBF"))
        return bytes.mid(3);
    std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(bytes);
    // With no mark, UTF-16 shows in the zero half of its first character.
    if (!encoding && bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'))
        encoding = bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return encoding ? QString(QStringDecoder(*encoding).decode(bytes)).toUtf8() : bytes;
}

bool isUtf8(std::string_view text) {
    return QByteArrayView(text).isValidUtf8();
}

QByteArray legacyCharset(std::string_view text, std::string_view named, QStringList& warnings) {
    named = trimmed(named);
    // Files marked GB2312 use its supersets freely.
    if (startsWithWord(named, "gb"))
        return "GB18030";
    QByteArray charset = QByteArrayView(named).toByteArray();
    if (!named.empty() && !startsWithWord(named, "utf") && QStringDecoder(charset).isValid() &&
        decoded("(;[]", charset) == "(;[]")
        return charset;

    // A file cut short in mid-character, or with a stray byte, is still UTF-8.
    const QString asUtf8 = QString::fromUtf8(text);
    const auto wide = std::ranges::count_if(asUtf8, [](QChar c) { return c.unicode() >= 0x80; });
    charset = asUtf8.count(QChar::ReplacementCharacter) * 5 <= wide ? "UTF-8" : likelyCharset(text);
    const QString warning =
        Wording::tr("the text's character set is wrong or not stated; it was read as %1")
            .arg(QString::fromLatin1(charset));
    if (!warnings.contains(warning))
        warnings.append(warning);
    return charset;
}

QByteArray decoded(std::string_view text, const QByteArray& charset) {
    // Only a Qt that is built with ICU knows the legacy sets.
    QStringDecoder decoder(charset.constData(), QStringDecoder::Flag::Stateless);
    const QByteArrayView bytes(text);
    return (decoder.isValid() ? QString(decoder.decode(bytes)) : QString::fromLatin1(bytes))
        .toUtf8();
}

} // namespace inarow::formats
