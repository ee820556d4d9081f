#pragma once

#include <QDBusVariant>
#include <QObject>

namespace inarow {

/// Hears from the freedesktop settings portal whether the desktop is dark.
/// Qt does this itself from 6.5 on.
class PortalTheme : public QObject {
    Q_OBJECT

public:
    explicit PortalTheme(QObject* parent = nullptr);

signals:
    void darkChanged(bool dark);

private slots:
    void onReply(const QDBusVariant& value);
    void onSettingChanged(const QString& group, const QString& key, const QDBusVariant& value);
};

} // namespace inarow
