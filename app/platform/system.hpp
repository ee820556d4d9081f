#pragma once

#include <optional>
#include <span>

// What Qt has no call for. Each does nothing on a system that has no need of it.
namespace inarow {

/// Whether QApplication would find no display, and abort with advice to reinstall the program.
bool lacksDisplay(std::span<char*> arguments);

struct Appearance {
    bool dark;
    bool reducedMotion;
};
/// What Windows's settings ask of a program.
std::optional<Appearance> windowsAppearance();

/// Left to itself, glibc keeps the buffers that a huge game was read through.
/// Call this before any thread starts.
void returnLargeBlocksWhenFreed();
void returnFreedMemory();

/// The usual soft limit is only 1,024.
void allowAllOpenFiles();

/// Makes a write to a closed pipe fail, where it would end the program. Qt does the same, but only
/// at its first write to a socket or a process.
void ignoreBrokenPipes();

} // namespace inarow
