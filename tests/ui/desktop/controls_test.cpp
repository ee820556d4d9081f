#include "tests/support/contrast.hpp"
#include "tests/support/suites.hpp"
#include "tests/support/window.hpp"
#include "tests/ui/desktop/every_screen.hpp"
#include "ui/board/stone_art.hpp"
#include "ui/study/chance_graph.hpp"
#include "ui/widgets/preset_list.hpp"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QToolButton>
#include <QVariantAnimation>

using namespace inarow;
using namespace inarow::test;

/// Walks every control of every screen.
class ControlsTest : public QObject {
    Q_OBJECT

    /// What a reader says on reaching the control. For a combo box, Qt's name may be its value.
    static QString spokenName(QWidget* control) {
        const QAccessibleInterface* const face = QAccessible::queryAccessibleInterface(control);
        if (face->role() != QAccessible::ComboBox)
            return face->text(QAccessible::Name);
        const auto labels = face->relations(QAccessible::Label);
        return labels.isEmpty() ? face->text(QAccessible::Description)
                                : labels.first().first->text(QAccessible::Name);
    }

    static QString identify(QWidget* widget) {
        return QString("%1 %2 “%3”")
            .arg(widget->metaObject()->className(), widget->objectName(), spokenName(widget));
    }

    static QRect boxOf(const QWidget* widget) {
        return {widget->mapTo(widget->window(), QPoint()), widget->size()};
    }

    static QImage pictureOf(const QWidget* widget) {
        return widget->window()->grab(boxOf(widget)).toImage();
    }

    static QWidgetList inSight(const QWidget& window) {
        QWidgetList widgets = window.findChildren<QWidget*>();
        widgets.removeIf([&window](const QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->window() != &window;
        });
        return widgets;
    }

    static QWidgetList tabRound() {
        QWidgetList stops;
        for (pressKeys("Tab"); !stops.contains(QApplication::focusWidget()); pressKeys("Tab"))
            stops << QApplication::focusWidget();
        return stops;
    }

    /// Reading goes to the right, or down, or up to the top of a later column.
    static bool goesBack(const QRect& from, const QRect& to) {
        return to.top() <= from.bottom() && to.left() < from.right();
    }

    /// A button that Tab passes by needs another way for keys to do what it does.
    static bool hasOtherKeys(const QAbstractButton& button, const QMenuBar& menus) {
        if (button.autoExclusive() || qobject_cast<QLineEdit*>(button.parent()) != nullptr ||
            button.parent()->inherits("QTabBar"))
            return true;
        const auto* const tool = qobject_cast<const QToolButton*>(&button);
        if (tool == nullptr)
            return false;
        QAction* const action =
            tool->menu() != nullptr ? tool->menu()->menuAction() : tool->defaultAction();
        return std::ranges::any_of(menus.findChildren<QMenu*>(), [action](const QMenu* menu) {
            return menu->actions().contains(action);
        });
    }

    static QString textOf(const QWidget* widget) {
        const auto* const tool = qobject_cast<const QToolButton*>(widget);
        if (tool != nullptr && tool->toolButtonStyle() == Qt::ToolButtonIconOnly &&
            !tool->icon().isNull())
            return {};
        if (widget->property("textVisible") == false)
            return {};
        const QString text = widget->property("text").toString();
        return text.isEmpty() ? widget->property("placeholderText").toString() : text;
    }

