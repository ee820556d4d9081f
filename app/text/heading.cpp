#include "app/text/heading.hpp"

#include <QCoreApplication>
#include <QStringList>

namespace inarow {

QString headingOf(const std::string& title, const std::string& event, const std::string& round) {
    QString occasion = QString::fromStdString(event);
    if (const QString number = QString::fromStdString(round); !number.isEmpty())
        occasion =
            event.empty()
                //: A round of a tournament.
                ? QCoreApplication::translate("Heading", "Round %1").arg(number)
                //: A tournament and its round.
                : QCoreApplication::translate("Heading", "%1, round %2").arg(occasion, number);
    QStringList parts{QString::fromStdString(title), occasion};
    parts.removeAll(QString());
    return parts.join(" · ").simplified();
}

} // namespace inarow
