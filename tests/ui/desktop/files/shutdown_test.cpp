#include "tests/support/suites.hpp"
#include "tests/ui/desktop/files/app_run.hpp"

#include <QMessageBox>

#include <private/qguiapplication_p.h>

using namespace inarow;

class ShutdownTest : public QObject {
    Q_OBJECT

private slots:
    void itAsksOnlyIfAGameWouldBeLost_data() {
        QTest::addColumn<bool>("savesFail");
        QTest::newRow("saved") << false;
        QTest::newRow("not saved") << true;
    }
    void itAsksOnlyIfAGameWouldBeLost() {
        QFETCH(bool, savesFail);
        const test::Scratch disk;
        if (savesFail)
            disk.write("data", "not a folder");
        test::AppRun app(disk);
        test::clickCells(app.window(), "a1");
        app.flush();
        QGuiApplicationPrivate::instance()->commitData();
        QCOMPARE(app.visible<QMessageBox>() != nullptr, savesFail);
    }
};

INAROW_TEST(ShutdownTest)
#include "shutdown_test.moc"
