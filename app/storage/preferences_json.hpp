#pragma once

#include "app/model/settings.hpp"

#include <QJsonObject>

namespace inarow {

QJsonObject preferencesToJson(const Preferences& preferences);
/// A value that is missing, of the wrong kind or out of range gives way to its default.
Preferences preferencesFromJson(const QJsonObject& object);

} // namespace inarow
