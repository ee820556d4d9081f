#include "app/text/in_words.hpp"

#include <QCoreApplication>

namespace inarow {

QString inWords(const Message& message) {
    const bool counts = std::string_view(message.pattern).find("%n") != std::string_view::npos;
    const int count = counts ? QString::fromStdString(message.arguments.at(0)).toInt() : -1;
    const QString pattern = QCoreApplication::translate("Message", message.pattern, nullptr, count);
    return QString::fromStdString(message.filled(pattern.toStdString()));
}

} // namespace inarow
