#include "app/platform/stream_input.hpp"

#include <QDir>

#include <algorithm>

#include <windows.h>

namespace inarow {
namespace {

class Stream : public QIODevice {
public:
    Stream(const QString& path, std::stop_token stop)
        : owned_(!path.isEmpty()),
          handle_(owned_ ? CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(),
                                       GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                       OPEN_EXISTING, 0, nullptr)
                         : GetStdHandle(STD_INPUT_HANDLE)),
          stop_(std::move(stop)) {
        if (GetFileType(handle_) != FILE_TYPE_UNKNOWN)
            QIODevice::open(ReadOnly | Unbuffered);
        else
            setErrorString(qt_error_string());
    }
    ~Stream() override {
        if (owned_ && handle_ != INVALID_HANDLE_VALUE)
            CloseHandle(handle_);
    }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char* data, qint64 most) override {
        constexpr DWORD patienceMs = 10;
        // Peeking fails on what is no pipe, and on one that has ended. Neither makes a read wait.
        DWORD count = 0;
        while (PeekNamedPipe(handle_, nullptr, 0, nullptr, &count, nullptr) && count == 0) {
            if (stop_.stop_requested())
                return -1;
            Sleep(patienceMs);
        }
        const auto wanted = static_cast<DWORD>(std::min<qint64>(most, MAXDWORD));
        if (ReadFile(handle_, data, wanted, &count, nullptr) || GetLastError() == ERROR_BROKEN_PIPE)
            return count;
        setErrorString(qt_error_string());
        return -1;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    bool owned_;
    HANDLE handle_;
    std::stop_token stop_;
};

} // namespace

std::unique_ptr<QIODevice> openStream(const QString& path, const std::stop_token& stop) {
    return std::make_unique<Stream>(path, stop);
}

} // namespace inarow
