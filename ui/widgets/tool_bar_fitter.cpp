#include "ui/widgets/tool_bar_fitter.hpp"

#include <QEvent>
#include <QLabel>
#include <QToolBar>
#include <QToolButton>

#include <algorithm>

namespace inarow {

ToolBarFitter::ToolBarFitter(QToolBar& bar, const QLabel& title, QList<QAction*> plain)
    : QObject(&bar), bar_(bar), title_(title), plain_(std::move(plain)) {
    bar.installEventFilter(this);
}

bool ToolBarFitter::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        fit();
    return false;
}

// The widths are worked out, not asked of the buttons, whose answers would follow each change.
void ToolBarFitter::fit() {
    constexpr int roundAnIcon = 19; // The style sheet's padding, border and spacing.
    const QFontMetrics metrics = bar_.fontMetrics();
    // A long title can take two lines.
    const int whole = title_.sizeHint().width();
    int room = bar_.width() - 2 * roundAnIcon -
               std::max(std::min(whole, 28 * metrics.averageCharWidth()), whole * 3 / 5);

    QList<QAction*> actions = bar_.actions();
    std::stable_partition(actions.begin(), actions.end(),
                          [this](QAction* each) { return !plain_.contains(each); });
    QList<QToolButton*> buttons;
    for (QAction* const action : std::as_const(actions)) {
        auto* const button = qobject_cast<QToolButton*>(bar_.widgetForAction(action));
        if (button == nullptr || !action->isVisible())
            continue;
        room -= bar_.iconSize().width() + roundAnIcon;
        if (button->defaultAction() != nullptr)
            buttons << button;
    }
    for (QToolButton* const button : std::as_const(buttons)) {
        room -= metrics.horizontalAdvance(button->text() + QStringLiteral("  ")) + 4;
        button->setToolButtonStyle(room >= 0 ? Qt::ToolButtonTextBesideIcon
                                             : Qt::ToolButtonIconOnly);
    }
}

} // namespace inarow
