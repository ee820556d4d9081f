#pragma once

#include <cstdio>

class QString;

namespace inarow {

/// While this lasts, the standard streams carry bytes unchanged, and a console takes them for
/// UTF-8. Only Windows needs telling.
class StandardStreams {
public:
    StandardStreams();
    ~StandardStreams(); // NOLINT(performance-trivially-destructible): it is not on Windows.
    StandardStreams(const StandardStreams&) = delete;
    StandardStreams& operator=(const StandardStreams&) = delete;

private:
    /// The console is the shell's, which gets it back as it was.
    [[maybe_unused]] unsigned inputCodePage_ = 0;
    [[maybe_unused]] unsigned outputCodePage_ = 0;
};

/// Prints a line from the program that has a window. Windows gives that no console, so it borrows
/// the shell's, and shows a message box if no shell started it.
void printFromWindowProgram(const QString& line, std::FILE* stream);

} // namespace inarow
