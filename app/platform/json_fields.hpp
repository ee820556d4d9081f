#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <array>
#include <chrono>
#include <optional>

/// Stores a struct as JSON, given one list of its fields that serves to read and to write:
///
///     void fields(auto& field, Door& door) { field("width", door.width, Range{1, 9}); }
///
/// Each decode() leaves the value alone and returns false if the JSON does not fit it.
namespace inarow::json {

/// Goes with a number or a time.
struct Range {
    int least = 0;
    int most = std::numeric_limits<int>::max();
};

/// Goes with an enumeration, and names its values in order.
using Words = QStringList;

template <typename T>
struct Codec;

template <typename T, typename... Limits>
QJsonValue encode(const T& value, const Limits&... limits) {
    return Codec<T>::encode(value, limits...);
}

template <typename T, typename... Limits>
bool decode(const QJsonValue& json, T& value, const Limits&... limits) {
    return Codec<T>::decode(json, value, limits...);
}

struct Writer {
    QJsonObject object;

    void operator()(const char* key, const auto& value, const auto&... limits) {
        object.insert(QLatin1String(key), encode(value, limits...));
    }
};

struct Reader {
    QJsonObject object;

    void operator()(const char* key, auto& value, const auto&... limits) const {
        decode(object.value(QLatin1String(key)), value, limits...);
    }
};

/// A struct, whose fields() is found through the Reader or the Writer.
template <typename T>
struct Codec {
    static QJsonValue encode(T value) {
        Writer writer;
        fields(writer, value);
        return writer.object;
    }
    static bool decode(const QJsonValue& json, T& value) {
        const Reader reader{json.toObject()};
        fields(reader, value);
        return json.isObject();
    }
};

template <>
struct Codec<bool> {
    static QJsonValue encode(bool value) { return value; }
    static bool decode(const QJsonValue& json, bool& value) {
        value = json.toBool(value);
        return json.isBool();
    }
};

template <>
struct Codec<int> {
    static QJsonValue encode(int value, Range /*range*/ = {}) { return value; }
    static bool decode(const QJsonValue& json, int& value, Range range = {}) {
        const qint64 number = json.toInteger(qint64{range.least} - 1);
        if (number < range.least || number > range.most)
            return false;
        value = static_cast<int>(number);
        return true;
    }
};

template <>
struct Codec<std::chrono::milliseconds> {
    static QJsonValue encode(std::chrono::milliseconds value, Range /*range*/ = {}) {
        return qint64{value.count()};
    }
    static bool decode(const QJsonValue& json, std::chrono::milliseconds& value, Range range = {}) {
        int count = 0;
        if (!Codec<int>::decode(json, count, range))
            return false;
        value = std::chrono::milliseconds(count);
        return true;
    }
};

template <>
struct Codec<QString> {
    static QJsonValue encode(const QString& value) { return value; }
    static bool decode(const QJsonValue& json, QString& value) {
        value = json.toString(value);
        return json.isString();
    }
};

template <>
struct Codec<std::string> {
    static QJsonValue encode(const std::string& value) { return QString::fromStdString(value); }
    static bool decode(const QJsonValue& json, std::string& value) {
        if (json.isString())
            value = json.toString().toStdString();
        return json.isString();
    }
};

template <>
struct Codec<QByteArray> {
    static QJsonValue encode(const QByteArray& value) { return QString(value.toBase64()); }
    static bool decode(const QJsonValue& json, QByteArray& value) {
        if (json.isString())
            value = QByteArray::fromBase64(json.toString().toLatin1());
        return json.isString();
    }
};

template <typename Enum>
requires std::is_enum_v<Enum>
struct Codec<Enum> {
    static QJsonValue encode(Enum value, const Words& words) {
        return words.at(static_cast<qsizetype>(value));
    }
    static bool decode(const QJsonValue& json, Enum& value, const Words& words) {
        const qsizetype index = words.indexOf(json.toString());
        if (index >= 0)
            value = static_cast<Enum>(index);
        return index >= 0;
    }
};

template <typename T>
struct Codec<std::optional<T>> {
    static QJsonValue encode(const std::optional<T>& value, const auto&... limits) {
        return value ? json::encode(*value, limits...) : QJsonValue();
    }
    static bool decode(const QJsonValue& json, std::optional<T>& value, const auto&... limits) {
        if (T inner{}; json::decode(json, inner, limits...))
            value = inner;
        return value.has_value();
    }
};

template <typename Items>
QJsonValue encodeAll(const Items& items) {
    QJsonArray array;
    for (const auto& item : items)
        array.append(encode(item));
    return array;
}

template <typename T>
struct Codec<QList<T>> {
    static QJsonValue encode(const QList<T>& items) { return encodeAll(items); }
    static bool decode(const QJsonValue& json, QList<T>& items) {
        if (json.isArray())
            items.clear();
        const QJsonArray elements = json.toArray();
        for (const auto& element : elements) {
            if (T item{}; json::decode(element, item))
                items.append(item);
        }
        return json.isArray();
    }
};

template <typename T, std::size_t size>
struct Codec<std::array<T, size>> {
    static QJsonValue encode(const std::array<T, size>& items) { return encodeAll(items); }
    static bool decode(const QJsonValue& json, std::array<T, size>& items) {
        for (std::size_t index = 0; index < size; ++index)
            json::decode(json[static_cast<qsizetype>(index)], items.at(index));
        return json.isArray();
    }
};

} // namespace inarow::json
