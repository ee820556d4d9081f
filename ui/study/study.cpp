#include "ui/study/study.hpp"

#include "ui/study/analysis_page.hpp"
#include "ui/study/annotator.hpp"
#include "ui/study/review_desk.hpp"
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

void plugAnalysis(MainWindow& window, Match& match, const Settings& settings) {
    SidePanel* const panel = &window.sidePanel();
    auto* const page =
        new LazyPage([&] { return new AnalysisPage(match, settings, window.playArea().board()); });
    const auto toggle = [panel, page] {
        QTabWidget& pages = panel->pages();
        pages.setCurrentIndex(pages.currentWidget() == page ? 0 : pages.indexOf(page));
    };
    QAction* const action = makeAction(page, "analysis", AnalysisPage::tr("Anal&ysis"), toggle,
                                       {AnalysisPage::tr("Ctrl+Shift+A")});
    window.plug(MainWindow::Slot::Advice, action);

    const auto offer = [panel, page, action, &match] {
        action->setEnabled(match.adviceAllowed());
        panel->offerPage(page, AnalysisPage::tr("Analysis"), match.adviceAllowed());
    };
    QObject::connect(&match, &Match::changed, page, offer);
    offer();
}

void plugVariations(MainWindow& window, Match& match, const Settings& settings) {
    SidePanel* const panel = &window.sidePanel();
    auto* const page = new LazyPage([&] { return new VariationPage(match, settings); });
    const GameModel& model = match.model();
    const auto offer = [panel, page, &model] {
        // Deleted moves still count, so the page stays while they can be brought back.
        const bool forks = model.tree().size() > model.line().size();
        const bool extended = model.record().imported && model.line().back() != model.game().head();
        panel->offerPage(page, VariationPage::tr("Tree"), forks || extended);
    };
    QObject::connect(&model, &GameModel::positionChanged, page, offer);
    offer();
}

} // namespace

void plugStudy(MainWindow& window, Match& match, Settings& settings, review::Effort effort) {
    new ReviewDesk(window, match, settings, std::move(effort));
    new Annotator(window, match.model());
    plugAnalysis(window, match, settings);
    plugVariations(window, match, settings);
}

} // namespace inarow
