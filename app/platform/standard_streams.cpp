#include "app/platform/standard_streams.hpp"

#include <QString>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace inarow {
namespace {

void printLine(const QString& line, std::FILE* stream) {
    const StandardStreams streams;
    std::fputs(qUtf8Printable(line + '\n'), stream);
    std::fflush(stream);
}

} // namespace

#ifdef Q_OS_WIN
StandardStreams::StandardStreams()
    : inputCodePage_(GetConsoleCP()), outputCodePage_(GetConsoleOutputCP()) {
    for (std::FILE* const stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0)
            _setmode(_fileno(stream), _O_BINARY);
    }
    // Unbuffered, a console would get a character's bytes one at a time.
    for (std::FILE* const stream : {stdout, stderr})
        std::setvbuf(stream, nullptr, _IOFBF, 1 << 14);
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
}

StandardStreams::~StandardStreams() {
    SetConsoleCP(inputCodePage_);
    SetConsoleOutputCP(outputCodePage_);
}

void printFromWindowProgram(const QString& line, std::FILE* stream) {
    const DWORD kind =
        GetFileType(GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE));
    const bool redirected = kind == FILE_TYPE_DISK || kind == FILE_TYPE_PIPE;
    // Access is denied to a process that has a console already.
    const auto hasConsole = [] {
        return AttachConsole(ATTACH_PARENT_PROCESS) || GetLastError() == ERROR_ACCESS_DENIED;
    };
    if (redirected || (hasConsole() && std::freopen("CONOUT$", "w", stream) != nullptr))
        printLine(line, stream);
    else
        MessageBoxW(nullptr, line.toStdWString().c_str(), L"In a Row",
                    stream == stderr ? MB_ICONERROR : MB_ICONINFORMATION);
}
#else
StandardStreams::StandardStreams() = default;
StandardStreams::~StandardStreams() = default;

void printFromWindowProgram(const QString& line, std::FILE* stream) {
    printLine(line, stream);
}
#endif

} // namespace inarow
