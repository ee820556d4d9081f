#pragma once

#include <QLabel>

namespace inarow {

/// One line of plain text that shortens to fit, and shows the rest as a tool tip.
class LineLabel : public QLabel {
    Q_OBJECT

public:
    enum class Ink { Normal, Quiet, Danger };

    explicit LineLabel(Ink ink = Ink::Normal, QWidget* parent = nullptr);

    void setInk(Ink ink);
    void setEmphasis(qreal scale, QFont::Weight weight);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    Ink ink_;
};

/// Wrapped plain text.
QLabel* makeParagraph(const QString& text = {});
/// A tool tip that shows the text as it is, whatever it contains.
QString plainToolTip(const QString& text);

} // namespace inarow
