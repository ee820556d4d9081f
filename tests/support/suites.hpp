#pragma once

#include <QDir>
#include <QTest>

#include <memory>

namespace inarow::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* file, SuiteFactory factory) noexcept;

/// Runs the suite named by the first argument, or all of them. Qt Test gets the other arguments.
int runSuites(QStringList arguments);

/// The optional folder of public game files. A test that reads it starts with the macro below.
QDir publicData();

/// How many random cases to try. INAROW_THOROUGH asks for the thorough number. A sanitizer makes
/// each case ten times as slow, and finds its faults in the first few, so it gets a quarter.
int sampleSize(int usual, int thorough);

} // namespace inarow::test

/// Registers a Qt Test class under its file's name: board_test.cpp holds the suite "board".
#define INAROW_TEST(Suite)                                                                         \
    static const bool registered##Suite = inarow::test::registerSuite(                             \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });

/// For a test of strength, whose long searches run no code that shorter tests do not.
#define SKIP_UNDER_SANITIZERS()                                                                    \
    if (qEnvironmentVariableIsSet("INAROW_SANITIZED"))                                             \
    QSKIP("it takes too long under a sanitizer")

#define SKIP_WITHOUT_PUBLIC_DATA()                                                                 \
    if (qEnvironmentVariableIsEmpty("INAROW_TEST_DATA"))                                           \
    QSKIP("INAROW_TEST_DATA names no folder of public game files")
