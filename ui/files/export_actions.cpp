#include "ui/files/export_actions.hpp"

#include "app/formats/writing.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/play_area.hpp"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace inarow {

ExportActions::ExportActions(MainWindow& window, GameController& controller, Settings& settings,
                             Notices& notices)
    : Exporter(window, settings, notices), controller_(controller),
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

    window.plug(MainWindow::Slot::Files, pictures->menuAction());
    window.plug(MainWindow::Slot::Clipboard,
                makeAction(this, "copyMoves", tr("&Copy the moves"), [this] { copyMoves(); },
                           {QKeySequence::Copy}));
}

void ExportActions::copyMoves() {
    const GameModel& model = controller_.model();
    const QString moves = formats::movesAsText(model.record(), model.viewedNode());
    if (!moves.isEmpty())
        QGuiApplication::clipboard()->setText(moves);
    window().playArea().remark(moves.isEmpty() ? tr("There are no moves to copy.")
                                               : tr("The moves are copied."));
}

std::shared_ptr<const BoardExport> ExportActions::picture() const {
    const GameModel& model = controller_.model();
    const Position& position = model.viewed();
    return std::make_shared<BoardExport>(position, settings()->styleFor(position.spec()),
                                         numbered_->isChecked(),
                                         model.tree().notes(model.viewedNode()).marks);
}

QString ExportActions::noteOn(const BoardExport& picture) const {
    return picture.crowded() && numbered_->isChecked() ? tr(" It has no room for move numbers.")
                                                       : QString();
}

void ExportActions::copyPicture(bool svg) {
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
            window().playArea().remark(tr("The picture is copied.") + note);
        };
    });
}

void ExportActions::askToExport() {
    QFileDialog* const dialog =
        askWhere(tr("Export a picture"), controller_.model().record().spec,
                 {tr("PNG image (*.png)"), tr("SVG drawing (*.svg)")}, {"png", "svg"});
    connect(dialog, &QFileDialog::fileSelected, this, [this, dialog](const QString& path) {
        const QString suffix = QFileInfo(path).suffix().toLower();
        const bool svg = suffix == "svg" || (suffix != "png" && dialog->defaultSuffix() == "svg");
        const std::shared_ptr<const BoardExport> drawing = picture();
        const Task write = [this, path, drawing, svg, note = noteOn(*drawing)] {
            return [this, path, note,
                    error = replaceFile(path, svg ? drawing->svg() : drawing->png())] {
                reportWritten(path, error, note);
            };
        };
        writeOrAsk(path, write, [this] { askToExport(); });
    });
}

} // namespace inarow
