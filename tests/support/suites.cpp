#include "tests/support/suites.hpp"

#include <QFileInfo>

#include <map>

namespace inarow::test {
namespace {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, SuiteFactory factory) noexcept {
    return suites().emplace(QFileInfo(file).fileName().remove("_test.cpp"), factory).second;
}

int runSuites(QStringList arguments) {
    // A fixed seed makes property tests repeat; set RC_PARAMS to explore.
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");

    // With no console, Qt Test on Windows would report only to a debugger.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");

    // Qt ignores SIGPIPE once in a process. Qt Test's handler would undo that with each suite, and
    // then a write to a closed socket would be fatal.
    arguments.append("-nocrashhandler");

    if (arguments.size() > 1 && !arguments[1].startsWith('-')) {
        const auto suite = suites().find(arguments.takeAt(1));
        if (suite == suites().end()) {
            qCritical("no such suite");
            return 1;
        }
        return QTest::qExec(suite->second().get(), arguments);
    }
    int failures = 0;
    for (const auto& [name, factory] : suites())
        failures += QTest::qExec(factory().get(), arguments);
    return failures == 0 ? 0 : 1;
}

int sampleSize(int usual, int thorough) {
    if (qEnvironmentVariableIsSet("INAROW_THOROUGH"))
        return thorough;
    return qEnvironmentVariableIsSet("INAROW_SANITIZED") ? (usual + 3) / 4 : usual;
}

QDir publicData() {
    return QDir(qEnvironmentVariable("INAROW_TEST_DATA"));
}

} // namespace inarow::test
