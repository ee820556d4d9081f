#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <array>
#include <chrono>
#include <limits>
#include <optional>
#include <span>
#include <string_view>

/// Turns a struct into JSON and back, given one list of its fields that serves both ways:
///
///     void fields(auto& field, Door& door) { field("width", door.width, Range{1, 9}); }
///
/// The list goes in the struct's namespace or in this one. A field's last argument, if it has one,
/// is its format: an object with encode() and decode(), as Range and Words are. decode() returns
/// false if the JSON does not fit, and for a lenient reader must then leave the value alone.
namespace inarow::json {

/// The format of a number or a time.
struct Range {
    qint64 least = 0;
    qint64 most = std::numeric_limits<int>::max();

    QJsonValue encode(int number) const { return number; }
    QJsonValue encode(std::chrono::milliseconds time) const {
        return std::min<qint64>(time.count(), most);
    }
    template <typename Number>
    bool decode(const QJsonValue& json, Number& value) const {
        const qint64 number = json.toInteger(least - 1);
        if (number < least || number > most)
            return false;
        value = static_cast<Number>(number);
        return true;
    }
};

/// The format of an enumeration. It names the values in order.
struct Words {
    std::span<const std::string_view> words;

    QJsonValue encode(auto value) const {
        const std::string_view word = words[static_cast<std::size_t>(value)];
        return QString::fromLatin1(word.data(), std::ssize(word));
    }
    template <typename Enum>
    bool decode(const QJsonValue& json, Enum& value) const {
        const auto found = std::ranges::find(words, json.toString().toStdString());
        if (found != words.end())
            value = static_cast<Enum>(found - words.begin());
        return found != words.end();
    }
};

class Writer {
public:
    template <typename Struct>
    static QJsonObject write(Struct value) {
        Writer writer;
        fields(writer, value);
        return writer.object_;
    }

    void operator()(const char* key, const auto& value, const auto&... format) {
        object_.insert(QLatin1String(key), encode(value, format...));
    }
    /// A field that even a strict reader can do without.
    void optional(const char* key, const auto& value, const auto&... format) {
        (*this)(key, value, format...);
    }
    /// An optional field that is not written while it is empty or false.
    template <typename T>
    void sparse(const char* key, const T& value, const auto&... format) {
        if (value != T{})
            (*this)(key, value, format...);
    }
    /// A condition on fields that come earlier in the list. Only a lenient reader returns false.
    bool require(const char* /*key*/, bool /*holds*/) const { return true; }
    bool reading() const { return false; }

private:
    template <typename T>
    static QJsonValue encode(const T& value) {
        if constexpr (std::is_constructible_v<QJsonValue, T>) {
            return value;
        } else if constexpr (std::ranges::range<T>) {
            QJsonArray array;
            for (const auto& item : value)
                array.append(encode(item));
            return array;
        } else {
            return write(value);
        }
    }
    template <typename T>
    static QJsonValue encode(const T& value, const auto& format) {
        return format.encode(value);
    }
    template <typename T>
    static QJsonValue encode(const std::optional<T>& value, const auto& format) {
        return value ? format.encode(*value) : QJsonValue();
    }
    static QJsonValue encode(std::chrono::milliseconds time) { return Range{}.encode(time); }
    static QJsonValue encode(const std::string& text) { return QString::fromStdString(text); }
    static QJsonValue encode(const QByteArray& bytes) { return QString(bytes.toBase64()); }

    QJsonObject object_;
};

/// A lenient reader leaves a field as it was if its JSON is missing or does not fit. A strict one
/// has a function that it then calls with the key, and that must throw.
class Reader {
public:
    using Reject = void (*)(const char* key);

    explicit Reader(QJsonObject object, Reject reject = nullptr)
        : object_(std::move(object)), reject_(reject) {}

    template <typename Struct>
    Struct read(Struct value = {}) const {
        fields(*this, value);
        return value;
    }

    void operator()(const char* key, auto& value, const auto&... format) const {
        require(key, decode(object_.value(QLatin1String(key)), value, format...));
    }
    void optional(const char* key, auto& value, const auto&... format) const {
        if (object_.contains(QLatin1String(key)))
            (*this)(key, value, format...);
    }
    void sparse(const char* key, auto& value, const auto&... format) const {
        optional(key, value, format...);
    }
    bool require(const char* key, bool holds) const {
        if (!holds && reject_ != nullptr)
            reject_(key);
        return holds;
    }
    bool reading() const { return true; }

private:
    template <typename Struct>
    bool decode(const QJsonValue& json, Struct& value) const {
        if (json.isObject())
            value = Reader(json.toObject(), reject_).read(std::move(value));
        return json.isObject();
    }
    template <typename T>
    bool decode(const QJsonValue& json, T& value, const auto& format) const {
        return format.decode(json, value);
    }
    template <typename T>
    bool decode(const QJsonValue& json, std::optional<T>& value, const auto& format) const {
        if (T inner{}; format.decode(json, inner))
            value = inner;
        return value.has_value();
    }
    /// An item that does not fit is left out.
    template <typename T>
    bool decode(const QJsonValue& json, QList<T>& items) const {
        const QJsonArray array = json.toArray();
        if (json.isArray())
            items.clear();
        for (const auto& element : array) {
            if (T item{}; decode(element, item))
                items.append(item);
        }
        return json.isArray() && items.size() == array.size();
    }
    template <typename T, std::size_t size>
    bool decode(const QJsonValue& json, std::array<T, size>& items) const {
        bool fits = true;
        for (std::size_t index = 0; index < size; ++index)
            fits &= decode(json[static_cast<qsizetype>(index)], items.at(index));
        return fits;
    }

    bool decode(const QJsonValue& json, int& number) const { return Range{}.decode(json, number); }
    bool decode(const QJsonValue& json, std::chrono::milliseconds& time) const {
        return Range{}.decode(json, time);
    }
    bool decode(const QJsonValue& json, bool& flag) const {
        flag = json.toBool(flag);
        return json.isBool();
    }
    bool decode(const QJsonValue& json, QString& text) const {
        text = json.toString(text);
        return json.isString();
    }
    bool decode(const QJsonValue& json, std::string& text) const {
        text = json.toString(QString::fromStdString(text)).toStdString();
        return json.isString();
    }
    bool decode(const QJsonValue& json, QByteArray& bytes) const {
        bytes = QByteArray::fromBase64(json.toString(bytes.toBase64()).toLatin1());
        return json.isString();
    }

    QJsonObject object_;
    Reject reject_;
};

} // namespace inarow::json
