#pragma once

#include <QAction>

namespace inarow {

/// An action that calls a function. The name lets tests find it, and the buttons made from it.
template <typename Function>
QAction* makeAction(QObject* owner, const char* name, const QString& text, Function function,
                    const QList<QKeySequence>& shortcuts = {}) {
    auto* const action = new QAction(text, owner);
    action->setObjectName(name);
    action->setShortcuts(shortcuts);
    QObject::connect(action, &QAction::triggered, owner, std::move(function));
    return action;
}

} // namespace inarow
