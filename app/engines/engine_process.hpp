#pragma once

#include "engine/gomocup/line_splitter.hpp"

#include <QProcess>

namespace inarow {

/// One run of an engine's program, as lines of text. No shell is involved.
class EngineProcess : public QObject {
    Q_OBJECT

public:
    explicit EngineProcess(QObject* parent);
    ~EngineProcess() override;

    /// An engine's words, made fit to show.
    static QString plainText(const std::string& text);

    void start(const QString& program, const QStringList& arguments);
    /// Also renews the engine's allowance of output.
    void send(const std::string& lines);
    /// It may write another megabyte.
    void renewAllowance() { bytesRead_ = 0; }
    /// Sends END, kills the program if it lingers, and then deletes itself. It signals no more.
    void dismiss();

signals:
    void lineRead(const std::string& line);
    /// The cause reads as the rest of a sentence about the engine, such as "crashed".
    void broke(const QString& cause);

private:
    void read();
    void reportEnd(int code, QProcess::ExitStatus status);

    QProcess process_;
    gomocup::LineSplitter splitter_;
    qint64 bytesRead_ = 0;
    bool dismissed_ = false;
};

} // namespace inarow
