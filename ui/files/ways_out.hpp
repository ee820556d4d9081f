#pragma once

#include "board_export.hpp"
#include "disk.hpp"
#include "notices.hpp"
#include "writing.hpp"

class QFileDialog;

namespace inarow {

/// Every way for a game to leave the window: as a file, as text or as a picture.
class WaysOut : public QObject {
    Q_OBJECT

public:
    WaysOut(MainWindow& window, Match& match, Settings& settings, Notices& notices);

    QAction* const saveAs;

private:
    /// Work for another thread. It returns what is then to be done on this one.
    using Errand = std::function<std::function<void()>()>;

    void run(Errand errand);
    QFileDialog* askWhere(const QString& title, const QStringList& filters,
                          const QStringList& extensions);

    void askToSave();
    void weighLosses(const QString& path, const Record& record, formats::Format format);
    void warnOfLosses(const QString& path, const Record& record, formats::Format format,
                      const formats::Losses& losses);
    void write(const QString& path, const Record& record, formats::Format format);

    void copyMoves();
    std::shared_ptr<const BoardExport> picture() const;
    void copyPicture(bool svg);
    void askToExport();
    QString noteOn(const BoardExport& picture) const;

    void reportSaved(const QString& path, const Fault& fault);
    void reportWritten(const QString& path, const Fault& fault, const QString& note = {});

    MainWindow& window_;
    Match& match_;
    Settings& settings_;
    Notices& notices_;
    QAction* numbered_;
};

} // namespace inarow
