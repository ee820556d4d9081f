#include "ui/study/drill_actions.hpp"

#include "app/model/phrases.hpp"
#include "app/storage/drill_file.hpp"
#include "app/storage/save_queue.hpp"
#include "ui/study/drill_area.hpp"

#include <QMenu>

namespace inarow {

DrillActions::DrillActions(MainWindow& window, GameController& controller, const Settings& settings,
                           const QString& folder, SaveQueue& saves)
    : QObject(&window), window_(window), controller_(controller), settings_(settings),
      path_(folder.isEmpty() ? QString() : folder + "/drill.json"), saves_(saves),
      //: To practise the lines of an opening repertoire.
      menu_(new QMenu(tr("Drill thi&s tree"), &window)) {
    menu_->setObjectName("drill");
    connect(menu_, &QMenu::aboutToShow, this, &DrillActions::listSides);
    connect(&controller, &GameController::changed, this, &DrillActions::offer);
    window.plug(MainWindow::Slot::Analysis, menu_->menuAction());
    offer();
}

void DrillActions::offer() {
    const GameModel& model = controller_.model();
    const bool forks = model.tree().size() > model.line().size();
    menu_->menuAction()->setVisible(controller_.studying() && model.tree().size() > 1 &&
                                    (forks || model.record().imported));
}

void DrillActions::listSides() {
    const GameSpec& spec = controller_.model().record().spec;
    menu_->clear();
    for (int index = 0; index < spec.players; ++index) {
        const QString side = Phrases::colour(colourAt(index), settings_->styleFor(spec));
        //: %1 is a colour, such as Black or X.
        QAction* const action = menu_->addAction(tr("Recall the moves of %1").arg(side), this,
                                                 [this, index] { begin(colourAt(index)); });
        action->setObjectName(QStringLiteral("drill%1").arg(index + 1));
    }
}

void DrillActions::begin(Colour colour) {
    const GameModel& model = controller_.model();
    const auto prepare = [record = model.record(), start = model.viewedNode(), colour, path = path_,
                          saved = saves_.drained()](const std::stop_token& stop) {
        saved.wait();
        return Drill(record, start, colour, readDrillFile(path), stop);
    };
    auto* const area = new DrillArea(model.viewed(), colour, prepare, settings_);
    connect(area, &DrillArea::finished, &window_, &MainWindow::showGame);
    connect(area, &DrillArea::streaksChanged, this, [this](const Drill::Streaks& streaks) {
        if (path_.isEmpty())
            return;
        for (const auto& line : streaks)
            saves_.save("drill " + QString::number(line.first),
                        [path = path_, line] { return updateDrillFile(path, {line}); });
    });
    window_.showInsteadOfGame(area);
}

} // namespace inarow