    static std::map<QRgb, int> coloursIn(const QImage& picture) {
        std::map<QRgb, int> counts;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0, start = 0; x < picture.width(); start = x) {
                const QRgb colour = picture.pixel(x, y);
                while (x < picture.width() && picture.pixel(x, y) == colour)
                    ++x;
                counts[colour] += x - start;
            }
        }
        return counts;
    }

    /// The contrast between the commonest colour inside the widget and the one least like it.
    static double inkContrast(const QWidget* widget) {
        const int border = qobject_cast<const QLabel*>(widget) != nullptr ? 0 : 3;
        const QImage whole = pictureOf(widget);
        const std::map<QRgb, int> counts =
            coloursIn(whole.copy(whole.rect().adjusted(2 * border, border, -2 * border, -border)));
        const QRgb ground =
            std::ranges::max_element(counts, {}, &std::pair<const QRgb, int>::second)->first;
        double most = 1;
        for (const auto& [colour, count] : counts)
            most = std::max(most, contrast(colour, ground));
        return most;
    }

    static void checkTabs(Screen& screen) {
        const QWidgetList stops = tabRound();
        QCOMPARE(QApplication::focusWidget(), stops.first());
        for (qsizetype index = stops.size() - 1; index >= 0; --index) {
            pressKeys("Shift+Tab");
            QCOMPARE(QApplication::focusWidget(), stops[index]);
        }

        QStringList backwards;
        QStringList round;
        for (qsizetype index = 0; index < stops.size(); ++index) {
            QWidget* const next = stops[(index + 1) % stops.size()];
            QVERIFY2(!spokenName(next).isEmpty(), qPrintable(identify(next)));
            round << identify(next);
            if (goesBack(boxOf(stops[index]), boxOf(next)))
                backwards << identify(next);
        }
        QVERIFY2(backwards.size() <= 1, qPrintable(backwards.join(", ")));

        for (QWidget* const widget : inSight(screen.window())) {
            const auto* const button = qobject_cast<QAbstractButton*>(widget);
            const bool takesTab = (widget->focusPolicy() & Qt::TabFocus) != 0;
            const bool reached =
                stops.contains(widget) ||
                (button != nullptr ? hasOtherKeys(*button, *screen.mainWindow().menuBar())
                                   : !takesTab || widget->focusProxy() != nullptr);
            QVERIFY2(reached, qPrintable(identify(widget) + " is not among " + round.join(", ")));
            QVERIFY2(button == nullptr || !spokenName(widget).isEmpty(),
                     qPrintable(identify(widget)));
        }
    }

    static void checkFocusShows() {
        for (qsizetype left = tabRound().size(); left > 0; --left) {
            pressKeys("Tab");
            QWidget* const control = QApplication::focusWidget();
            const QImage focused = pictureOf(control);
            control->clearFocus();
            VERIFY_AT_LEAST(plainChanges(focused, pictureOf(control)), 40, identify(control));
            control->setFocus();
        }
    }

    static void checkText(const QWidget& window) {
        for (QWidget* const widget : inSight(window)) {
            if (!textOf(widget).isEmpty() && widget->visibleRegion() == QRegion(widget->rect()))
                VERIFY_AT_LEAST(inkContrast(widget), forText, identify(widget));
            else if (widget->inherits("QToolButton"))
                VERIFY_AT_LEAST(inkContrast(widget), forMarks, identify(widget));
        }
    }

    static void useFont(qreal points) {
        QFont font = QApplication::font();
        font.setPointSizeF(points);
        font.setStyleStrategy(QFont::NoAntialias); // So that the ink's own colour is on screen.
        QApplication::setFont(font);
    }

    QFont usualFont_ = QApplication::font();

