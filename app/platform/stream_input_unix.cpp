#include "app/platform/stream_input.hpp"

#include <QFile>

#include <cerrno>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace inarow {
namespace {

class Stream : public QIODevice {
public:
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    Stream(const QString& path, std::stop_token stop)
        : descriptor_(path.isEmpty() ? dup(STDIN_FILENO)
                                     : ::open(QFile::encodeName(path), O_RDONLY | O_NONBLOCK)),
          stop_(std::move(stop)) {
        if (descriptor_ >= 0)
            QIODevice::open(ReadOnly | Unbuffered);
        else
            setErrorString(qt_error_string(errno));
    }
    ~Stream() override {
        if (descriptor_ >= 0)
            ::close(descriptor_);
    }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char* data, qint64 most) override {
        constexpr int patienceMs = 50;
        pollfd waiting{descriptor_, POLLIN, 0};
        while (poll(&waiting, 1, patienceMs) <= 0) {
            if (stop_.stop_requested())
                return -1;
        }
        const qint64 count = ::read(descriptor_, data, most);
        if (count < 0)
            setErrorString(qt_error_string(errno));
        return count;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    int descriptor_;
    std::stop_token stop_;
};

} // namespace

std::unique_ptr<QIODevice> openStream(const QString& path, const std::stop_token& stop) {
    return std::make_unique<Stream>(path, stop);
}

} // namespace inarow
