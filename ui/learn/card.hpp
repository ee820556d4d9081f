#pragma once

#include <QPushButton>

#include <functional>

namespace inarow {

/// A large button with a picture and a few words, all of them plain text.
class Card : public QPushButton {
    Q_OBJECT

public:
    /// The picture is above the words, or beside them and with the detail only as a tool tip.
    enum class Shape { Tall, Wide };
    using Picture = std::function<void(QPainter& painter, const QRectF& box)>;

    struct Content {
        QString caption{};
        QString title{};
        QString detail{};
        Picture picture{};
        bool done = false;
    };

    Card(Shape shape, const QString& name);

    void display(Content content);
    const Content& content() const { return content_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    int wordsHeight() const;
    void paintWords(QPainter& painter, QRectF box) const;

    Shape shape_;
    Content content_;
};

} // namespace inarow