private slots:
    void cleanup() { QApplication::setFont(usualFont_); }

    void everyControlIsNamedReachedAndPlainToSee_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("dark");
        for (const QString& name : Screen::all()) {
            QTest::addRow("%s, light", qPrintable(name)) << name << false;
            QTest::addRow("%s, dark", qPrintable(name)) << name << true;
        }
    }
    void everyControlIsNamedReachedAndPlainToSee() {
        QFETCH(QString, name);
        QFETCH(bool, dark);
        useFont(10);
        Screen screen(name, dark ? Theme::Dark : Theme::Light);
        checkText(screen.window());
        checkTabs(screen);
        checkFocusShows();
    }

    void largeLettersAreNotCutOff_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : Screen::all())
            QTest::addRow("%s", qPrintable(name)) << name;
    }
    void largeLettersAreNotCutOff() {
        QFETCH(QString, name);
        useFont(18);
        const Screen screen(name, Theme::Light);
        for (QWidget* const widget : inSight(screen.window())) {
            if (textOf(widget).isEmpty() || widget->inherits("QToolButton"))
                continue;
            const int lines = widget->hasHeightForWidth() ? widget->heightForWidth(widget->width())
                                                          : widget->fontMetrics().height();
            VERIFY_AT_LEAST(widget->height(), lines, identify(widget));
            if (widget->inherits("QAbstractButton"))
                VERIFY_AT_LEAST(widget->width(), widget->sizeHint().width(), identify(widget));
        }
    }

    void largeTitlesFitTheirCards() {
        useFont(18);
        const Screen screen("new game", Theme::Light);
        const auto& cards = find<PresetList>(screen.window());
        QFont bold = cards.font();
        bold.setBold(true);
        const int pictureAndMargins = std::min(cards.gridSize().height() - 21, 68) + 25;
        for (int width = 900; width <= 1700; width += 50) {
            screen.window().resize(width, 600);
            QCoreApplication::processEvents();
            for (const Preset& preset : Preset::all()) {
                const QRect room({}, cards.gridSize() - QSize(pictureAndMargins, 12));
                QVERIFY2(room.contains(
                             QFontMetrics(bold).boundingRect(room, Qt::TextWordWrap, preset.title)),
                         qPrintable(preset.title));
            }
        }
    }

    void anEmptyCheckBoxShows() {
        for (const Theme theme : {Theme::Light, Theme::Dark}) {
            const Screen screen("host", theme);
            auto& box = find<QAbstractButton>(screen.window(), "allowHints");
            box.setChecked(false);
            box.setText({});
            const QImage picture = pictureOf(&box);
            QImage ground = picture;
            ground.fill(picture.pixel(0, 0));
            VERIFY_AT_LEAST(plainChanges(picture, ground), 30, "its edge");
        }
    }

    void withAnimationsOffNothingMoves() {
        Screen screen("game", Theme::Light);
        const auto moving = [&] {
            return std::ranges::count(screen.window().findChildren<QVariantAnimation*>(),
                                      QAbstractAnimation::Running, &QAbstractAnimation::state);
        };
        clickCells(screen.window(), "a1");
        QCOMPARE(moving(), 0);
        screen.settings().set(&Preferences::animations, true);
        clickCells(screen.window(), "c3");
        QCOMPARE(moving(), 1);
    }

    void theGraphIsDrawnInTheBoardsInks() {
        Screen screen("review", Theme::Light);
        const auto& graph = find<ChanceGraph>(screen.window());
        for (const char* const choice : {"marks", "darkTheme", "stones", "lightTheme"}) {
            chooseAction(screen.window(), choice);
            QCoreApplication::processEvents();
            const QImage picture = pictureOf(&graph);
            const BoardLook look = boardIn(screen.window()).look();
            const QColor ground = picture.pixel(picture.width() / 2, 1);
            for (const QColor& ink : {look.ink(), look.grid(), look.pointer()}) {
                QVERIFY2(coloursIn(picture).contains(ink.rgb()), choice);
                VERIFY_AT_LEAST(contrast(ink, ground), forMarks, choice);
            }
        }
    }

    // These are the pairs that lists, cards and the board's edge paint by hand.
    void theThemesColoursGoTogether() {
        for (const bool dark : {false, true}) {
            const ThemeColours& theme = themeColours(dark);
            VERIFY_AT_LEAST(contrast(theme.onAccent, theme.accent), forText, "selected text");
            for (const QColor& ground : {theme.window, theme.panel, theme.hover, theme.tint}) {
                for (const QColor& ink : {theme.text, theme.quiet, theme.accent, theme.danger})
                    VERIFY_AT_LEAST(contrast(ink, ground), forText, ink.name() + ground.name());
                VERIFY_AT_LEAST(contrast(theme.edge, ground), forMarks, "edge" + ground.name());
                for (int index = 0; index < maxPlayers; ++index) {
                    const QColor mark = stoneColour(colourAt(index), {.dark = dark});
                    VERIFY_AT_LEAST(contrast(mark, ground), forMarks, mark.name() + ground.name());
                }
            }
        }
    }
};

INAROW_TEST(ControlsTest)
#include "controls_test.moc"
