#include "ui/desktop/portal_theme.hpp"

#include <QDBusConnection>
#include <QDBusMessage>

namespace inarow {
namespace {

constexpr const char* portalPath = "/org/freedesktop/portal/desktop";
constexpr const char* portalInterface = "org.freedesktop.portal.Settings";
constexpr const char* appearanceGroup = "org.freedesktop.appearance";
constexpr const char* schemeKey = "color-scheme";
constexpr uint prefersDark = 1;

} // namespace

PortalTheme::PortalTheme(QObject* parent) : QObject(parent) {
    if (!qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS")) // Asking would start a bus.
        return;
    qRegisterMetaType<QDBusVariant>(); // The slots below are looked up by their types' names.
    QDBusConnection bus = QDBusConnection::sessionBus();
    QDBusMessage question = QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop",
                                                           portalPath, portalInterface, "Read");
    question << appearanceGroup << schemeKey;
    bus.callWithCallback(question, this, SLOT(onReply(QDBusVariant)));
    bus.connect({}, portalPath, portalInterface, "SettingChanged", this,
                SLOT(onSettingChanged(QString, QString, QDBusVariant)));
}

void PortalTheme::onReply(const QDBusVariant& value) {
    // Read() wraps the value twice.
    if (value.variant().canConvert<QDBusVariant>())
        onReply(value.variant().value<QDBusVariant>());
    else
        emit darkChanged(value.variant().toUInt() == prefersDark);
}

void PortalTheme::onSettingChanged(const QString& group, const QString& key,
                                   const QDBusVariant& value) {
    if (group == appearanceGroup && key == schemeKey)
        onReply(value);
}

} // namespace inarow
