#pragma once

#include <QString>

namespace inarow::net {

/// 128 bits from the system's generator, as 32 hexadecimal digits.
QString newSecret();
bool isSecret(const QString& text);
/// Takes the same time however much of the guess is right.
bool sameSecret(const QString& guess, const QString& secret);
/// Stands for a secret, and does not give it away. It has the form of one.
QString digestOf(const QString& secret);

/// A room's name is no secret, and lets nobody in. It is 16 hexadecimal digits.
QString newRoomName();
bool isRoomName(const QString& text);

} // namespace inarow::net
