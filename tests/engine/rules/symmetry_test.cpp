#include "engine/rules/symmetry.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;

class SymmetryTest : public QObject {
    Q_OBJECT

private slots:
    void eachDoesWhatItsNameSays() {
        std::vector<Cell> images;
        images.reserve(allSymmetries.size());
        for (const Symmetry symmetry : allSymmetries)
            images.push_back(imageOf(cell("b1"), symmetry, 15, 15));
        QCOMPARE(names(images), "b1 n1 b15 n15 a2 a14 o2 o14");
    }

    void theyComposeAndInvert() {
        const GameSpec square{.width = 15, .height = 15};
        for (const Symmetry first : allSymmetries) {
            QVERIFY(compose(first, inverse(first)) == Symmetry::Identity);
            for (const Symmetry second : allSymmetries)
                QVERIFY(imageOf(imageOf(cell("b1"), first, square), second, square) ==
                        imageOf(cell("b1"), compose(first, second), square));
        }
    }

    void oblongsAndGravityHaveFewer() {
        QCOMPARE(symmetriesOf({}).size(), 8U);
        QVERIFY(symmetriesOf({.width = 4}).back() == Symmetry::HalfTurn);
        QVERIFY(symmetriesOf({.restriction = Restriction::Gravity}).back() == Symmetry::LeftRight);
    }
};

INAROW_TEST(SymmetryTest)
#include "symmetry_test.moc"
