#pragma once

#include <QByteArray>
#include <QStringList>

#include <string_view>

namespace inarow::formats {

/// Text without its byte order mark, and in UTF-8 if it was UTF-16 or UTF-32.
QByteArray withoutWideEncoding(const QByteArray& bytes);

bool isUtf8(std::string_view text);

/// The character set of text that is not UTF-8: the one that its file names if that can be so,
/// or else a guess, which adds a warning.
QByteArray legacyCharset(std::string_view text, std::string_view named, QStringList& warnings);

/// What cannot be decoded becomes U+FFFD.
QByteArray decoded(std::string_view text, const QByteArray& charset);

} // namespace inarow::formats
