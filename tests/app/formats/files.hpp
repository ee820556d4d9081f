#pragma once

#include "app/formats/reading.hpp"

namespace inarow::test {

QByteArray contentsOf(const QString& path);
/// A file under tests/fixtures.
QByteArray fixture(const QString& name);

/// These throw if the file does not read.
formats::GameFile opened(const QByteArray& bytes);
formats::LoadedGame loaded(const QByteArray& bytes, const PartialSpec& stated = {}, int index = 0);
/// Throws if it does.
formats::ReadError errorOf(const QByteArray& bytes, const formats::ReadOptions& options = {});

/// Every move up to the head, with choices and endings.
QString mainLine(const Record& record);
/// Whether one of the warnings holds the text or, for no text, whether there are none.
bool warns(const formats::LoadedGame& game, const QString& text);

} // namespace inarow::test

#define VERIFY_WARNS(game, text)                                                                   \
    QVERIFY2(inarow::test::warns(game, text), qPrintable((game).warnings.join('\n')))
