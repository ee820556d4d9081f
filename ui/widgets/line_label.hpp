#pragma once

#include <QLabel>

#include <optional>

namespace inarow {

/// One line of plain text. Short of room, it is written smaller, and then on two lines if the label
/// is tall enough. Only then is it cut short, and shown whole as a tool tip.
class LineLabel : public QLabel {
    Q_OBJECT

public:
    enum class Ink { Normal, Quiet, Danger };

    explicit LineLabel(Ink ink = Ink::Normal, QWidget* parent = nullptr);

    void setInk(Ink ink);
    void setEmphasis(qreal scale, QFont::Weight weight);

    bool isCutShort() const { return !fitting(); }

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Fit {
        QFont font;
        Qt::TextFlag wrapping;
    };

    std::optional<Fit> fitting() const;

    Ink ink_;
};

/// Wrapped plain text.
QLabel* makeParagraph(const QString& text = {});
/// A tool tip that shows the text as it is, whatever it contains.
QString plainToolTip(const QString& text);

} // namespace inarow
