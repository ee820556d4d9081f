#pragma once

#include <QAbstractItemView>

namespace inarow {

/// Qt's item views tell a screen reader that the focus has come to each new current item, wherever
/// the focus really is. This one says so only when it is true.
template <typename View>
class TactfulView : public View {
public:
    using View::View;

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override {
        if (this->hasFocus())
            View::currentChanged(current, previous);
        else
            QAbstractItemView::currentChanged(current, previous); // NOLINT(*-parent-virtual-call)
    }
};

} // namespace inarow
