#pragma once

#include <QPointer>
#include <QWidget>

namespace inarow {

/// Follows the focus through every window of the application. It has Tab go in the order of the
/// layout, however late a widget was made, and rings the controls whose own sign of focus is faint.
class FocusGuide : public QObject {
public:
    FocusGuide();
    ~FocusGuide() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(QWidget* focus);
    bool moveFocus(bool forwards);

    QPointer<QWidget> focus_;
    QPointer<QWidget> ring_;
};

} // namespace inarow
