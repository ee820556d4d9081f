#pragma once

#include "ui/widgets/screen_reader.hpp"

#include <QAbstractItemView>

namespace inarow {

/// Qt's item views tell a screen reader that the focus has come to each new current item, wherever
/// the focus really is. This one says so only when it is true, and also when the focus comes back.
template <typename View>
class FocusAwareView : public View {
public:
    using View::View;

protected:
    void focusInEvent(QFocusEvent* event) override {
        View::focusInEvent(event);
        if (!screenReaderListens())
            return;
        // Queued, since Qt reports the focus of the view itself after this.
        const auto report = [this] { currentChanged(this->currentIndex(), {}); };
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    }

    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override {
        if (this->hasFocus())
            View::currentChanged(current, previous);
        else
            QAbstractItemView::currentChanged(current, previous); // NOLINT(*-parent-virtual-call)
    }
};

} // namespace inarow
