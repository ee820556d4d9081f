#pragma once

#include <QPlainTextEdit>

namespace inarow {

/// Edits a comment of any length. Qt lays out a whole paragraph at every key, so a long one is
/// held as several, whose breaks are no part of the comment.
class CommentBox : public QPlainTextEdit {
    Q_OBJECT

public:
    QString comment() const;
    void setComment(const QString& comment);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData* mime) override;

private:
    QString textBetween(int from, int to) const;
    void type(const QString& text);
};

} // namespace inarow
