#pragma once

#include "app/formats/draft.hpp"
#include "app/formats/sgf_syntax.hpp"

/// SGF and .inarow: one tree syntax, two kinds of header, and two ways to name a point.
namespace inarow::formats {

inline constexpr int inarowVersion = 1;
/// The letters a to z and A to Z.
inline constexpr int sgfMaxSide = 52;
/// Our own property for a step of an opening in which fifth moves are offered.
inline constexpr std::string_view sgfStep = "STEP";

void indexSgf(FileIndex& contents, Progress pace);
/// A game of a collection that has not been decoded. Empty past the last.
std::string_view treeAt(std::string_view text, int index);
Draft readSgf(std::string_view tree, const PartialSpec& stated, Progress pace);
std::string writeSgf(const Record& record, Format format);

/// Whether the root is that of an .inarow file. Throws if it is from a newer version.
bool isInarow(const SgfNode& root);

/// Whether a root's property belongs to the header, as opposed to being a note or unknown.
bool isInarowHeader(std::string_view name);
bool isSgfHeader(std::string_view name);

void readInarowHeader(const SgfNode& root, Draft& draft);
void readSgfHeader(std::string_view tree, const SgfNode& root, const PartialSpec& stated,
                   Draft& draft);
GameSummary summaryOf(const SgfNode& root);

/// The position is that at the record's head.
void writeInarowHeader(std::string& out, const Record& record, const Position& position);
void writeSgfHeader(std::string& out, const Record& record, const Position& position);

/// The title, the event and the round, which both headers spell as SGF does.
void readHeading(const SgfNode& root, Record& record);
void writeHeading(std::string& out, const Record& record);

/// Whether SGF holds the steps of this opening, or needs none.
bool sgfHolds(Opening opening);

/// SZ, and the properties for what SGF has no word for, which both headers use.
PartialSpec readSpec(const SgfNode& root);
void writeSize(std::string& out, const GameSpec& spec);
void writeRules(std::string& out, const GameSpec& spec);

/// Removes and returns the first point of a move such as "i9k9" or "ikkk", which is a Connect6
/// turn. Any other value comes whole.
std::string_view takeStone(std::string_view& value);

/// An SGF point. Rows count from the top, so it takes the board's height.
std::string sgfPoint(Cell cell, int height);

} // namespace inarow::formats
