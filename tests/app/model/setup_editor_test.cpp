#include "app/model/setup_editor.hpp"
#include "tests/support/games.hpp"
#include "tests/support/suites.hpp"

using namespace inarow;
using namespace inarow::test;

class SetupEditorTest : public QObject {
    Q_OBJECT

private slots:
    void togglingCells_data() {
        QTest::addColumn<GameSpec>("spec");
        QTest::addColumn<QString>("toggled");
        QTest::addColumn<QString>("stones");
        QTest::addColumn<QString>("error");
        QTest::newRow("places and removes") << GameSpec() << "a1 b2 a1 z9"
                                            << "b2"
                                            << "";
        QTest::newRow("stones fall") << rules("gravity") << "d6 d5 d6 d1"
                                     << "d1 d2"
                                     << "";
        QTest::newRow("ignores the opening") << rules("standard", Opening::Pro) << "a1"
                                             << "a1"
                                             << "";
        QTest::newRow("a finished row") << GameSpec() << "a1 b1 c1"
                                        << "a1 b1 c1"
                                        << "there is already a row from a1 to c1";
    }
    void togglingCells() {
        QFETCH(GameSpec, spec);
        QFETCH(QString, toggled);
        SetupEditor editor{Position(spec)};
        for (const QString& name : toggled.split(' '))
            editor.toggle(cell(name));
        std::vector<Cell> cells;
        for (const Stone& stone : editor.setup().stones)
            cells.push_back(stone.cell);
        QTEST(names(cells), "stones");
        QTEST(QString::fromStdString(editor.error().value_or(Message()).text()), "error");
    }
};

INAROW_TEST(SetupEditorTest)
#include "setup_editor_test.moc"
