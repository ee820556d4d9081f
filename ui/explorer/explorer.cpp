#include "ui/explorer/explorer.hpp"

#include "ui/explorer/explorer_page.hpp"
#include "ui/explorer/import_actions.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/opening_actions.hpp"
#include "ui/widgets/play_area.hpp"
#include "ui/widgets/side_panel.hpp"
#include "ui/widgets/status_banner.hpp"

#include <QGuiApplication>
#include <QTabWidget>

namespace inarow {
namespace {

/// Offers the page while the database has games on the open game's board, or the person asks for
/// it. Until then there is no page.
class ExplorerTab : public QObject {
public:
    ExplorerTab(MainWindow& window, QString database, Autosave& autosave, GameOpener& opener)
        : QObject(&window), window_(window), database_(std::move(database)), autosave_(autosave),
          opener_(opener),
          action_(makeAction(this, "explorer", ExplorerPage::tr("E&xplorer"), [this] { toggle(); },
                             {ExplorerPage::tr("Ctrl+Shift+X")})) {
        window.plug(MainWindow::Slot::Analysis, action_);
        connect(&autosave.controller(), &GameController::changed, this, &ExplorerTab::offer);
        connect(&autosave.controller().model(), &GameModel::gameLoaded, this,
                &ExplorerTab::standAside);
        // Another window, or the command line, may have imported games meanwhile.
        connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
                [this](Qt::ApplicationState state) {
                    if (state == Qt::ApplicationActive)
                        followDatabase();
                });
        offer();
        followDatabase();
    }

    void onImported(bool foundGames) {
        followDatabase();
        asked_ = asked_ || foundGames;
        offer();
        // The page would give away moves of a game in play.
        const GameController& controller = autosave_.controller();
        if (foundGames && controller.hintsAllowed() &&
            (controller.studying() || controller.model().live().plies() == 0))
            window_.sidePanel().pages().setCurrentWidget(page_);
    }

private:
    void followDatabase() {
        if (page_ != nullptr)
            page_->lookUp();
        survey_.start(
            [this, path = database_](const std::stop_token& stop, const BackgroundJob::Post& post) {
                post([this, rules = database::rulesIn(path, stop)] {
                    rules_ = rules;
                    offer();
                });
            });
    }

    /// Its moves are help, and would leave a game against the computer unrated from the start.
    void standAside() {
        const Record& record = autosave_.controller().model().record();
        QTabWidget& pages = window_.sidePanel().pages();
        const auto isComputer = [](const Participant& each) { return each.level != 0; };
        if (pages.currentWidget() == page_ && !record.imported && !record.assisted &&
            std::ranges::any_of(record.participants, isComputer))
            pages.setCurrentIndex(0);
    }

    void toggle() {
        QTabWidget& pages = window_.sidePanel().pages();
        asked_ = pages.currentWidget() != page_;
        offer();
        pages.setCurrentIndex(asked_ ? pages.indexOf(page_) : 0);
    }

    void offer() {
        const GameController& controller = autosave_.controller();
        const auto fits = [&controller](const database::Rules& rules) {
            return database::sameBoard(rules.spec, controller.model().record().spec);
        };
        const bool offered =
            controller.hintsAllowed() && (asked_ || std::ranges::any_of(rules_, fits));
        action_->setEnabled(controller.hintsAllowed());
        if (offered && page_ == nullptr)
            makePage();
        if (page_ != nullptr)
            window_.sidePanel().offerPage(page_, ExplorerPage::tr("Explorer"), offered);
    }

    /// As a click would, so a fifth move may be an offer. Of twins, only one may be on offer.
    void play(std::vector<Move> twins) {
        GameController& controller = autosave_.controller();
        for (Move& move : twins) {
            if (move.isStone())
                move = window_.playArea().banner().opening().moveOn(move.cell());
        }
        const auto allowed = std::ranges::find(twins, Refusal::None, [&controller](Move move) {
            return controller.model().viewed().check(move);
        });
        controller.submit(allowed == twins.end() ? twins.front() : *allowed);
    }

    void makePage() {
        page_ = new ExplorerPage(database_, autosave_.library(), autosave_.controller(),
                                 window_.playArea().board());
        connect(page_, &ExplorerPage::moveChosen, this, &ExplorerTab::play);
        connect(page_, &ExplorerPage::fileChosen, this, [this](const QString& path, int place) {
            window_.leaveGuard().confirm(
                [this, path, place] { opener_.open({.path = path, .view = place}); });
        });
        connect(page_, &ExplorerPage::gameChosen, this, [this](const Record& record, NodeId node) {
            window_.leaveGuard().confirm([this, record, node] {
                opener_.cancel();
                // It joins the library only if it is changed.
                autosave_.open(Game(record), Origin::ForeignFile);
                autosave_.controller().model().view(node);
            });
        });
    }

    MainWindow& window_;
    QString database_;
    Autosave& autosave_;
    GameOpener& opener_;
    QAction* action_;
    ExplorerPage* page_ = nullptr;
    BackgroundJob survey_;
    std::vector<database::Rules> rules_;
    bool asked_ = false;
};

} // namespace

void plugExplorer(MainWindow& window, const QString& dataFolder, Autosave& autosave,
                  GameOpener& opener) {
    if (dataFolder.isEmpty())
        return;
    const QString path = database::pathIn(dataFolder);
    auto* const tab = new ExplorerTab(window, path, autosave, opener);
    QObject::connect(new ImportActions(window, path), &ImportActions::ended, tab,
                     &ExplorerTab::onImported);
}

} // namespace inarow
