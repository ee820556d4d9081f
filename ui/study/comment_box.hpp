#pragma once

#include <QPlainTextEdit>

namespace inarow {

/// Edits a comment of any length. Qt lays out a whole paragraph at every key, so a long one is
/// held as several, whose breaks are no part of the comment.
class CommentBox : public QPlainTextEdit {
    Q_OBJECT

public:
    CommentBox();

    QString comment() const;
    void setComment(const QString& comment);

    /// As tall as its text, up to a quarter of the window.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, heightOf(1)}; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData* mime) override;

private:
    int heightOf(int lines) const;
    QString textBetween(int from, int to) const;
    void type(const QString& text);
};

} // namespace inarow
