#pragma once

#include <QString>

#include <array>
#include <optional>

namespace inarow::formats {

enum class Format : std::uint8_t { InARow, Sgf, Psq, MoveList, RenLib, Rif, Sav, Pos };

inline constexpr std::array writableFormats{Format::InARow, Format::Sgf, Format::Psq,
                                            Format::MoveList, Format::RenLib};

/// Such as "sgf", with no dot.
QString extensionOf(Format format);
/// Such as "*.inarow *.sgf", for every format.
QString filePatterns();
/// Such as "Piskvork game", for a file dialog.
QString titleOf(Format format);
/// The format that a path's extension asks for. Reading goes by content.
std::optional<Format> formatOfPath(const QString& path);

} // namespace inarow::formats
