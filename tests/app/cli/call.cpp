#include "tests/app/cli/call.hpp"

#include "app/cli/program.hpp"

#include <QBuffer>
#include <QJsonDocument>
#include <QProcess>

namespace inarow::test {

QJsonObject Answer::json() const {
    return QJsonDocument::fromJson(output.toUtf8()).object();
}

QString Answer::operator[](const char* key) const {
    const QJsonValue value = json().value(key);
    if (value.isUndefined())
        return "no such key; " + errors;
    return value.toVariant().toStringList().join(' ') +
           (value.isDouble() ? QString::number(value.toInteger()) : QString());
}

bool Answer::failed(int expectedStatus, const QString& cause) const {
    return status == expectedStatus && output.isEmpty() && errors.count('\n') == 1 &&
           errors.contains(cause);
}

Answer call(const QString& commandLine, QByteArray input, search::Clock clock) {
    QBuffer in(&input);
    QBuffer out;
    QBuffer errors;
    in.open(QIODevice::ReadOnly);
    out.open(QIODevice::WriteOnly);
    errors.open(QIODevice::WriteOnly);
    cli::Console console(in, out, errors, std::move(clock));
    const cli::Status status = cli::run(QProcess::splitCommand(commandLine), console);
    return {static_cast<int>(status), QString::fromUtf8(out.data()),
            QString::fromUtf8(errors.data())};
}

} // namespace inarow::test
