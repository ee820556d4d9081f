#pragma once

#include <QAction>
#include <QPushButton>

namespace inarow {

/// A small button that does what an action does, and is enabled while the action is.
inline QPushButton* buttonFor(QAction* action) {
    auto* const button = new QPushButton(action->iconText());
    button->setObjectName(action->objectName());
    if (action->toolTip() != action->iconText())
        button->setToolTip(action->toolTip());
    button->setProperty("compact", true);
    button->setAutoDefault(true);
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace inarow
