#pragma once

#include "app/progress/family.hpp"

#include <QJsonObject>

namespace inarow {

QJsonObject familyToJson(const Family& family);
/// Nothing if any part is missing or makes no sense, so that no part is dropped unnoticed.
std::optional<Family> familyFromJson(const QJsonObject& object);
/// The same, without each rating, day or mistake that makes no sense. Nothing if no profile is
/// left.
std::optional<Family> salvageFamily(const QJsonObject& object);

} // namespace inarow
