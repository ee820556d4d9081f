#pragma once

#include <QByteArray>
#include <QStringList>

#include <string_view>

namespace inarow::formats {

/// More text than this tells no more about its character set, and is slow to examine.
inline constexpr std::size_t charsetSampleSize = 1 << 18;

/// Text without its byte order mark, and in UTF-8 if it was UTF-16 or UTF-32.
QByteArray withoutWideEncoding(const QByteArray& bytes);

bool isUtf8(std::string_view text);

/// The character set that a file means by a name. Empty if that is unknown, or is a form of
/// Unicode.
QByteArray legacyCharset(std::string_view name);

/// What uchardet makes of text that is not UTF-8. A warning names it.
QByteArray detectedCharset(std::string_view text, QStringList& warnings);

/// No character set means UTF-8. What cannot be decoded becomes U+FFFD.
QByteArray decoded(std::string_view text, const QByteArray& charset);

} // namespace inarow::formats
