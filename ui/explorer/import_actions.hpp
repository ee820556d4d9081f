#pragma once

#include "app/database/importer.hpp"
#include "app/platform/background_job.hpp"
#include "ui/files/notices.hpp"

namespace inarow {

/// Imports files and folders into the database, while play goes on, and tells how it went.
class ImportActions : public QObject {
    Q_OBJECT

public:
    ImportActions(MainWindow& window, QString database);

signals:
    /// It was not cancelled, and the database now has the games that it met, if it met any.
    void ended(bool foundGames);

private:
    void ask(bool folder);
    void start(const QStringList& paths);
    void finish(const database::ImportReport& report);
    static QString summaryOf(const database::ImportReport& report);
    void showProblems();
    /// In place of the last one.
    Notice& newNotice();

    MainWindow& window_;
    QString database_;
    QMenu* menu_;
    QAction* cancel_;
    QAction* details_;
    Notice* notice_ = nullptr;
    BackgroundJob job_;
    QString summary_;
    QStringList problems_;
};

} // namespace inarow
