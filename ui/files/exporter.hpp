#pragma once

#include "app/platform/disk.hpp"
#include "ui/files/notices.hpp"

class QFileDialog;

namespace inarow {

/// What writing a game and writing a picture share: the questions, the thread and the report.
class Exporter : public QObject {
    Q_OBJECT

protected:
    using Continuation = std::function<void()>;
    /// Work for another thread. It returns what is then to be done on this one.
    using Task = std::function<Continuation()>;

    Exporter(MainWindow& window, Settings& settings, Notices& notices)
        : QObject(&window), window_(window), settings_(settings), notices_(notices) {}

    MainWindow& window() const { return window_; }
    Settings& settings() const { return settings_; }

    void run(Task task);
    /// The dialog does not ask about replacing a file: a system's own would judge the name before
    /// its extension is added.
    QFileDialog* askWhere(const QString& title, const GameSpec& spec, const QStringList& filters,
                          const QStringList& extensions);

    struct Answer {
        const char* name;
        QString text;
        Continuation continuation;
    };
    /// Cancel is always among the answers, and is the one that Enter gives.
    void ask(const QString& title, const QString& text, const std::vector<Answer>& answers);
    Answer anotherName(Continuation continuation) const;
    void askToReplace(const QString& path, Continuation replace, Continuation rename);
    /// Runs the task, once the person has agreed to replace any file that is there.
    void writeOrAsk(const QString& path, const Task& write, const Continuation& rename);

    void reportWritten(const QString& path, const DiskError& error, const QString& note = {});

private:
    MainWindow& window_;
    Settings& settings_;
    Notices& notices_;
};

} // namespace inarow
