#include "ui/study/study.hpp"

#include "ui/study/analysis_page.hpp"
#include "ui/study/annotator.hpp"
#include "ui/study/review_actions.hpp"
#include "ui/study/search_page.hpp"
#include "ui/study/threat_actions.hpp"
#include "ui/study/title_dialog.hpp"
#include "ui/study/transform_actions.hpp"
#include "ui/study/transposition_view.hpp"
#include "ui/study/variation_page.hpp"
#include "ui/widgets/actions.hpp"
#include "ui/widgets/play_area.hpp"
#include "ui/widgets/side_panel.hpp"

#include <QBoxLayout>
#include <QTabWidget>

namespace inarow {
namespace {

/// A tab that costs nothing until it is first shown.
class LazyPage : public QWidget {
public:
    explicit LazyPage(std::function<QWidget*()> make) : make_(std::move(make)) {}

protected:
    void showEvent(QShowEvent* /*event*/) override {
        if (!make_)
            return;
        QWidget* const page = std::exchange(make_, {})();
        auto* const layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(page);
        setFocusProxy(page);
        page->show();
    }

private:
    std::function<QWidget*()> make_;
};

void plugAnalysis(MainWindow& window, GameController& controller, Settings& settings) {
    SidePanel* const panel = &window.sidePanel();
    auto* const page = new LazyPage(
        [&] { return new AnalysisPage(controller, settings, window.playArea().board()); });
    const auto toggle = [panel, page] {
        QTabWidget& pages = panel->pages();
        pages.setCurrentIndex(pages.currentWidget() == page ? 0 : pages.indexOf(page));
    };
    QAction* const action = makeAction(page, "analysis", AnalysisPage::tr("Anal&ysis"), toggle,
                                       {AnalysisPage::tr("Ctrl+Shift+A")});
    window.plug(MainWindow::Slot::Analysis, action);

    const auto offer = [panel, page, action, &controller] {
        action->setEnabled(controller.hintsAllowed());
        panel->offerPage(page, AnalysisPage::tr("Analysis"), controller.hintsAllowed());
    };
    QObject::connect(&controller, &GameController::changed, page, offer);
    offer();
}

void plugVariations(MainWindow& window, GameController& controller, const Settings& settings) {
    SidePanel* const panel = &window.sidePanel();
    auto* const page = new LazyPage([&] { return new VariationPage(controller, settings); });
    const GameModel& model = controller.model();
    const auto offer = [panel, page, &model] {
        // Deleted moves still count, so the page stays while they can be brought back.
        const bool forks = model.tree().size() > model.line().size();
        const bool extended = model.record().imported && model.line().back() != model.game().head();
        panel->offerPage(page, VariationPage::tr("Tree"), forks || extended);
    };
    QObject::connect(&model, &GameModel::positionChanged, page, offer);
    offer();
}

void plugSearch(MainWindow& window, GameModel& model) {
    const auto search = [&window, &model] {
        SidePanel& panel = window.sidePanel();
        auto* page = panel.findChild<SearchPage*>();
        if (page == nullptr) {
            page = new SearchPage(model);
            QObject::connect(page, &SearchPage::closed, page, [&window, page] {
                window.sidePanel().offerPage(page, {}, false);
                window.playArea().setFocus();
            });
        }
        panel.offerPage(page, SearchPage::tr("Search"), true);
        panel.pages().setCurrentWidget(page);
        page->begin();
    };
    QAction* const action =
        makeAction(&window, "searchComments", SearchPage::tr("&Search the comments"), search,
                   {QKeySequence::Find});
    window.plug(MainWindow::Slot::Clipboard, action);
    const auto offer = [action, &model] { action->setVisible(model.tree().size() > 1); };
    QObject::connect(&model, &GameModel::positionChanged, action, offer);
    offer();
}

void plugTitle(MainWindow& window, GameController& controller) {
    QAction* const action =
        makeAction(&window, "editTitle", TitleDialog::tr("T&itle, event and round…"),
                   [&window, &controller] { (new TitleDialog(controller, &window))->open(); });
    window.plug(MainWindow::Slot::Clipboard, action);
    const auto offer = [action, &controller] {
        const Record& record = controller.model().record();
        action->setVisible(controller.permissions().editHistory &&
                           (record.tree.size() > 1 || !record.setup.empty() || record.imported));
    };
    QObject::connect(&controller, &GameController::changed, action, offer);
    offer();
}

} // namespace

const ReviewRunner& plugStudy(MainWindow& window, GameController& controller, Settings& settings,
                              review::Effort effort) {
    constexpr int looksForAThreat = 30;
    new ThreatActions(window, controller, settings, looksForAThreat * effort.nodes);
    const auto* const reviews = new ReviewActions(window, controller, settings, std::move(effort));
    new Annotator(window, controller);
    plugSearch(window, controller.model());
    plugTitle(window, controller);
    new TransformActions(window, controller);
    new TranspositionView(window, controller);
    plugAnalysis(window, controller, settings);
    plugVariations(window, controller, settings);
    return reviews->runner();
}

} // namespace inarow
