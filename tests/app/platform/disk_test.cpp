#include "app/platform/disk.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suites.hpp"

#include <future>

using namespace inarow;

class DiskTest : public QObject {
    Q_OBJECT

    /// Has the file open while the change begins, and closes it once the change could have failed.
    static DiskError whileBrieflyOpen(const QString& path,
                                      const std::function<DiskError()>& change) {
        QFile reader(path);
        if (!reader.open(QIODevice::ReadOnly))
            return reader.errorString();
        std::future<DiskError> result = std::async(std::launch::async, change);
        result.wait_for(std::chrono::milliseconds(200));
        reader.close();
        return result.get();
    }

private slots:
    void aFileThatIsOpenForAMomentIsReplaced() {
        const test::Scratch disk;
        const QString path = disk.write("五子棋/game", "old");
        QCOMPARE(whileBrieflyOpen(path, [&] { return replaceFile(path, "new"); }), DiskError());
        QCOMPARE(disk.read(path), "new");
        QCOMPARE(QDir(disk.path("五子棋")).entryList(QDir::Files), QStringList{"game"});
    }

    void aFileThatIsOpenForAMomentIsMoved() {
        const test::Scratch disk;
        const QString path = disk.write("games/here", "game");
        QCOMPARE(whileBrieflyOpen(path, [&] { return moveFile(path, disk.path("games/there")); }),
                 DiskError());
        QCOMPARE(QDir(disk.path("games")).entryList(QDir::Files), QStringList{"there"});
    }

    void aFileThatStaysOpenIsReplacedWholeOrNotAtAll() {
        const test::Scratch disk;
        QFile reader(disk.write("games/game", "old"));
        QVERIFY(reader.open(QIODevice::ReadOnly));
        const DiskError error = replaceFile(reader.fileName(), "new");
        QCOMPARE(disk.read("games/game"), error ? "old" : "new");
        QCOMPARE(QDir(disk.path("games")).entryList(QDir::Files), QStringList{"game"});
    }

    void aMoveReplacesNothing() {
        const test::Scratch disk;
        QVERIFY(moveFile(disk.write("one", "1"), disk.write("two", "2")));
        QCOMPARE(disk.read("one") + disk.read("two"), "12");
    }
};

INAROW_TEST(DiskTest)
#include "disk_test.moc"
