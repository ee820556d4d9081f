#include "ui/desktop/ratings.hpp"

#include "app/model/phrases.hpp"
#include "app/progress/game_rater.hpp"
#include "ui/files/notices.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/game_starter.hpp"
#include "ui/widgets/play_area.hpp"
#include "ui/widgets/player_cards.hpp"
#include "ui/widgets/progress_dialog.hpp"
#include "ui/widgets/side_panel.hpp"
#include "ui/widgets/status_banner.hpp"

#include <QGuiApplication>

namespace inarow {
namespace {

/// The new name goes wherever the old one would be seen next.
void followRenaming(GameController& controller, Settings& settings, const QString& name,
                    const QString& newName) {
    GameChoices choices = settings->lastChoices;
    for (Participant& each : choices.participants) {
        if (each.level == 0 && each.name == name.toStdString())
            each.name = newName.toStdString();
    }
    settings.set(&Preferences::lastChoices, choices);

    const Record& record = controller.model().record();
    if (!controller.permissions().changeSeats || record.imported)
        return;
    for (int index = 0; index < record.spec.players; ++index) {
        Participant seated = record.participants.at(index);
        if (seated.level == 0 && Phrases::storedName(record, seatAt(index)) == name) {
            seated.name = newName.toStdString();
            controller.setParticipant(seatAt(index), seated);
        }
    }
}

void plugLoading(MainWindow& window, StoredProgress& progress) {
    QObject::connect(&progress, &StoredProgress::troubleFound, &window,
                     [&window](const QString& remark) {
                         auto* const notice = new Notice;
                         window.addNotice(notice);
                         notice->display(remark, true);
                     });
    QTimer::singleShot(0, &progress, &StoredProgress::load);
    // Another window may have been in use meanwhile.
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &progress,
                     [&progress](Qt::ApplicationState state) {
                         if (state == Qt::ApplicationActive)
                             progress.load();
                     });
}

} // namespace

void plugRatings(MainWindow& window, GameController& controller, Settings& settings,
                 StoredProgress& progress) {
    window.starter().useProfilesOf(progress);
    plugLoading(window, progress);
    auto* const rater = new GameRater(controller, progress, &window);
    QObject::connect(rater, &GameRater::remarkChanged, &window, [&window](const QString& remark) {
        window.sidePanel().cards().setRemark(remark);
        window.playArea().banner().tell(remark);
    });
    QObject::connect(&progress, &Progress::renamed, rater,
                     [&controller, &settings](const QString& name, const QString& newName) {
                         followRenaming(controller, settings, name, newName);
                     });

    const auto showProgress = [&window, &controller] {
        window.starter().openLadder(controller.model().record().spec);
    };
    window.plug(MainWindow::Slot::Pages,
                makeAction(rater, "progress", ProgressDialog::tr("Pro&gress…"), showProgress));
}

} // namespace inarow
