#include "app/net/secrets.hpp"

#include <QCryptographicHash>
#include <QRandomGenerator>

namespace inarow::net {
namespace {

constexpr int secretDigits = 32;
constexpr int roomDigits = 16;

bool isHex(const QString& text, int digits) {
    return text.size() == digits && std::ranges::all_of(text, [](QChar digit) {
               return (digit >= u'0' && digit <= u'9') || (digit >= u'a' && digit <= u'f');
           });
}

QString randomHex(int digits) {
    QString text;
    while (text.size() < digits)
        text +=
            QString::number(QRandomGenerator::system()->generate64(), 16).rightJustified(16, '0');
    return text;
}

} // namespace

QString newSecret() {
    return randomHex(secretDigits);
}

bool isSecret(const QString& text) {
    return isHex(text, secretDigits);
}

bool sameSecret(const QString& guess, const QString& secret) {
    return digestOf(guess) == digestOf(secret);
}

QString digestOf(const QString& secret) {
    const QByteArray hash = QCryptographicHash::hash(secret.toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.toHex().left(secretDigits));
}

QString newRoomName() {
    return randomHex(roomDigits);
}

bool isRoomName(const QString& text) {
    return isHex(text, roomDigits);
}

} // namespace inarow::net
