#include "ui/explorer/import_actions.hpp"

#include "app/model/phrases.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/line_label.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMenu>
#include <QPlainTextEdit>

namespace inarow {

ImportActions::ImportActions(MainWindow& window, QString database)
    : QObject(&window), window_(window), database_(std::move(database)),
      menu_(new QMenu(tr("Import to the &database"), &window)),
      cancel_(makeAction(this, "cancelImport", tr("Cancel"), [this] { job_.hurry(); })),
      details_(makeAction(this, "importProblems", tr("Show which"), [this] { showProblems(); })) {
    menu_->addAction(makeAction(this, "importFiles", tr("&Files…"), [this] { ask(false); }));
    menu_->addAction(makeAction(this, "importFolder", tr("&A folder…"), [this] { ask(true); }));
    window.plug(MainWindow::Slot::Files, menu_->menuAction());
    connect(&job_, &BackgroundJob::failed, this,
            [this](const QString& reason) { finish({.error = reason}); });
}

void ImportActions::ask(bool folder) {
    auto* const dialog =
        new QFileDialog(&window_, folder ? tr("Import a folder of games") : tr("Import games"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(folder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    if (!folder)
        dialog->setNameFilters(
            {tr("Games (%1)").arg(formats::filePatterns()), tr("All files (*)")});
    connect(dialog, &QFileDialog::filesSelected, this, &ImportActions::start);
    dialog->open();
}

Notice& ImportActions::newNotice() {
    if (notice_ != nullptr) {
        notice_->hide();
        notice_->deleteLater();
    }
    notice_ = new Notice;
    notice_->setObjectName("importNotice");
    notice_->hide();
    window_.addNotice(notice_);
    return *notice_;
}

void ImportActions::start(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    for (QAction* const action : menu_->actions())
        action->setEnabled(false);
    newNotice().display(paths.size() == 1
                            ? tr("Importing %1…").arg(QFileInfo(paths.first()).fileName())
                            : tr("Importing %n files…", nullptr, static_cast<int>(paths.size())),
                        false, cancel_);
    notice_->setProgress(0);
    job_.start([this, path = database_, paths](const std::stop_token& stop,
                                               const BackgroundJob::Post& post) {
        int told = 0;
        const auto tell = [&](double done) {
            if (const auto percent = static_cast<int>(100 * done); percent > told) {
                told = percent;
                post([this, percent] { notice_->setProgress(percent); });
            }
        };
        const database::ImportReport report =
            database::importGames(path, paths, {.stop = stop, .progress = tell});
        post([this, report] { finish(report); });
    });
}

QString ImportActions::summaryOf(const database::ImportReport& report) {
    QStringList sentences;
    if (report.cancelled)
        sentences.append(tr("The import was cancelled."));
    else if (!report.error.isEmpty())
        sentences.append(tr("The database cannot be used: %1.").arg(report.error));
    sentences.append(tr("Games added: %L1.").arg(report.added));
    if (report.duplicates > 0)
        sentences.append(tr("Already in the database: %L1.").arg(report.duplicates));
    if (report.leftOut > 0)
        sentences.append(tr("Games or files left out: %L1.").arg(report.leftOut));
    if (const auto warnings =
            std::ranges::count(report.problems, false, &database::Problem::leftOut))
        sentences.append(tr("Read with a warning: %L1.").arg(warnings));
    if (report.otherFiles > 0)
        sentences.append(tr("Other kinds of file, passed over: %L1.").arg(report.otherFiles));
    return Phrases::paragraph(sentences);
}

void ImportActions::finish(const database::ImportReport& report) {
    for (QAction* const action : menu_->actions())
        action->setEnabled(true);
    summary_ = summaryOf(report);
    problems_.clear();
    for (const database::Problem& problem : report.problems)
        problems_.append(Phrases::capitalised(problem.text()));
    const bool foundGames = report.added + report.duplicates > 0;
    newNotice().display(summary_, !report.cancelled && (!report.error.isEmpty() || !foundGames),
                        problems_.isEmpty() ? nullptr : details_);
    emit ended(foundGames && !report.cancelled);
}

void ImportActions::showProblems() {
    notice_->hide();
    auto* const dialog = new QDialog(&window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("What could not be read"));
    auto* const list = new QPlainTextEdit(problems_.join("\n\n"));
    list->setAccessibleName(dialog->windowTitle());
    list->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    list->setTabChangesFocus(true);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    auto* const layout = new QVBoxLayout(dialog);
    layout->addWidget(makeParagraph(summary_));
    layout->addWidget(list, 1);
    layout->addWidget(buttons);
    dialog->resize(680, 400);
    dialog->open();
}

} // namespace inarow
