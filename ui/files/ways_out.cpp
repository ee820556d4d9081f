#include "ways_out.hpp"

#include "actions.hpp"
#include "background_job.hpp"
#include "phrases.hpp"
#include "play_area.hpp"
#include "recent_files.hpp"

#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

namespace inarow {

using formats::Format;

WaysOut::WaysOut(MainWindow& window, Match& match, Settings& settings, Notices& notices)
    : QObject(&window), saveAs(makeAction(this, "saveAs", tr("&Save as…"), [this] { askToSave(); },
                                          {QKeySequence::Save, tr("Ctrl+Shift+S")})),
      window_(window), match_(match), settings_(settings), notices_(notices),
      numbered_(new QAction(tr("With move &numbers"), this)) {
    numbered_->setObjectName("pictureNumbers");
    numbered_->setCheckable(true);
    auto* const pictures = new QMenu(tr("&Picture of the board"), &window);
    pictures->addActions(
        {makeAction(this, "exportPicture", tr("&Export…"), [this] { askToExport(); },
                    {tr("Ctrl+Shift+E")}),
         makeAction(this, "copyPng", tr("Copy as &PNG"), [this] { copyPicture(false); },
                    {tr("Ctrl+Shift+C")}),
         makeAction(this, "copySvg", tr("Copy as &SVG"), [this] { copyPicture(true); })});
    pictures->addSeparator();
    pictures->addAction(numbered_);

    window.plug(MainWindow::Slot::Files, saveAs);
    window.plug(MainWindow::Slot::Files, pictures->menuAction());
    window.plug(MainWindow::Slot::Clipboard,
                makeAction(this, "copyMoves", tr("&Copy the moves"), [this] { copyMoves(); },
                           {QKeySequence::Copy}));
}

// Each errand has a job of its own, so that a second never silences the first.
void WaysOut::run(Errand errand) {
    auto* const job = new BackgroundJob(this);
    connect(job, &BackgroundJob::failed, this, [this, job](const QString& reason) {
        job->deleteLater();
        notices_.on(Notices::Topic::Writing).display(reason, true);
    });
    job->start([job, errand = std::move(errand)](const std::stop_token& /*stop*/,
                                                 const BackgroundJob::Post& post) {
        post([job, conclude = errand()] {
            job->deleteLater();
            conclude();
        });
    });
}

QFileDialog* WaysOut::askWhere(const QString& title, const QStringList& filters,
                               const QStringList& extensions) {
    auto* const dialog = new QFileDialog(&window_, title, recentFolder(settings_));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(extensions.first());
    dialog->selectFile(Phrases::game(match_.model().record().spec) + ' ' +
                       QDate::currentDate().toString(Qt::ISODate) + '.' + extensions.first());
    connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
        dialog->setDefaultSuffix(extensions.value(filters.indexOf(filter), extensions.first()));
    });
    dialog->open();
    return dialog;
}

void WaysOut::askToSave() {
    QStringList filters;
    QStringList extensions;
    for (const Format format : formats::writableFormats) {
        extensions.append(formats::extensionOf(format));
        filters.append(tr("%1 (*.%2)").arg(formats::titleOf(format), extensions.last()));
    }
    QFileDialog* const dialog = askWhere(tr("Save as"), filters, extensions);
    connect(dialog, &QFileDialog::fileSelected, this, [this, dialog](const QString& path) {
        const Format filtered =
            formats::formatOfPath('.' + dialog->defaultSuffix()).value_or(Format::InARow);
        weighLosses(path, match_.snapshot(), formats::formatOfPath(path).value_or(filtered));
    });
}

// One errand, so that quitting cannot come between the weighing and the writing.
void WaysOut::weighLosses(const QString& path, const Record& record, Format format) {
    run([this, path, record, format] {
        const formats::Losses losses = formats::losses(record, format);
        const bool whole = losses.obstacle.isEmpty() && losses.lost.isEmpty();
        const Fault fault = whole ? formats::writeFile(path, record, format) : Fault();
        return [this, path, record, format, losses, whole, fault] {
            if (whole)
                reportSaved(path, fault);
            else
                warnOfLosses(path, record, format, losses);
        };
    });
}

