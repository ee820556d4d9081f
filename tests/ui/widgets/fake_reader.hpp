#pragma once

#include <QAccessible>
#include <QCoreApplication>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

namespace inarow::test {

/// Stands in for a screen reader while it lives. There can be one at a time.
class FakeReader {
public:
    FakeReader() {
        setListening(true);
        QAccessible::installUpdateHandler(hear);
    }
    ~FakeReader() {
        QAccessible::installUpdateHandler(nullptr);
        setListening(false);
        said.clear();
        focused.clear();
        renamed.clear();
    }

    /// Each gives what has come since it was last asked.
    QString announcements() { return take(said); }
    QString focusedCells() { return take(focused); }
    QString renamedCells() { return take(renamed); }

private:
    /// Qt sends no event until the platform has found a reader, and has no public way to say so.
    static void setListening(bool listening) {
        QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(listening);
    }

    static QString take(QStringList& heard) {
        for (int round = 0; round < 2; ++round)
            QCoreApplication::processEvents();
        return std::exchange(heard, {}).join(" | ");
    }

    static void hear(QAccessibleEvent* event) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (event->type() == QAccessible::Announcement)
            said << static_cast<QAccessibleAnnouncementEvent*>(event)->message();
#endif
        const QAccessible::Event type = event->type();
        if (type != QAccessible::ObjectShow && type != QAccessible::Focus &&
            type != QAccessible::NameChanged)
            return;
        const QAccessibleInterface* const source = event->accessibleInterface();
        if (source == nullptr)
            return;
        if (source->role() == QAccessible::Notification && type == QAccessible::ObjectShow)
            said << source->text(QAccessible::Name);
        else if (source->role() == QAccessible::Cell)
            (type == QAccessible::Focus ? focused : renamed) << source->text(QAccessible::Name);
    }

    static inline QStringList said;
    static inline QStringList focused;
    static inline QStringList renamed;
};

} // namespace inarow::test
