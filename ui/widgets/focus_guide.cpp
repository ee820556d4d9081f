#include "focus_guide.hpp"

#include "theme.hpp"

#include <QApplication>
#include <QFocusFrame>
#include <QKeyEvent>
#include <QLayout>
#include <QPainter>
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
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(themeColours().accent, 2));
        painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 4, 4);
    }
};

bool needsRing(const QWidget& control) {
    return control.window()->testAttribute(Qt::WA_KeyboardFocusChange) &&
           std::ranges::any_of(std::array{"QAbstractScrollArea", "QAbstractSpinBox", "QCheckBox",
                                          "QComboBox", "QLineEdit", "QTabBar"},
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
        if (!part->isVisible())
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
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        const QWidgetList stops = tabStopsOf(*focus_->window());
        for (qsizetype index = 1; index < stops.size(); ++index)
            QWidget::setTabOrder(stops[index - 1], stops[index]);
    }
    return false;
}

} // namespace inarow