void WaysOut::warnOfLosses(const QString& path, const Record& record, Format format,
                           const formats::Losses& losses) {
    const QString name = QFileInfo(path).fileName();
    auto* const box = new QMessageBox(&window_);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(tr("Save as"));
    box->setTextFormat(Qt::PlainText);
    const bool possible = losses.obstacle.isEmpty();
    const QString loss = possible
                             ? tr("%1 will leave out:\n• %2").arg(name, losses.lost.join("\n• "))
                             : tr("The game cannot be saved as %1: %2.").arg(name, losses.obstacle);
    box->setText(loss + "\n\n" + tr("An .inarow file holds everything."));
    if (possible) {
        QPushButton* const anyway = box->addButton(tr("&Save anyway"), QMessageBox::AcceptRole);
        anyway->setObjectName("saveAnyway");
        connect(anyway, &QPushButton::clicked, this,
                [this, path, record, format] { write(path, record, format); });
    }
    QPushButton* const again = box->addButton(tr("Another &format…"), QMessageBox::AcceptRole);
    connect(again, &QPushButton::clicked, this, &WaysOut::askToSave, Qt::QueuedConnection);
    box->addButton(tr("Cancel"), QMessageBox::RejectRole)->setObjectName("cancel");
    box->open();
}

void WaysOut::write(const QString& path, const Record& record, Format format) {
    run([this, path, record, format] {
        return [this, path, fault = formats::writeFile(path, record, format)] {
            reportSaved(path, fault);
        };
    });
}

void WaysOut::reportSaved(const QString& path, const Fault& fault) {
    if (!fault)
        noteRecentFile(settings_, path);
    reportWritten(path, fault);
}

void WaysOut::reportWritten(const QString& path, const Fault& fault, const QString& note) {
    const QString name = QFileInfo(path).fileName();
    if (fault) {
        notices_.on(Notices::Topic::Writing)
            .display(tr("Cannot save %1: %2.").arg(name, *fault), true);
    } else {
        notices_.withdraw(Notices::Topic::Writing);
        window_.playArea().remark(tr("Saved as %1.").arg(name) + note);
    }
}

void WaysOut::copyMoves() {
    const GameModel& model = match_.model();
    const QString moves = formats::movesAsText(model.record(), model.viewedNode());
    if (!moves.isEmpty())
        QGuiApplication::clipboard()->setText(moves);
    window_.playArea().remark(moves.isEmpty() ? tr("There are no moves to copy.")
                                              : tr("The moves are copied."));
}

std::shared_ptr<const BoardExport> WaysOut::picture() const {
    const Position& position = match_.model().viewed();
    return std::make_shared<BoardExport>(position, settings_->styleFor(position.spec()),
                                         numbered_->isChecked());
}

QString WaysOut::noteOn(const BoardExport& picture) const {
    return picture.crowded() && numbered_->isChecked() ? tr(" It has no room for move numbers.")
                                                       : QString();
}

void WaysOut::copyPicture(bool svg) {
    const std::shared_ptr<const BoardExport> drawing = picture();
    run([this, drawing, svg, note = noteOn(*drawing)] {
        return [this, note, markup = svg ? drawing->svg() : QByteArray(),
                image = svg ? QImage() : drawing->image()] {
            auto* const data = new QMimeData;
            if (markup.isEmpty()) {
                data->setImageData(image);
            } else {
                data->setData("image/svg+xml", markup);
                data->setText(QString::fromUtf8(markup));
            }
            QGuiApplication::clipboard()->setMimeData(data);
            window_.playArea().remark(tr("The picture is copied.") + note);
        };
    });
}

void WaysOut::askToExport() {
    QFileDialog* const dialog =
        askWhere(tr("Export a picture"), {tr("PNG image (*.png)"), tr("SVG drawing (*.svg)")},
                 {"png", "svg"});
    connect(dialog, &QFileDialog::fileSelected, this, [this, dialog](const QString& path) {
        const QString suffix = QFileInfo(path).suffix().toLower();
        const bool svg = suffix == "svg" || (suffix != "png" && dialog->defaultSuffix() == "svg");
        const std::shared_ptr<const BoardExport> drawing = picture();
        run([this, path, drawing, svg, note = noteOn(*drawing)] {
            return [this, path, note,
                    fault = formats::replaceFile(path, svg ? drawing->svg() : drawing->png())] {
                reportWritten(path, fault, note);
            };
        });
    });
}

} // namespace inarow
