#include "ui/files/handout_actions.hpp"

#include "ui/files/handout.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/play_area.hpp"

#include <QFileDialog>
#include <QMenu>
#include <QPrintDialog>
#include <QPrinter>

namespace inarow {

HandoutActions::HandoutActions(MainWindow& window, GameController& controller, Settings& settings,
                               Notices& notices)
    : Exporter(window, settings, notices), controller_(controller), notices_(notices),
      variations_(new QAction(tr("With the &variations"), this)) {
    variations_->setObjectName("printVariations");
    variations_->setCheckable(true);
    variations_->setChecked(true);
    auto* const menu = new QMenu(tr("Diagrams &with comments"), &window);
    menu->addActions(
        {makeAction(this, "print", tr("&Print…"), [this] { askToPrint(); }, {tr("Ctrl+Shift+P")}),
         makeAction(this, "exportPdf", tr("&Export to PDF…"), [this] { askToExport(); })});
    menu->addSeparator();
    menu->addAction(variations_);
    window.plug(MainWindow::Slot::Files, menu->menuAction());

    const auto offer = [menu, &model = controller.model()] {
        menu->menuAction()->setVisible(model.tree().size() > 1 ||
                                       !model.record().setup.stones.empty());
    };
    connect(&controller, &GameController::changed, this, offer);
    offer();
}

HandoutActions::Task HandoutActions::withHandout(Use use) {
    const GameModel& model = controller_.model();
    // Moves that were undone are no part of the game, unless one of them is on view.
    const bool inGame = model.viewingRecord() && model.indexInLine(model.game().head()) >= 0 &&
                        !model.record().imported;
    return [this, use = std::move(use), record = model.record(),
            end = inGame ? model.game().head() : model.line().back(),
            variations = variations_->isChecked(),
            style = settings()->styleFor(model.record().spec)]() -> Continuation {
        const Handout handout(record, end, variations, style);
        if (!handout.diagrams().all.empty())
            return use(handout);
        return [this] {
            notices_.on(Notices::Topic::Writing)
                .display(tr("The game would take more than %1 diagrams, which is the limit.")
                             .arg(Diagrams::limit),
                         true);
        };
    };
}

QString HandoutActions::noteOn(const Handout& handout) {
    return handout.diagrams().variationsLeftOut
               ? ' ' + tr("The variations are too many, so it has only the line on view.")
               : QString();
}

void HandoutActions::askToExport() {
    QFileDialog* const dialog = askWhere(tr("Export to PDF"), controller_.model().record().spec,
                                         {tr("PDF document (*.pdf)")}, {"pdf"});
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        const Task write = withHandout([this, path](const Handout& handout) {
            return [this, path, note = noteOn(handout), error = replaceFile(path, handout.pdf())] {
                reportWritten(path, error, note);
            };
        });
        writeOrAsk(path, write, [this] { askToExport(); });
    });
}

void HandoutActions::askToPrint() {
    // The first printer waits for the print system.
    run([this] {
        return [this, printer = std::make_shared<QPrinter>(QPrinter::HighResolution)] {
            printer->setPageMargins(Handout::usualPage().margins(), Handout::usualPage().units());
            printer->setDocName(window().windowTitle());
            auto* const dialog = new QPrintDialog(printer.get(), &window());
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
            connect(dialog, &QDialog::accepted, this, [this, printer] {
                run(withHandout([this, printer](const Handout& handout) {
                    return [this, note = noteOn(handout), printed = handout.print(*printer)] {
                        if (printed)
                            window().playArea().remark(tr("The diagrams are sent to print.") +
                                                       note);
                        else
                            notices_.on(Notices::Topic::Writing)
                                .display(tr("The diagrams could not be printed."), true);
                    };
                }));
            });
            dialog->open();
        };
    });
}

} // namespace inarow
