#pragma once

#include <QString>

class QLabel;
class QWidget;

namespace inarow {

bool screenReaderListens();
/// Has a screen reader say this, wherever the focus is. With none listening it costs nothing.
void announce(QWidget& source, const QString& text);
/// Sets a label's text, and announces it if it is new and in sight.
void setAndAnnounce(QLabel& label, const QString& text);
/// Names a combo box. On Linux Qt reports its current item as its name, so this describes it too.
void nameChoice(QWidget& box, const QString& name);

} // namespace inarow
