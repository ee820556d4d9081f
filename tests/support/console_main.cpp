#include "tests/support/suites.hpp"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return inarow::test::runSuites(QCoreApplication::arguments());
}
