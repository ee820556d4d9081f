#include "app/client/seat_credentials.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;

class SeatCredentialsTest : public QObject {
    Q_OBJECT

    static constexpr auto file = "online/40af3307acdbb656/pass.json";

    static QByteArray sample(const test::Scratch& disk) {
        return disk.read(QString(INAROW_SOURCE_DIR "/tests/fixtures/home-v1/") + file);
    }
    static std::optional<net::SeatCredentials> anyOn(const test::Scratch& disk) {
        return net::SeatCredentials::find(disk.path("online"), [](const auto&) { return true; });
    }

private slots:
    void aFileOfVersion1IsReadAndWrittenAlike() {
        const test::Scratch disk;
        disk.write(file, sample(disk));
        const net::SeatCredentials credentials = anyOn(disk).value();
        QCOMPARE(credentials.invitation.room, "893beb7a0c16111e");
        QVERIFY(credentials.current && credentials.save());
        QCOMPARE(disk.read(file), sample(disk));
    }

    void aFileWithNoLinkOrNoKeyHoldsNoSeat() {
        const test::Scratch disk;
        for (const char* const part : {"inarow://", "8621bed2", "{"}) {
            disk.write(file, sample(disk).replace(part, ""));
            QVERIFY2(!anyOn(disk), part);
        }
    }
};

INAROW_TEST(SeatCredentialsTest)
#include "seat_credentials_test.moc"
