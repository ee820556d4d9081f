#include "ui/study/variation_page.hpp"

#include "ui/study/action_button.hpp"
#include "ui/study/variation_graph.hpp"
#include "ui/widgets/actions.hpp"

#include <QGridLayout>

namespace inarow {
namespace {

void describe(QPushButton& promote, const GameController& controller) {
    promote.setToolTip(controller.recordIsFinal()
                           ? VariationPage::tr("Make this line the first variation")
                           : VariationPage::tr("Make this line the main line"));
}

} // namespace

VariationPage::VariationPage(GameController& controller, const Settings& settings, QWidget* parent)
    : QWidget(parent), editor_(controller),
      promote_(makeAction(this, "promoteVariation", tr("Promote"), [this] { editor_.promote(); })),
      remove_(makeAction(this, "deleteVariation", tr("Delete"), [this] { editor_.remove(); },
                         {QKeySequence::Delete})),
      undo_(makeAction(this, "undoDelete", tr("Undo delete"), [this] { editor_.undo(); })),
      undoButton_(buttonFor(undo_)) {
    auto* const graph = new VariationGraph(controller.model(), settings);
    remove_->setShortcutContext(Qt::WidgetShortcut);
    graph->addAction(remove_);
    setFocusProxy(graph);

    QPushButton* const promote = buttonFor(promote_);
    connect(&controller, &GameController::changed, promote,
            [promote, &controller] { describe(*promote, controller); });
    describe(*promote, controller);
    QPushButton* const remove = buttonFor(remove_);
    remove->setToolTip(tr("Delete this move and all that follows it"));

    auto* const layout = new QGridLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(graph, 0, 0, 1, 2);
    layout->addWidget(undoButton_, 1, 0, 1, 2);
    layout->addWidget(promote, 2, 0);
    layout->addWidget(remove, 2, 1);

    // A button that disables itself would hand the focus on to Delete.
    for (const QPushButton* const button : findChildren<QPushButton*>())
        connect(button, &QPushButton::clicked, graph, qOverload<>(&QWidget::setFocus));

    connect(&controller, &GameController::changed, this, &VariationPage::refresh);
}

void VariationPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void VariationPage::refresh() {
    if (!isVisible())
        return;
    promote_->setEnabled(editor_.canPromote());
    remove_->setEnabled(editor_.canRemove());
    undoButton_->setVisible(editor_.canUndo());
}

} // namespace inarow
