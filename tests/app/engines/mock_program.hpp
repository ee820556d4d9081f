#pragma once

#include "tests/support/scratch.hpp"

#include <QFile>
#include <QStringList>

#include <stdexcept>

namespace inarow::test {

/// The mock engine and its script as one program, named "oak", since an added engine takes no
/// arguments.
class MockProgram {
public:
    explicit MockProgram(const QStringList& script) {
        folder_.write("script", script.join(QChar::Null).toUtf8() + '\0');
        if (!QFile::copy(INAROW_MOCK_ENGINE, path()))
            throw std::runtime_error("cannot copy the mock engine");
    }

    /// Windows knows a program by the end of its name, and other systems do not mind.
    QString path() const { return folder_.path("pbrain-oak.exe"); }

    /// In the Yixin extension, all that it has been sent, with a bar after each line.
    QString heard() const {
        QFile file(folder_.path("heard.txt"));
        return file.open(QFile::ReadOnly) ? QString(file.readAll()).replace("\r\n", "|")
                                          : QString();
    }

private:
    Scratch folder_;
};

/// One line of analysis as Rapfi reports it, at depth 9.
inline QString infoBlock(int rank, const QString& eval, double winRate, const QString& points) {
    return QString("INFO PV %1\nINFO DEPTH 9\nINFO TOTALNODES 5000\nINFO EVAL %2\nINFO WINRATE %3\n"
                   "INFO BESTLINE %4\nINFO PV DONE\n")
        .arg(QString::number(rank), eval, QString::number(winRate), points);
}

/// A whole search that finds one line.
inline QString searchFinding(const QString& eval, double winRate, const QString& points) {
    return infoBlock(0, eval, winRate, points) + points.section(' ', 0, 0);
}

/// For "h8 h9 a1 i8". It blames a1 by a claim that is false, and would have played i9.
inline QStringList reviewScript() {
    return {"yixin",
            "=7,7",
            "7,7=" + searchFinding("0", 0.5, "7,6"),
            "7,6=" + searchFinding("50", 0.6, "8,6"),
            "8,6=" + searchFinding("-50", 0.4, "6,8"),
            "0,14=" + searchFinding("+M9", 1, "8,7 0,0"),
            "8,7=" + searchFinding("-M8", 0, "0,0")};
}

} // namespace inarow::test
