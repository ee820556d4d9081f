#include "app/formats/charset.hpp"

#include "app/formats/ascii.hpp"
#include "app/formats/wording.hpp"
#include "app/platform/code_page.hpp"

#include <QStringDecoder>

#include <memory>

#include <uchardet.h>

namespace inarow::formats {

QByteArray withoutWideEncoding(const QByteArray& bytes) {
    const std::optional<QStringConverter::Encoding> encoding =
        QStringConverter::encodingForData(bytes, u'(');
    if (encoding == QStringConverter::Utf8)
        return bytes.mid(3);
    return encoding ? QString(QStringDecoder(*encoding).decode(bytes)).toUtf8() : bytes;
}

bool isUtf8(std::string_view text) {
    return QByteArrayView(text).isValidUtf8();
}

QByteArray legacyCharset(std::string_view name) {
    name = trimmed(name);
    if (startsWithWord(name, "gb")) // Files spell it in many ways.
        return "GB18030";
    const std::optional<CodePage> page = CodePage::named(name);
    const bool usable = page && page->toUtf8("(;[]") == "(;[]";
    return usable ? QByteArrayView(name).toByteArray() : QByteArray();
}

QByteArray detectedCharset(std::string_view text, QStringList& warnings) {
    if (text.size() > charsetSampleSize) {
        takeWhile(text, [](unsigned char c) { return c < 0x80; });
        text = text.substr(0, charsetSampleSize);
    }
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                         uchardet_delete);
    // uchardet names no Asian set until it has seen several characters, more than a name may have.
    constexpr int copies = 8;
    const QByteArray sample = (QByteArrayView(text).toByteArray() + '\n').repeated(copies);
    uchardet_handle_data(detector.get(), sample.constData(), sample.size());
    uchardet_data_end(detector.get());
    QByteArray charset = legacyCharset(uchardet_get_charset(detector.get()));
    warnings.append(
        charset.isEmpty()
            ? Wording::tr("some of the text is in no known character set, and shows as “�”")
            : Wording::tr("the text's character set is wrong or not stated; it was read as %1")
                  .arg(QString::fromLatin1(charset)));
    return charset;
}

QByteArray decoded(std::string_view text, const QByteArray& charset) {
    const std::optional<CodePage> page =
        charset.isEmpty() ? std::nullopt : CodePage::named(charset);
    const std::optional<QByteArray> converted = page ? page->toUtf8(text) : std::nullopt;
    return converted ? *converted : QString::fromUtf8(text).toUtf8();
}

} // namespace inarow::formats
