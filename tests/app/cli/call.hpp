#pragma once

#include "engine/search/budget.hpp"

#include <QJsonObject>

namespace inarow::test {

struct Answer {
    int status = 0;
    QString output;
    QString errors;

    QJsonObject json() const;
    /// A value of json() as text, with spaces between the items of an array.
    QString operator[](const char* key) const;
    /// Whether it ended with this status, no result, and one line that holds the cause.
    bool failed(int expectedStatus, const QString& cause) const;
};

/// Runs inarow-cli in this process. Double quotes group words, as in a shell.
Answer call(const QString& commandLine, QByteArray input = {},
            search::Clock clock = search::steadyTime);

} // namespace inarow::test
