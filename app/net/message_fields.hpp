#pragma once

#include "app/net/limits.hpp"
#include "app/net/messages.hpp"
#include "app/net/secrets.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <span>

namespace inarow::net {

/// The names of an enumeration's values, in order.
using Words = std::span<const std::string_view>;

/// The members of a JSON object. Each reader throws Error if its member is not as it should be.
class Fields {
public:
    explicit Fields(const QByteArray& json) {
        const QJsonDocument document = QJsonDocument::fromJson(json);
        if (!document.isObject())
            throw Error{ErrorCode::BadMessage, "it is not a JSON object"};
        object_ = document.object();
    }
    Fields(const QJsonValue& value, const char* key) : object_(value.toObject()) {
        if (!value.isObject())
            reject(key);
    }

    [[noreturn]] static void reject(const char* key) {
        throw Error{ErrorCode::BadMessage, QStringLiteral("\"%1\" is missing or wrong").arg(key)};
    }

    bool has(const char* key) const { return !at(key).isUndefined(); }
    Fields object(const char* key) const { return {at(key), key}; }

    int number(const char* key, int least = 0, int most = INT_MAX) const {
        const qint64 value = at(key).toInteger(qint64{least} - 1);
        if (value < least || value > most)
            reject(key);
        return static_cast<int>(value);
    }
    int numberOrZero(const char* key) const { return has(key) ? number(key) : 0; }
    Milliseconds time(const char* key) const { return Milliseconds(numberOrZero(key)); }

    bool flag(const char* key) const {
        if (has(key) && !at(key).isBool())
            reject(key);
        return at(key).toBool();
    }

    QString string(const char* key) const {
        if (!at(key).isString())
            reject(key);
        return at(key).toString();
    }

    QString text(const char* key, int longest, ErrorCode tooLong) const {
        QString text = has(key) ? plainText(string(key)) : QString();
        if (text.size() > longest)
            throw Error{tooLong, QStringLiteral("the most is %1 characters").arg(longest)};
        return text;
    }
    QString name() const { return text("name", maxNameLength, ErrorCode::NameTooLong); }

    QString secret(const char* key) const {
        if (!isSecret(string(key)))
            reject(key);
        return string(key);
    }

    template <typename Enum>
    Enum word(const char* key, Words words) const {
        const auto found = std::ranges::find(words, string(key).toStdString());
        if (found == words.end())
            reject(key);
        return static_cast<Enum>(found - words.begin());
    }

    QJsonArray array(const char* key, int longest) const {
        if (!at(key).isArray() || at(key).toArray().size() > longest)
            reject(key);
        return at(key).toArray();
    }

    Players players(const char* key) const {
        Players players;
        const QJsonArray numbers = array(key, maxPlayers);
        for (const auto& value : numbers) {
            const int player = value.toInt(-1);
            if (player < 0 || player >= maxPlayers)
                reject(key);
            players.set(player);
        }
        return players;
    }

    void requireVersion() const {
        if (number("v") != protocolVersion)
            throw Error{ErrorCode::WrongVersion,
                        QStringLiteral("%1 and %2").arg(number("v")).arg(protocolVersion)};
    }

private:
    QJsonValue at(const char* key) const { return object_.value(QLatin1String(key)); }

    QJsonObject object_;
};

} // namespace inarow::net
