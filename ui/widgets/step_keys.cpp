#include "ui/widgets/step_keys.hpp"

#include <QApplication>
#include <QMenuBar>
#include <QShortcut>

namespace inarow {

StepKeys::StepKeys(QWidget* widget)
    : QObject(widget), keys_{
                           new QShortcut(Qt::Key_Left, widget, this, [this] { emit stepped(-1); }),
                           new QShortcut(Qt::Key_Right, widget, this,
                                         [this] { emit stepped(1); })} {
    connect(qApp, &QApplication::focusChanged, this, [this] { setEnabled(enabled_); });
}

void StepKeys::setEnabled(bool enabled) {
    enabled_ = enabled;
    for (QShortcut* const key : keys_)
        key->setEnabled(enabled && qobject_cast<QMenuBar*>(QApplication::focusWidget()) == nullptr);
}

} // namespace inarow
