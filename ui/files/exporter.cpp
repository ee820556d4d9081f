#include "ui/files/exporter.hpp"

#include "app/model/phrases.hpp"
#include "app/platform/background_job.hpp"
#include "ui/files/recent_files.hpp"
#include "ui/widgets/play_area.hpp"

#include <QDate>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace inarow {

// Each task has a job of its own, so that a second never silences the first.
void Exporter::run(Task task) {
    auto* const job = new BackgroundJob(this);
    connect(job, &BackgroundJob::failed, this, [this, job](const QString& reason) {
        job->deleteLater();
        notices_.on(Notices::Topic::Writing).display(reason, true);
    });
    job->start([job, task = std::move(task)](const std::stop_token& /*stop*/,
                                             const BackgroundJob::Post& post) {
        post([job, conclude = task()] {
            job->deleteLater();
            conclude();
        });
    });
}

QFileDialog* Exporter::askWhere(const QString& title, const GameSpec& spec,
                                const QStringList& filters, const QStringList& extensions) {
    auto* const dialog = new QFileDialog(&window_, title, recentFolder(settings_));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(extensions.first());
    dialog->selectFile(Phrases::game(spec) + ' ' + QDate::currentDate().toString(Qt::ISODate) +
                       '.' + extensions.first());
    connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
        dialog->setDefaultSuffix(extensions.value(filters.indexOf(filter), extensions.first()));
    });
    dialog->open();
    return dialog;
}

void Exporter::ask(const QString& title, const QString& text, const std::vector<Answer>& answers) {
    auto* const box = new QMessageBox(&window_);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(title);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    for (const Answer& answer : answers) {
        QPushButton* const button = box->addButton(answer.text, QMessageBox::AcceptRole);
        button->setObjectName(answer.name);
        connect(button, &QPushButton::clicked, this, answer.continuation);
    }
    QPushButton* const cancel = box->addButton(tr("Cancel"), QMessageBox::RejectRole);
    cancel->setObjectName("cancel");
    box->setDefaultButton(cancel);
    box->open();
}

Exporter::Answer Exporter::anotherName(Continuation continuation) const {
    return {"anotherName", tr("Another &name…"), std::move(continuation)};
}

void Exporter::askToReplace(const QString& path, Continuation replace, Continuation rename) {
    ask(tr("Replace the file?"), tr("%1 already exists.").arg(QFileInfo(path).fileName()),
        {{"replaceFile", tr("&Replace it"), std::move(replace)}, anotherName(std::move(rename))});
}

void Exporter::writeOrAsk(const QString& path, const Task& write, const Continuation& rename) {
    run([this, path, write, rename]() -> Continuation {
        if (!QFileInfo::exists(path))
            return write();
        return [this, path, write, rename] {
            askToReplace(
                path, [this, write] { run(write); }, rename);
        };
    });
}

void Exporter::reportWritten(const QString& path, const DiskError& error, const QString& note) {
    const QString name = QFileInfo(path).fileName();
    if (error) {
        notices_.on(Notices::Topic::Writing)
            .display(tr("Cannot save %1: %2.").arg(name, *error), true);
    } else {
        notices_.withdraw(Notices::Topic::Writing);
        window_.playArea().remark(tr("Saved as %1.").arg(name) + note);
    }
}

} // namespace inarow
