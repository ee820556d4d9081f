#pragma once

#include <QDBusVariant>
#include <QObject>
#include <QSet>

namespace inarow {

/// Hears from the freedesktop settings portal whether the desktop is dark, and whether it asks
/// for reduced motion.
class PortalTheme : public QObject {
    Q_OBJECT

public:
    explicit PortalTheme(QObject* parent = nullptr);

signals:
    /// Never sent from Qt 6.5 on, which follows the colour scheme itself.
    void darkChanged(bool dark);
    void reducedMotionChanged(bool reduced);

private slots:
    void hear(const QString& group, const QString& key, const QDBusVariant& wrapped);

private:
    /// The settings that now ask for reduced motion.
    QSet<QString> reducing_;
};

} // namespace inarow
