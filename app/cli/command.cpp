#include "app/cli/command.hpp"

#include <QFileDevice>
#include <QJsonDocument>
#include <QJsonObject>

namespace inarow::cli {
namespace {

bool writeLine(QIODevice& device, QString text) {
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control && letter != u'\n')
            letter = u'?';
    }
    const QByteArray bytes = text.toUtf8() + '\n';
    auto* const file = qobject_cast<QFileDevice*>(&device);
    return device.write(bytes) == bytes.size() && (file == nullptr || file->flush());
}

} // namespace

void Console::print(const QString& text) {
    if (!writeLine(output_, text))
        throw Failure{Status::BadInput,
                      Wording::tr("cannot write the result: %1").arg(output_.errorString())};
}

void Console::print(const QJsonObject& object) {
    print(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

void Console::tell(const QString& line) {
    writeLine(errors_, QString(line).replace(u'\n', u' '));
}

void addJsonOption(QCommandLineParser& parser) {
    parser.addOption({"json", Wording::tr("Print the result as one JSON object.")});
}

std::optional<int> numberOption(const QCommandLineParser& parser, const QString& name, int least,
                                int most) {
    if (!parser.isSet(name))
        return std::nullopt;
    bool valid = false;
    const int number = parser.value(name).toInt(&valid);
    if (valid && number >= least && number <= most)
        return number;
    const QString range = most == std::numeric_limits<int>::max()
                              ? Wording::tr("%1 or more").arg(least)
                              : Wording::tr("%1 to %2").arg(least).arg(most);
    throw Failure{Status::WrongUsage, Wording::tr("--%1 takes a whole number, %2, not “%3”")
                                          .arg(name, range, parser.value(name))};
}

} // namespace inarow::cli
