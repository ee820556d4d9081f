#include "ui/widgets/screen_reader.hpp"

#include <QAccessibleWidget>
#include <QLabel>

namespace inarow {
namespace {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void speak(QWidget& source, const QString& text) {
    QAccessibleAnnouncementEvent event(&source, text);
    QAccessible::updateAccessibility(&event);
}

#else

constexpr auto announcementName = "announcement";

QAccessibleInterface* makeNotification(const QString& /*className*/, QObject* object) {
    if (!object->isWidgetType() || object->objectName() != announcementName)
        return nullptr;
    return new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Notification);
}

/// Readers speak a notification when it appears, even one too small to see.
void speak(QWidget& source, const QString& text) {
    QAccessible::installFactory(makeNotification);
    // The reader comes for the words later, so the last few are kept.
    const QList<QWidget*> earlier =
        source.window()->findChildren<QWidget*>(announcementName, Qt::FindDirectChildrenOnly);
    if (constexpr int kept = 4; earlier.size() >= kept)
        delete earlier.first();

    auto* const notification = new QWidget;
    notification->setObjectName(announcementName);
    notification->setAccessibleName(text);
    auto* const label = new QLabel(notification);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    notification->setParent(source.window());
    notification->resize(0, 0);
    notification->show();
}

#endif

} // namespace

bool screenReaderListens() {
    return QAccessible::isActive();
}

void announce(QWidget& source, const QString& text) {
    if (screenReaderListens() && !text.isEmpty())
        speak(source, text);
}

void setAndAnnounce(QLabel& label, const QString& text) {
    if (label.isVisible() && label.text() != text)
        announce(label, text);
    label.setText(text);
}

void nameChoice(QWidget& box, const QString& name) {
    box.setAccessibleName(name);
    box.setAccessibleDescription(name);
}

} // namespace inarow
