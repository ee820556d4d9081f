#include "tests/support/suites.hpp"

#include <QApplication>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("INAROW_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("LANGUAGE", "en"); // Whatever the person who runs the tests speaks.
    const QApplication application(argc, argv);
    return inarow::test::runSuites(QApplication::arguments());
}
