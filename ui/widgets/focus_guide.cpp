#include "ui/widgets/focus_guide.hpp"

#include "ui/widgets/theme.hpp"

#include <QApplication>
#include <QFocusFrame>
#include <QKeyEvent>
#include <QLayout>
#include <QPainter>
#include <QScrollArea>
#include <QTabBar>

namespace inarow {
namespace {

/// Lies inside its parent, where no layout can clip it. Screen readers skip a QFocusFrame.
class FocusRing : public QFocusFrame {
public:
    explicit FocusRing(QWidget& control) : QFocusFrame(&control) {
        setGeometry(control.rect());
        show();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const auto* const tabs = qobject_cast<QTabBar*>(parent());
        const QRect box = tabs != nullptr ? tabs->tabRect(tabs->currentIndex()) : rect();
        const auto is = [this](const char* property) {
            return parent()->property(property).toBool();
        };
        // The style sheet gives a button a border in the accent, which is lost on one that has
        // that colour already.
        const bool button = parent()->inherits("QPushButton") || parent()->inherits("QToolButton");
        const bool filled = is("default") || is("primary");
        if (button && !filled && !is("checked"))
            return;
        const int inset = button ? 3 : 1;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(filled ? themeColours().onAccent : themeColours().accent, 2));
        painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), 4, 4);
    }
};

bool needsRing(const QWidget& control) {
    return control.window()->testAttribute(Qt::WA_KeyboardFocusChange) &&
           std::ranges::any_of(std::array{"QAbstractButton", "QAbstractScrollArea",
                                          "QAbstractSpinBox", "QComboBox", "QLineEdit", "QSlider",
                                          "QTabBar"},
                               [&control](const char* kind) { return control.inherits(kind); });
}

QWidgetList widgetsOf(const QLayout* layout) {
    QWidgetList widgets;
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        QLayoutItem* const item = layout->itemAt(index);
        widgets +=
            item->widget() != nullptr ? QWidgetList{item->widget()} : widgetsOf(item->layout());
    }
    return widgets;
}

/// Those in the layout come first, and then the rest from the top down.
QWidgetList partsOf(const QWidget& whole) {
    const QWidgetList laidOut = widgetsOf(whole.layout());
    QWidgetList rest = whole.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    rest.removeIf([&laidOut](QWidget* part) { return part->isWindow() || laidOut.contains(part); });
    std::ranges::stable_sort(rest, {}, &QWidget::y);
    return laidOut + rest;
}

QWidgetList tabStopsOf(const QWidget& whole) {
    QWidgetList stops;
    for (QWidget* const part : partsOf(whole)) {
        if (!part->isVisible() || !part->isEnabled())
            continue;
        if ((part->focusPolicy() & Qt::TabFocus) != 0 && part->focusProxy() == nullptr)
            stops += part;
        stops += tabStopsOf(*part);
    }
    return stops;
}

} // namespace

FocusGuide::FocusGuide() {
    connect(qApp, &QApplication::focusChanged, this,
            [this](QWidget* /*before*/, QWidget* now) { follow(now); });
}

FocusGuide::~FocusGuide() {
    delete ring_;
}

void FocusGuide::follow(QWidget* focus) {
    delete ring_;
    if (focus_)
        focus_->removeEventFilter(this);
    focus_ = focus;
    if (focus == nullptr || focus->window()->windowType() == Qt::Popup)
        return;
    focus->installEventFilter(this);
    if (needsRing(*focus))
        ring_ = new FocusRing(*focus);
}

bool FocusGuide::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && ring_)
        ring_->resize(static_cast<QResizeEvent*>(event)->size());
    if (event->type() != QEvent::KeyPress || focus_->window()->inherits("QFileDialog"))
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    if ((press.key() != Qt::Key_Tab && press.key() != Qt::Key_Backtab) ||
        press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    return moveFocus(press.key() == Qt::Key_Tab && !press.modifiers().testFlag(Qt::ShiftModifier));
}

// Reordering Qt's own chain will not do: each widget with a focus proxy stays behind in it as a
// second stop, and Tab then circles a part of the window.
bool FocusGuide::moveFocus(bool forwards) {
    const QWidgetList stops = tabStopsOf(*focus_->window());
    const qsizetype place = stops.indexOf(focus_.data());
    if (place < 0)
        return false;
    QWidget* const next = stops[(place + stops.size() + (forwards ? 1 : -1)) % stops.size()];
    next->window()->setAttribute(Qt::WA_KeyboardFocusChange);
    if (next == focus_)
        follow(next);
    next->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    for (QWidget* outer = next->parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* const area = qobject_cast<QScrollArea*>(outer))
            area->ensureWidgetVisible(next);
    }
    return true;
}

} // namespace inarow
