#include "app/engines/engine_process.hpp"

#include "app/text/excerpt.hpp"

#include <QCoreApplication>
#include <QFileInfo>
#include <QTimer>

namespace inarow {
namespace {

constexpr qint64 mostBytesPerMove = 1 << 20;
constexpr std::chrono::milliseconds timeToLeave{1000};

} // namespace

EngineProcess::EngineProcess(QObject* parent) : QObject(parent) {
    process_.setStandardErrorFile(QProcess::nullDevice());
    connect(&process_, &QProcess::readyReadStandardOutput, this, &EngineProcess::read);
    connect(&process_, &QProcess::finished, this, &EngineProcess::reportEnd);
    connect(&process_, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart)
            return;
        if (dismissed_)
            deleteLater();
        // Qt puts the name of a system call in front of the cause.
        emit broke(tr("could not be started: %1").arg(process_.errorString().section(": ", -1)));
    });
}

EngineProcess::~EngineProcess() {
    process_.disconnect(this);
    process_.kill();
    process_.waitForFinished();
}

QString EngineProcess::plainText(const std::string& text) {
    constexpr std::size_t longest = 160;
    return excerpt(QString::fromStdString(text).simplified().toStdString(), longest);
}

void EngineProcess::start(const QString& program, const QStringList& arguments) {
    // Engines look for their settings and weights in their own folder.
    const QFileInfo file(program);
    if (file.isFile())
        process_.setWorkingDirectory(file.absolutePath());
    process_.start(file.isFile() ? file.absoluteFilePath() : program, arguments);
}

void EngineProcess::send(const std::string& lines) {
    renewAllowance();
    if (process_.state() != QProcess::NotRunning)
        process_.write(lines.data(), std::ssize(lines));
}

void EngineProcess::dismiss() {
    dismissed_ = true;
    blockSignals(true);
    // The application sees it off, so that the window does not wait when its owner goes.
    QCoreApplication* const application = QCoreApplication::instance();
    if (application != nullptr && application->thread() == thread())
        setParent(application);
    if (process_.state() == QProcess::NotRunning) {
        deleteLater();
        return;
    }
    send("END\r\n");
    process_.closeWriteChannel();
    QTimer::singleShot(timeToLeave, &process_, &QProcess::kill);
}

void EngineProcess::read() {
    const QByteArray bytes = process_.readAllStandardOutput();
    bytesRead_ += bytes.size();
    if (bytesRead_ > mostBytesPerMove) {
        process_.kill();
        emit broke(tr("flooded its output"));
        return;
    }
    for (const char byte : bytes) {
        if (const std::optional<std::string> line = splitter_.take(byte))
            emit lineRead(*line);
    }
}

void EngineProcess::reportEnd(int code, QProcess::ExitStatus status) {
    if (dismissed_)
        deleteLater();
    emit broke(status == QProcess::CrashExit ? tr("crashed")
                                             : tr("quit with exit status %1").arg(code));
}

} // namespace inarow
