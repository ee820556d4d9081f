#include "ui/desktop/portal_theme.hpp"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>

#include <algorithm>
#include <array>

namespace inarow {
namespace {

constexpr const char* portalPath = "/org/freedesktop/portal/desktop";
constexpr const char* portalInterface = "org.freedesktop.portal.Settings";

/// A setting, and the value by which it says yes.
struct PortalSetting {
    const char* group;
    const char* key;
    double yes;
};

constexpr PortalSetting prefersDark{"org.freedesktop.appearance", "color-scheme", 1};
// The standard's key for motion is recent, so GNOME's and KDE's own are read too.
constexpr std::array portalSettings{
    prefersDark, PortalSetting{"org.freedesktop.appearance", "reduced-motion", 1},
    PortalSetting{"org.gnome.desktop.interface", "enable-animations", 0},
    PortalSetting{"org.kde.kdeglobals.KDE", "AnimationDurationFactor", 0}};

} // namespace

PortalTheme::PortalTheme(QObject* parent) : QObject(parent) {
    if (!qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS")) // Asking would start a bus.
        return;
    qRegisterMetaType<QDBusVariant>(); // The slot below is looked up by its types' names.
    QDBusConnection bus = QDBusConnection::sessionBus();
    for (const PortalSetting& setting : portalSettings) {
        QDBusMessage question = QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop",
                                                               portalPath, portalInterface, "Read");
        question << setting.group << setting.key;
        auto* const call = new QDBusPendingCallWatcher(bus.asyncCall(question), this);
        connect(call, &QDBusPendingCallWatcher::finished, this, [this, call, setting] {
            call->deleteLater();
            if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
                hear(setting.group, setting.key, reply.value());
        });
    }
    bus.connect({}, portalPath, portalInterface, "SettingChanged", this,
                SLOT(hear(QString, QString, QDBusVariant)));
}

void PortalTheme::hear(const QString& group, const QString& key, const QDBusVariant& wrapped) {
    const auto setting = std::ranges::find_if(portalSettings, [&](const PortalSetting& each) {
        return group == each.group && key == each.key;
    });
    if (setting == portalSettings.end())
        return;
    QVariant value = wrapped.variant();
    while (value.canConvert<QDBusVariant>()) // Read() wraps the value twice.
        value = value.value<QDBusVariant>().variant();
    bool number = false;
    const bool yes = value.toDouble(&number) == setting->yes && number;

    if (key == prefersDark.key) {
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
        emit darkChanged(yes);
#endif
        return;
    }
    if (yes)
        reducing_.insert(key);
    else
        reducing_.remove(key);
    emit reducedMotionChanged(!reducing_.isEmpty());
}

} // namespace inarow
